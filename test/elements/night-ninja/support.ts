import { solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import '../../../src/games/night-ninja/index.js';
import { part, textOf } from '../../support/browser.js';

export { DEAD_END, guard, level, SENTRY, turns } from '../../engine/night-ninja/support.js';

export const ninja = (attributes = '', levels = undefined) =>
  `<night-ninja ${attributes} ${levels ? `levels='${JSON.stringify(levels)}'` : ''}></night-ninja>`;

/** Wins the listed level that is being played. */
export async function clear(el) {
  const { levels, endless, level: first } = el.definition;
  for (const action of solveLevel(levels[el.state.level - (endless ? first : 1)])) el.act(action);
  await el.updateComplete;
}

export const said = (el) => textOf(el.shadowRoot.querySelector('[role=status]'));
export const briefing = (el) => textOf(part(el, 'briefing'));
export const moments = (log, kind) => log.of('game-moment').filter((moment) => moment.kind === kind);
