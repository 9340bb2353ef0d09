// The kernel's parts need no browser. Those that need a page get the stand-in of fakePage.ts.
import { finish } from '../../../src/core/job.js';
import { Run } from '../../../src/core/Run.js';
import { GameController } from '../../../src/shell/GameController.js';
import { Store } from '../../../src/shell/kernel/store/Store.js';
import { coinChase } from '../../support/coin-chase/index.js';
import { coinRules, collectCoins } from '../../support/coin-chase/rules.js';
import { newStorage } from '../../support/fakePage.js';

export { sizeOf } from '../../support/fakePage.js';

export const newRun = (options = {}) =>
  Run.on(coinRules, finish(coinRules.generate(coinRules.options({ seed: 2, ...options }))));

export const infoOf = (id, more = {}) => ({
  id,
  seed: 2,
  daily: false,
  attempt: 1,
  table: 'table',
  host: 'host',
  ...more,
});

/** Gives Node a `localStorage` that holds `quota` characters. */
export const fakeStorage = (quota) => (globalThis.localStorage = newStorage(quota));

export const PREFIX = 'arcade-elements:football-sim:football-sim:';

/** A store as one tab has it. `store.faults` lists what it has reported. */
export function openStore(prefix = PREFIX) {
  const store = Object.assign(new Store(() => prefix), { faults: [] });
  store.on('fault', (problem) => store.faults.push(problem));
  return store;
}

/** Makes the test game's controller, with changes to the game and to what it sets up. */
export const coins =
  (inputs = {}, changes = {}, more = () => ({})) =>
  (host) => {
    const game = coinChase();
    const setUp = (shell) => Object.assign(game.setUp(shell), more(shell));
    return new GameController(host, { ...game, setUp, ...changes }, inputs);
  };

/** Starts and wins the test game. */
export async function win(tab, idleMs = 0) {
  await tab.game.start();
  collectCoins((action) => tab.game.act(action), tab.game.definition.coins, idleMs);
  await tab.settle();
}
