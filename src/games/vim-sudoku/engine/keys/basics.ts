// What both sets of keys have: the form of a key's name, and the simple moves.
import { clamp } from '../../../../core/math.js';
import { colOf, rowOf } from '../puzzle/grid.js';

/** The last row, column or box. */
export const LAST = 8;

const LEFT = { row: 0, col: -1 };
const DOWN = { row: 1, col: 0 };
const UP = { row: -1, col: 0 };
const RIGHT = { row: 0, col: 1 };
const STEPS: Record<string, typeof LEFT> = {
  h: LEFT,
  j: DOWN,
  k: UP,
  l: RIGHT,
  ArrowLeft: LEFT,
  ArrowDown: DOWN,
  ArrowUp: UP,
  ArrowRight: RIGHT,
};

export const nearestCell = (row: number, col: number): number => clamp(row, 0, LAST) * 9 + clamp(col, 0, LAST);

export function stepFrom(cell: number, key: string, times = 1): number {
  const { row, col } = STEPS[key];
  return nearestCell(rowOf(cell) + row * times, colOf(cell) + col * times);
}

export const INTERRUPT = 'Ctrl-c';
/** The mark that a jump leaves where it began. */
export const JUMP_MARK = "'";

export const isCharacter = (key: string): boolean => /^\P{C}$/u.test(key);

const CONTROL_KEYS = ['Ctrl-r', 'Ctrl-['];
/** The form of a name such as `Escape` or `F2`. */
const KEY_NAME = /^[A-Z]\w{1,31}$/;
const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|Fn|Symbol|\w+Lock)$/;
const COMPOSING_KEYS = ['Dead', 'Compose', 'Process'];

/** Whether this is a keystroke: not Tab, a modifier or half of a composed character. */
export function isKey(key: unknown): key is string {
  if (typeof key !== 'string') return false;
  if (isCharacter(key) || CONTROL_KEYS.includes(key)) return true;
  return KEY_NAME.test(key) && key !== 'Tab' && !MODIFIER.test(key) && !COMPOSING_KEYS.includes(key);
}
