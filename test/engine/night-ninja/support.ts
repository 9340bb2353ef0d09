// Short ways to write levels and turns, shared by the engine's tests and the element's.
import { createNinja } from '../../../src/games/night-ninja/engine/index.js';

const DIRECTIONS = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** Rows are separated by spaces. */
export const level = (map, ...guards) => ({ name: 'Yard', map: map.split(' '), guards });

export const guard = (type, row, col, more = {}) => ({ type, row, col, ...more });

/** `U`, `R`, `D` and `L` step, the same in lower case throw, and `_` waits. */
export const turns = (letters) =>
  [...letters].map((letter) => {
    if (letter === '_') return { kind: 'wait' };
    return { kind: letter in DIRECTIONS ? 'move' : 'throw', direction: DIRECTIONS[letter.toUpperCase()] };
  });

/** Plays actions or letters that must all be accepted, and returns the state. */
export function play(game, actions) {
  for (const action of typeof actions === 'string' ? turns(actions) : actions) {
    const result = game.dispatch(action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)} was refused: ${result.reason}`);
  }
  return game.state;
}

export const on = (one, setup = {}) => createNinja({ levels: [one], ...setup });

export const cells = (positions) => positions.map(({ row, col }) => `${row},${col}`).join(' ');

/** Going down ends in a sentry's light; `RRR` wins. */
export const SENTRY = level('S..E ....', guard('static', 1, 3, { facing: 'left' }));

/** `R` pushes the crate across the only way to the exit, for good; `DRRUU` wins. */
export const DEAD_END = level('##E SC. ...');
