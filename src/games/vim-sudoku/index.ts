import { addLanguage, ALL_GAMES, define, sharedVi } from '../../shell/index.js';
import { parts } from './elementRules.js';
import * as reader from './engine/puzzle/parse.js';
import * as bands from './engine/techniques/bands.js';
import * as basics from './engine/techniques/index.js';
import * as tools from './toolkit.js';
import { vi } from './locales/vi.js';
import * as plain from './plainKeys.js';
import * as vim from './vimKeys.js';
import { VimSudoku } from './VimSudoku.js';

export type * from '../../events/index.js';
export type { KeyLogEntry } from './engine/keyLog.js';
export type { CursorManager, ScoreManager } from './managers.js';
export { SudokuController, type PlatformHook } from './SudokuController.js';
export { VimSudoku };

// Only the loader fetches these later. Here, `act()` has its effect at once for all but an advanced step.
Object.assign(parts, { vim, plain, tools, reader, bands, basics });
addLanguage('vi', { [ALL_GAMES]: sharedVi, 'vim-sudoku': vi });
define('vim-sudoku', VimSudoku);

declare global {
  interface HTMLElementTagNameMap {
    'vim-sudoku': VimSudoku;
  }
}
