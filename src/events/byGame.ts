// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
import type * as football from '../games/football-sim/events.js';
import type * as frogger from '../games/lane-frogger/events.js';
import type * as ninja from '../games/night-ninja/events.js';
import type * as sudoku from '../games/vim-sudoku/events.js';

export interface GameDetails {
  'football-sim': football.Details;
  'lane-frogger': frogger.Details;
  'night-ninja': ninja.Details;
  'vim-sudoku': sudoku.Details;
}

export interface TypesByTag {
  'football-sim': football.Types;
  'lane-frogger': frogger.Types;
  'night-ninja': ninja.Types;
  'vim-sudoku': sudoku.Types;
}

/** In these games a whole run counts as one level. */
export const WITHOUT_LEVELS = ['football-sim', 'vim-sudoku'];
