// A band is three rows, and its 27 cells fit one integer, a board. A grid is 27 boards: one for each band and digit.

export const boardOf = (cell: number, digit: number): number => ((cell / 27) | 0) * 9 + digit - 1;
export const cellBit = (cell: number): number => 1 << (cell % 27);

/** The position of the lowest bit that is set. */
export const lowest = (bits: number) => 31 - Math.clz32(bits & -bits);

export function boardsOf(grid: string): Int32Array {
  const boards = new Int32Array(27);
  for (let cell = 0; cell < 81; cell++) {
    const digit = grid.charCodeAt(cell) - 48;
    if (digit > 0) boards[boardOf(cell, digit)] |= cellBit(cell);
  }
  return boards;
}

export function gridOf(boards: Int32Array): string {
  const codes = Array<number>(81).fill(46);
  for (let board = 0; board < 27; board++) {
    for (let cells = boards[board]; cells; cells &= cells - 1) {
      codes[((board / 9) | 0) * 27 + lowest(cells)] = 49 + (board % 9);
    }
  }
  return String.fromCharCode(...codes);
}
