// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { VimSudoku as Element } from '../games/vim-sudoku/index.js';
import { wrapGame, type GameComponent } from './wrap.js';

export type * from './types.js';

export const VimSudoku: GameComponent<'vim-sudoku'> = wrapGame('vim-sudoku', Element, 'VimSudoku');
