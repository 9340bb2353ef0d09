// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
import type { RankedGame } from './RankedGame.js';
import { ranked as football } from './football-sim.js';
import { ranked as frogger } from './lane-frogger.js';
import { ranked as ninja } from './night-ninja.js';
import { ranked as sudoku } from './vim-sudoku.js';

export const GAMES: Record<string, RankedGame> = {
  'football-sim': football,
  'lane-frogger': frogger,
  'night-ninja': ninja,
  'vim-sudoku': sudoku,
};
