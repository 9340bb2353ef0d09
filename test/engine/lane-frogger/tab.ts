// The whole game in a stand-in for a page.
import assert from 'node:assert/strict';
import { planFroggerHome } from '../../../src/games/lane-frogger/engine/index.js';
import { FroggerController } from '../../../src/games/lane-frogger/FroggerController.js';
import { SAFE } from './support.js';

/** Nothing here can harm a frog but the timer and the far bank. */
export const MEADOW = { width: 10, rows: [...Array(6).fill(SAFE), { kind: 'home', bays: [5, 7] }] };
export const HOME = Array(6).fill('up');
export const CLEAR = [...HOME, 'right', 'right', ...HOME];

export const waiting = (browser, inputs = {}, address = undefined) =>
  browser.open((host) => new FroggerController(host, inputs), address);

export async function playing(browser, inputs) {
  const tab = await waiting(browser, inputs);
  assert.equal(await tab.game.start(), true);
  await tab.settle();
  return tab;
}

/** Plays whole hops, given as directions, and waits, given as milliseconds. */
export function go({ game }, ...moves) {
  for (const move of moves) {
    if (typeof move === 'string') game.act({ kind: 'hop', direction: move });
    game.act({ kind: 'advance', ms: typeof move === 'string' ? 180 : move });
  }
}

/** Goes to so many more bays or verges. */
export async function onward(tab, count) {
  for (let i = 0; i < count; i++) for (const action of planFroggerHome(tab.game)) tab.game.act(action);
  await tab.settle();
}

/** Shows frames until something holds. */
export async function showUntil(browser, tab, holds) {
  for (let frames = 0; !holds(); frames++) {
    assert.ok(frames < 1000, `Still waiting for ${holds}`);
    browser.showFrames(1, 50);
    await tab.settle();
  }
}

export const moments = (tab, kind) => tab.of('game-moment').filter((moment) => moment.kind === kind);
