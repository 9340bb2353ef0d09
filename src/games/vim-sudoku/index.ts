import { define } from '../../shell/element/define.js';
import { VimSudoku } from './VimSudoku.js';

export type * from '../../shell/publicTypes.js';
export type { KeyLogEntry } from './engine/keyLog.js';
export type { CursorManager, ScoreManager } from './managers.js';
export { SudokuController, type PlatformHook } from './SudokuController.js';
export { VimSudoku };

define('vim-sudoku', VimSudoku);

declare global {
  interface HTMLElementTagNameMap {
    'vim-sudoku': VimSudoku;
  }
}
