// How colours are kept. A cell's number holds ten slots: its own colour, then those of its notes 1 to 9.
import { bitOf, CELLS, DIGITS } from './puzzle/grid.js';
import type { Paint, SudokuState } from './types.js';

export const COLOR_COUNT = 4;
const SLOT_BITS = 3;
const SLOT_MASK = (1 << SLOT_BITS) - 1;

export const NO_PAINT: Paint = { colors: CELLS.map(() => 0), lit: 0 };

/** The colour of a note, or with `digit` 0 of the cell itself; 0 for none. */
export const colorOf = ({ colors }: Paint, cell: number, digit: number): number =>
  (colors[cell] >> (digit * SLOT_BITS)) & SLOT_MASK;

export const withColor = (slots: number, digit: number, color: number): number =>
  (slots & ~(SLOT_MASK << (digit * SLOT_BITS))) | (color << (digit * SLOT_BITS));

/** With these colours; the very same paint if none differs. */
export const repainted = (paint: Paint, colors: readonly number[]): Paint =>
  colors.every((slots, cell) => slots === paint.colors[cell]) ? paint : { ...paint, colors };

/** A note's colour goes when the note does. */
export function keptOnNotes(paint: Paint, notes: readonly number[]): Paint {
  if (paint.colors === NO_PAINT.colors) return paint;
  const kept = (slots: number, cell: number) =>
    slots && DIGITS.reduce((left, digit) => (notes[cell] & bitOf(digit) ? left : withColor(left, digit, 0)), slots);
  return repainted(paint, paint.colors.map(kept));
}

export function colorsIn(paint: Paint): NonNullable<SudokuState['colors']> {
  const slotsOf = (cell: number) =>
    [0, ...DIGITS].map((digit) => ({ cell, digit, color: colorOf(paint, cell, digit) }));
  return CELLS.filter((cell) => paint.colors[cell])
    .flatMap(slotsOf)
    .filter(({ color }) => color);
}
