import type { Rules } from '../../../core/types.js';
import * as plain from './keys/plain.js';
import * as vim from './keys/vim.js';
import type { Parts } from './parts.js';
import * as reader from './puzzle/parse.js';
import { rulesWith } from './rulesWith.js';
import * as advanced from './techniques/advanced/index.js';
import * as bands from './techniques/bands.js';
import * as basics from './techniques/index.js';
import * as tools from './tools.js';
import type { SudokuTypes } from './types.js';

export type { SudokuTypes };

export const ALL_PARTS: Parts = { vim, plain, tools, reader, bands, basics, advanced };

/** The rules with every part at hand. */
export const sudokuRules: Rules<SudokuTypes> = rulesWith(ALL_PARTS);
