// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
// The texts are model-translated.
import { addLanguage, ALL_GAMES } from '../shell/kernel/texts/registry.js';
import { shared } from './fr/shared.js';
import { football } from './fr/football.js';
import { frogger } from './fr/frogger.js';
import { ninja } from './fr/ninja.js';
import { sudoku } from './fr/sudoku.js';
import { competition } from './fr/competition.js';
import { archive } from './fr/archive.js';
import { hub } from './fr/hub.js';
import { leaderboard } from './fr/leaderboard.js';

addLanguage('fr', {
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
