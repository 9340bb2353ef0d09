// A band is three rows, and its 27 cells fit one integer, a board. A grid is 27 boards: one for each band and digit.
import { lowestBit } from './grid.js';

export const BAND_CELLS = 27;
export const BOARD_COUNT = 27;

const ZERO_CODE = '0'.charCodeAt(0);
const BLANK_CODE = '.'.charCodeAt(0);

export const boardOf = (cell: number, digit: number): number => Math.trunc(cell / BAND_CELLS) * 9 + digit - 1;
export const cellBit = (cell: number): number => 1 << (cell % BAND_CELLS);

/** The digit in a cell of a grid; less than 1 for a blank. */
export const digitAt = (grid: string, cell: number): number => grid.charCodeAt(cell) - ZERO_CODE;

export function boardsOf(grid: string): Int32Array {
  const boards = new Int32Array(BOARD_COUNT);
  for (let cell = 0; cell < 81; cell++) {
    const digit = digitAt(grid, cell);
    if (digit > 0) boards[boardOf(cell, digit)] |= cellBit(cell);
  }
  return boards;
}

export function gridOf(boards: Int32Array): string {
  const codes = Array<number>(81).fill(BLANK_CODE);
  for (let board = 0; board < BOARD_COUNT; board++) {
    const firstCell = Math.trunc(board / 9) * BAND_CELLS;
    const digit = (board % 9) + 1;
    for (let cells = boards[board]; cells; cells &= cells - 1) codes[firstCell + lowestBit(cells)] = ZERO_CODE + digit;
  }
  return String.fromCharCode(...codes);
}
