import { sendKeys } from '@web/test-runner-commands';
import { createMatch, matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import '../../../src/games/football-sim/index.js';
import { mount, play, until } from '../../support/browser.js';

const markup = (attributes) => `<football-sim storage="off" ${attributes}></football-sim>`;

export const mountMatch = (attributes = '') => mount(markup(attributes));

export async function playMatch(attributes = '') {
  const playing = await play(markup(attributes));
  await directorOf(playing.el);
  return playing;
}

export async function advance(el, ms) {
  el.act({ kind: 'advance', ms });
  await el.updateComplete;
}

/** A match fetches it only once its clock has run. */
export async function directorOf(el) {
  const { play } = el.controller.shell;
  await until(() => play.joinBroadcast());
  el.requestUpdate();
  await el.updateComplete;
  return play.broadcast.director;
}

export const matchMs = (el) => el.controller.shell.sim.ms;
export const padOf = (el, side = 0) => el.controller.shell.sim.sides[side].pad;
export const steered = ({ state }, team = 'home') => state.players[state.controlled[team]];

/** The first seed with a goal before its last minute, and a time in ms within 100 of that goal. */
export function findGoal(options = {}) {
  for (let seed = 1; ; seed++) {
    const match = createMatch(matchDefinition({ seed, ...options }));
    for (let ms = 100; ms < (match.definition.minutes - 1) * 60_000; ms += 100) {
      match.dispatch({ kind: 'advance', ms: 100 });
      if (match.sim.phase === 'goal') return { seed, ms };
    }
  }
}

const held = new Set();

/** Real keys: exactly these are down from now on. */
export async function hold(...keys) {
  for (const up of held) if (!keys.includes(up) && held.delete(up)) await sendKeys({ up });
  for (const down of keys) if (!held.has(down) && held.add(down)) await sendKeys({ down });
}

export { fakeDisplay } from '../../support/fakeDisplay.js';
