import { addLanguage, ALL_GAMES, define, sharedVi } from '../../shell/index.js';
import { vi } from './locales/vi.js';
import { VimSudoku } from './VimSudoku.js';

export type * from '../../events/index.js';
export type { KeyLogEntry } from './engine/keyLog.js';
export type { CursorManager, ScoreManager } from './managers.js';
export { SudokuController, type PlatformHook } from './SudokuController.js';
export { VimSudoku };

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'vim-sudoku': vi });
define('vim-sudoku', VimSudoku);

declare global {
  interface HTMLElementTagNameMap {
    'vim-sudoku': VimSudoku;
  }
}
