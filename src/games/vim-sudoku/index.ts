import { define } from '../../shell/element/define.js';
import { addLanguage, ALL_GAMES } from '../../shell/locales/registry.js';
import { vi as sharedVi } from '../../shell/locales/vi.js';
import { VimSudoku } from './VimSudoku.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export type * from '../../shell/publicTypes.js';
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
