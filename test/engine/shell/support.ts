// The shell's parts need no browser and no game's controller. These stand in for what is around them.
import { finish } from '../../../src/core/job.js';
import { Run } from '../../../src/core/Run.js';
import { Store } from '../../../src/shell/storage/Store.js';
import { coinRules } from '../../support/coin-chase/rules.js';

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

export const sizeOf = (storage) =>
  Object.entries(storage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);

/** Gives Node a `localStorage` that holds `quota` characters. */
export function fakeStorage(quota = 5_200_000) {
  let used = 0;
  const sizeAt = (storage, key) => (Object.hasOwn(storage, key) ? key.length + storage[key].length : 0);
  globalThis.localStorage = Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      const wanted = used - sizeAt(this, key) + key.length + text.length;
      if (wanted > quota) throw new Error('The quota has been exceeded.');
      used = wanted;
      this[key] = text;
    },
    removeItem(key) {
      used -= sizeAt(this, key);
      delete this[key];
    },
  });
  return globalThis.localStorage;
}

export const PREFIX = 'arcade-elements:football-sim:football-sim:';

/** A store as one tab has it. `store.faults` lists what it has reported. */
export function openStore(prefix = PREFIX) {
  const faults = [];
  return Object.assign(new Store(prefix, { onFault: (problem) => faults.push(problem) }), { faults });
}
