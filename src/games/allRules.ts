// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
import type { GameTypes, Rules } from '../core/types.js';
import { footballRules } from './football-sim/engine/rules.js';
import { froggerRules } from './lane-frogger/engine/rules.js';
import { ninjaRules } from './night-ninja/engine/rules.js';
import { sudokuRules } from './vim-sudoku/engine/rules.js';

export const ALL_RULES: Rules<GameTypes>[] = [footballRules, froggerRules, ninjaRules, sudokuRules];
