// Plain keys, with an element's side of them.
import type { KeyPress } from '../../shell/index.js';

export { isPlainKey, pressPlain } from './engine/keys/plain.js';
export { DragSelection } from './view/DragSelection.js';

const DIGIT_CODE = /^(Digit|Numpad)(\d)$/;

/** What a press is called in the table of plain keys. */
export function plainKeyOf({ key, code, shift }: KeyPress): string {
  if (/^Ctrl-z$/i.test(key)) return shift ? 'Ctrl-y' : 'Ctrl-z';
  if (key.startsWith('Ctrl-')) return key;
  const [, block, digit] = DIGIT_CODE.exec(code) ?? [];
  // A French keyboard needs Shift to type a digit at all, so there it cannot mean a note.
  if (block === 'Digit') return shift && key !== digit ? `Shift-${digit}` : digit;
  if (block === 'Numpad' && shift) return `Shift-${digit}`;
  return shift && key.startsWith('Arrow') ? `Shift-${key}` : key;
}
