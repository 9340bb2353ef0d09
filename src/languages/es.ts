// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
// The texts are model-translated.
import { addLanguage, ALL_GAMES } from '../shell/kernel/texts/registry.js';
import { shared } from './es/shared.js';
import { football } from './es/football.js';
import { frogger } from './es/frogger.js';
import { ninja } from './es/ninja.js';
import { sudoku } from './es/sudoku.js';
import { competition } from './es/competition.js';
import { archive } from './es/archive.js';
import { hub } from './es/hub.js';
import { leaderboard } from './es/leaderboard.js';

addLanguage('es', {
  [ALL_GAMES]: shared,
  'football-sim': football,
  'lane-frogger': frogger,
  'night-ninja': ninja,
  'vim-sudoku': sudoku,
  'football-competition': competition,
  'game-archive': archive,
  'game-hub': hub,
  'game-leaderboard': leaderboard,
});
