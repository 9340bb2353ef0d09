// How colours are kept. A cell's number holds ten slots: its own colour, then those of its notes 1 to 9.
import { CELLS } from './puzzle/grid.js';
import type { Paint } from './types.js';

export const COLOR_COUNT = 4;
export const SLOT_BITS = 3;
export const SLOT_MASK = (1 << SLOT_BITS) - 1;

export const NO_PAINT: Paint = { colors: CELLS.map(() => 0), lit: 0 };

/** The colour of a note, or with `digit` 0 of the cell itself; 0 for none. */
export const colorOf = ({ colors }: Paint, cell: number, digit: number): number =>
  (colors[cell] >> (digit * SLOT_BITS)) & SLOT_MASK;
