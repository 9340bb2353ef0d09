// Vim's keys, with an element's side of them.
import type { Shell } from '../../shell/index.js';
import type { SudokuTypes } from './engine/types.js';
import { vimEn } from './locales/vim.en.js';
import { statusLineStyles } from './view/statusLine.js';

export { keymap, mapKey } from './engine/keymap.js';
export * from './engine/keys/vim.js';
export { statusLine } from './view/statusLine.js';

export function equip({ preferences, screens }: Shell<SudokuTypes>): void {
  preferences.addTexts(vimEn);
  screens.addStyles(statusLineStyles);
}
