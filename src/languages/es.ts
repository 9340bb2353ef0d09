// Spanish, model-translated.
import { addLanguage, ALL_GAMES } from '../shell/locales/registry.js';
import { archive } from './es/archive.js';
import { football } from './es/football.js';
import { frogger } from './es/frogger.js';
import { leaderboard } from './es/leaderboard.js';
import { ninja } from './es/ninja.js';
import { shared } from './es/shared.js';
import { sudoku } from './es/sudoku.js';

addLanguage('es', {
  [ALL_GAMES]: shared,
  'vim-sudoku': sudoku,
  'lane-frogger': frogger,
  'football-sim': football,
  'night-ninja': ninja,
  'game-archive': archive,
  'game-leaderboard': leaderboard,
});
