// German, model-translated.
import { addLanguage, ALL_GAMES } from '../shell/locales/registry.js';
import { archive } from './de/archive.js';
import { football } from './de/football.js';
import { frogger } from './de/frogger.js';
import { leaderboard } from './de/leaderboard.js';
import { ninja } from './de/ninja.js';
import { shared } from './de/shared.js';
import { sudoku } from './de/sudoku.js';

addLanguage('de', {
  [ALL_GAMES]: shared,
  'vim-sudoku': sudoku,
  'lane-frogger': frogger,
  'football-sim': football,
  'night-ninja': ninja,
  'game-archive': archive,
  'game-leaderboard': leaderboard,
});
