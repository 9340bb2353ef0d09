// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
// The texts are model-translated.
import { addLanguage, ALL_GAMES } from '../shell/kernel/texts/registry.js';
import { shared } from './de/shared.js';
import { football } from './de/football.js';
import { frogger } from './de/frogger.js';
import { ninja } from './de/ninja.js';
import { sudoku } from './de/sudoku.js';
import { competition } from './de/competition.js';
import { archive } from './de/archive.js';
import { hub } from './de/hub.js';
import { leaderboard } from './de/leaderboard.js';

addLanguage('de', {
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
