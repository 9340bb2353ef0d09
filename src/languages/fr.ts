// French, model-translated.
import { addLanguage, ALL_GAMES } from '../shell/locales/registry.js';
import { archive } from './fr/archive.js';
import { football } from './fr/football.js';
import { frogger } from './fr/frogger.js';
import { leaderboard } from './fr/leaderboard.js';
import { ninja } from './fr/ninja.js';
import { shared } from './fr/shared.js';
import { sudoku } from './fr/sudoku.js';

addLanguage('fr', {
  [ALL_GAMES]: shared,
  'vim-sudoku': sudoku,
  'lane-frogger': frogger,
  'football-sim': football,
  'night-ninja': ninja,
  'game-archive': archive,
  'game-leaderboard': leaderboard,
});
