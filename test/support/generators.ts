// What the pinned hashes are hashes of. The recorder and the tests share it.
import { createHash } from 'node:crypto';
import { createMatch } from '../../src/games/football-sim/engine/index.js';
import { generateFrogger } from '../../src/games/lane-frogger/engine/index.js';
import { createNinja, generateLevel } from '../../src/games/night-ninja/engine/index.js';
import { generateSudoku } from '../../src/games/vim-sudoku/engine/index.js';

/** A match's seed shapes its play and not its definition, so football is pinned by how a stored definition plays. */
function playMatch({ definition, seed }) {
  const match = createMatch({ ...definition, seed });
  match.dispatch({ kind: 'advance', ms: 24 * 3_600_000 });
  return match.state;
}

export const GENERATORS = {
  'vim-sudoku': generateSudoku,
  'lane-frogger': (options) => generateFrogger(options).definition,
  'football-sim': playMatch,
  'night-ninja': (options) => (options.mode ? createNinja(options).definition : generateLevel(options)),
};

/** Hashes only the named fields, in their order, so that a later release may add others. */
export const hashOf = (value, fields) =>
  createHash('sha256').update(JSON.stringify(value, fields)).digest('hex').slice(0, 10);
