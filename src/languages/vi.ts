// Vietnamese, model-translated. Its texts stand beside each element, whose own entry has them built in.
import { vi as archive } from '../companions/game-archive/locales/vi.js';
import { vi as leaderboard } from '../companions/game-leaderboard/locales/vi.js';
import { vi as football } from '../games/football-sim/locales/vi.js';
import { vi as frogger } from '../games/lane-frogger/locales/vi.js';
import { vi as ninja } from '../games/night-ninja/locales/vi.js';
import { vi as sudoku } from '../games/vim-sudoku/locales/vi.js';
import { addLanguage, ALL_GAMES } from '../shell/locales/registry.js';
import { vi as shared } from '../shell/locales/vi.js';

addLanguage('vi', {
  [ALL_GAMES]: shared,
  'vim-sudoku': sudoku,
  'lane-frogger': frogger,
  'football-sim': football,
  'night-ninja': ninja,
  'game-archive': archive,
  'game-leaderboard': leaderboard,
});
