// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
// The texts are model-translated.
import { addLanguage, ALL_GAMES } from '../shell/kernel/texts/registry.js';
import { vi as shared } from '../shell/kernel/texts/vi.js';
import { vi as football } from '../games/football-sim/locales/vi.js';
import { vi as frogger } from '../games/lane-frogger/locales/vi.js';
import { vi as ninja } from '../games/night-ninja/locales/vi.js';
import { vi as sudoku } from '../games/vim-sudoku/locales/vi.js';
import { vi as competition } from '../companions/football-competition/locales/vi.js';
import { vi as archive } from '../companions/game-archive/locales/vi.js';
import { vi as hub } from '../companions/game-hub/locales/vi.js';
import { vi as leaderboard } from '../companions/game-leaderboard/locales/vi.js';

addLanguage('vi', {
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
