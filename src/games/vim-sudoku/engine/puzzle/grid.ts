import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';

// A grid is 81 characters, row by row, with `.` for a blank. A cell is an index into it.

export const rowOf = (cell: number): number => Math.trunc(cell / 9);
export const colOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => Math.trunc(rowOf(cell) / 3) * 3 + Math.trunc(colOf(cell) / 3);

export const CELLS: readonly number[] = range(81);

/** A unit is a row, a column or a box. They are numbered in that order, nine of each. */
export const FIRST_COLUMN = 9;
export const FIRST_BOX = 18;
export const UNIT_COUNT = 27;

export type UnitKind = 'row' | 'column' | 'box';

export function kindOfUnit(unit: number): UnitKind {
  if (unit < FIRST_COLUMN) return 'row';
  return unit < FIRST_BOX ? 'column' : 'box';
}

/** The three units of each cell, as indexes into `UNITS`. */
export const UNITS_OF: readonly (readonly number[])[] = CELLS.map((cell) => [
  rowOf(cell),
  FIRST_COLUMN + colOf(cell),
  FIRST_BOX + boxOf(cell),
]);

/** The cells of the nine rows, then of the nine columns, then of the nine boxes. */
export const UNITS: readonly (readonly number[])[] = range(UNIT_COUNT).map((unit) =>
  CELLS.filter((cell) => UNITS_OF[cell].includes(unit)),
);

/** Whether two different cells share a unit. */
export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || colOf(a) === colOf(b) || boxOf(a) === boxOf(b));

/** The 20 cells that each cell sees. */
export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

/** A set of digits is a mask, with bit d-1 for digit d. */
export const bitOf = (digit: number): number => 1 << (digit - 1);
export const ALL_DIGITS = 0b111_111_111;

/** The positions of the lowest and the highest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/** The digits of a mask, ascending. */
export function digitsOf(mask: number): number[] {
  const digits = [];
  for (let left = mask; left; left &= left - 1) digits.push(lowestBit(left) + 1);
  return digits;
}

export const DIGITS: readonly number[] = digitsOf(ALL_DIGITS);

/** For each blank, a mask of the digits that no peer holds. 0 for a filled cell. */
export function candidatesOf(grid: string): number[] {
  const held = CELLS.map((cell) => (grid[cell] === '.' || grid[cell] === '0' ? 0 : bitOf(Number(grid[cell]))));
  const used = UNITS.map((cells) => cells.reduce((mask, cell) => mask | held[cell], 0));
  return UNITS_OF.map(([row, col, box], cell) => (held[cell] ? 0 : ALL_DIGITS & ~(used[row] | used[col] | used[box])));
}

/** `r3c5`, counted from 1. */
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${colOf(cell) + 1}`;

function faultOf(grid: unknown): string {
  if (typeof grid !== 'string') return 'is not text';
  const stray = /[^\d.]/u.exec(grid);
  return stray ? `holds ${show(stray[0])}` : `has ${grid.length} cells`;
}

/** Refuses what is not a grid. `0` is a blank too. */
export function checkGrid(grid: string): void {
  if (typeof grid === 'string' && /^[\d.]{81}$/.test(grid)) return;
  refuse('grid', `${show(grid)} ${faultOf(grid)}; use 81 characters, 1 to 9 with . or 0 for a blank`);
}
