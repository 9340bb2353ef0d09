import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';

// A grid is 81 characters, row by row, with `.` for a blank. A cell is an index into it.

export const rowOf = (cell: number): number => (cell / 9) | 0;
export const colOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => ((cell / 27) | 0) * 3 + ((colOf(cell) / 3) | 0);

export const CELLS: readonly number[] = range(81);

/** The three units of each cell, as indexes into `UNITS`. */
export const UNITS_OF: readonly (readonly number[])[] = CELLS.map((cell) => [
  rowOf(cell),
  9 + colOf(cell),
  18 + boxOf(cell),
]);

/** The cells of the nine rows, then of the nine columns, then of the nine boxes. */
export const UNITS: readonly (readonly number[])[] = range(27).map((unit) =>
  CELLS.filter((cell) => UNITS_OF[cell].includes(unit)),
);

/** Whether two different cells share a unit. */
export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || colOf(a) === colOf(b) || boxOf(a) === boxOf(b));

/** The 20 cells that each cell sees. */
export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

export const bitOf = (digit: number): number => 1 << (digit - 1);

/** The digits of a mask, ascending. */
export function digitsOf(mask: number): number[] {
  const digits = [];
  for (; mask; mask &= mask - 1) digits.push(32 - Math.clz32(mask & -mask));
  return digits;
}

export const DIGITS: readonly number[] = digitsOf(511);

/** For each blank, the digits that no peer holds, as a mask with bit d-1 for digit d. 0 for a filled cell. */
export function candidatesOf(grid: string): number[] {
  const used = UNITS.map((cells) =>
    cells.reduce((mask, cell) => (grid[cell] > '0' ? mask | bitOf(+grid[cell]) : mask), 0),
  );
  return UNITS_OF.map(([row, col, box], cell) => (grid[cell] > '0' ? 0 : 511 & ~(used[row] | used[col] | used[box])));
}

/** `r3c5`, counted from 1. */
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${colOf(cell) + 1}`;

/** Refuses what is not a grid. `0` is a blank too. */
export function checkGrid(grid: string): void {
  if (typeof grid === 'string' && /^[\d.]{81}$/.test(grid)) return;
  const stray = typeof grid === 'string' && /[^\d.]/u.exec(grid);
  const fault = stray ? `holds ${show(stray[0])}` : stray === null ? `has ${grid.length} cells` : 'is not text';
  refuse('grid', `${show(grid)} ${fault}; use 81 characters, 1 to 9 with . or 0 for a blank`);
}
