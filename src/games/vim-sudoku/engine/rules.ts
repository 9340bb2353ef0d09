import type { Rules } from '../../../core/types.js';
import type { Parts } from './parts.js';
import * as reader from './puzzle/parse.js';
import { rulesWith } from './rulesWith.js';
import * as advanced from './techniques/advanced/index.js';
import * as basics from './techniques/index.js';
import * as tools from './tools.js';
import type { SudokuTypes } from './types.js';

export type { SudokuTypes };

export const ALL_PARTS: Parts = { tools, reader, basics, advanced };

/** The rules with every part at hand. */
export const sudokuRules: Rules<SudokuTypes> = rulesWith(ALL_PARTS);
