import { range } from '../../../../core/math.js';
import type { Random } from '../../../../core/random.js';

// A search on band-oriented bitboards. A band is three rows, and its 27 cells fit one integer. A position is 27 such
// boards, at `band * 9 + digit - 1`, of the cells where the digit can still go, then each band's unsolved cells.

const FULL = 0x7ffffff;
/** Multiplying a row's nine bits by this repeats them down the band. */
const DOWN = 0x40201;
const UNSOLVED = 27;
const FRAME = 30;

const table = (entry: (bits: number) => number) => Int32Array.from(range(512), entry);
const thirds = (part: (third: number) => number) => part(0) | part(1) | part(2);
const lone = (bits: number) => (bits & (bits - 1) ? 0 : bits);

/** From a row's cells to the boxes that they touch. */
const BOXES = table((row) => thirds((box) => ((row >> (box * 3)) & 7 ? 1 << box : 0)));
/** From the boxes that each row touches to the cells that fit some way of giving each row a box of its own. */
const MATCHED = table((touched) =>
  [0o124, 0o142, 0o214, 0o241, 0o412, 0o421].reduce(
    (cells, way) =>
      range(9).reduce((all, i) => (way & ~touched || !((way >> i) & 1) ? all : all | (7 << (i * 3))), cells),
    0,
  ),
);
/** From a band's columns to the cells that other bands lose, where a box is down to one column. */
const POINTED = table((cols) => thirds((box) => lone(cols & (7 << (box * 3)))) * DOWN);
const LONE = table(lone);

/** One position for each level of guessing. No search outlives a call, so all can share it. */
const stack = new Int32Array(82 * FRAME);
/** The boards of the last solution found. */
export const solved = new Int32Array(27);
let wanted = 0;
let chance: Random | undefined;

/** Draws the consequences of the boards flagged in `dirty`. False on a contradiction. */
function propagate(at: number, dirty: number): boolean {
  for (;;) {
    while (dirty) {
      const board = 31 - Math.clz32(dirty);
      let cells = stack[at + board];
      cells &= MATCHED[BOXES[cells & 511] | (BOXES[(cells >> 9) & 511] << 3) | (BOXES[cells >> 18] << 6)];
      if (!cells) return false;
      const top = cells & 511;
      const middle = (cells >> 9) & 511;
      const bottom = cells >> 18;
      const pointed = POINTED[top | middle | bottom];
      const next = (board + 9) % 27;
      const last = (board + 18) % 27;
      // The sign bit of a negated mask says whether it is empty, without a branch to mispredict.
      dirty |= ((-(stack[at + next] & pointed) >>> 31) << next) | ((-(stack[at + last] & pointed) >>> 31) << last);
      stack[at + next] &= ~pointed;
      stack[at + last] &= ~pointed;
      const band = (board / 9) | 0;
      const placed = (LONE[top] | (LONE[middle] << 9) | (LONE[bottom] << 18)) & stack[at + UNSOLVED + band];
      if (placed) {
        stack[at + UNSOLVED + band] ^= placed;
        for (let other = band * 9, end = other + 9; other < end; other++) {
          const lost = stack[at + other] & placed;
          stack[at + other] ^= lost;
          dirty |= (-lost >>> 31) << other;
        }
      }
      stack[at + board] = cells;
      dirty &= ~(1 << board);
    }
    for (let band = 0; band < 3; band++) {
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let board = band * 9, end = board + 9; board < end; board++) {
        const cells = stack[at + board];
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
      }
      if (once !== FULL) return false;
      pairs[band] = twice & ~thrice;
      const singles = stack[at + UNSOLVED + band] & ~twice;
      for (let board = band * 9, left = singles; left; board++) {
        const cells = stack[at + board] & left;
        if (!cells) continue;
        left ^= cells;
        stack[at + board] &= ~rowOfBit(cells & -cells) | (cells & -cells);
        dirty |= 1 << board;
      }
    }
    if (!dirty) return true;
  }
}

/** Each band's cells with two candidates, as `propagate` last left them. */
const pairs = new Int32Array(3);

const rowOfBit = (bit: number) => (bit & 511 ? 511 : bit >> 18 ? 511 << 18 : 511 << 9);

function search(at: number, dirty: number): void {
  while (wanted && propagate(at, dirty)) {
    let band = 0;
    let cells = 0;
    for (; band < 3 && !(cells = pairs[band]); band++);
    if (!cells) for (band = 0; band < 3 && !(cells = stack[at + UNSOLVED + band]); band++);
    if (!cells) {
      for (let board = 0; board < 27; board++) solved[board] = stack[at + board];
      wanted--;
      return;
    }
    const bit = cells & -cells;
    let digit = chance ? chance.below(9) : 0;
    while (!(stack[at + band * 9 + digit] & bit)) digit = (digit + 1) % 9;
    const board = band * 9 + digit;
    for (let i = at; i < at + FRAME; i++) stack[i + FRAME] = stack[i];
    stack[at + FRAME + board] &= ~rowOfBit(bit) | bit;
    stack[at + board] ^= bit;
    search(at + FRAME, (dirty = 1 << board));
  }
}

export const boardOf = (cell: number, digit: number): number => ((cell / 27) | 0) * 9 + digit - 1;
export const cellBit = (cell: number): number => 1 << (cell % 27);

/** Sets up a search from the boards of the givens. */
export function load(givens: Int32Array): void {
  for (let band = 0; band < 3; band++) {
    let open = FULL;
    for (let board = band * 9; board < band * 9 + 9; board++) open &= ~givens[board];
    stack[UNSOLVED + band] = open;
    for (let board = band * 9; board < band * 9 + 9; board++) {
      const cells = givens[board];
      const top = cells & 511;
      const middle = (cells >> 9) & 511;
      const bottom = cells >> 18;
      const row = (given: number, shift: number) => (given ? LONE[given] << shift : open & (511 << shift));
      stack[board] = row(top, 0) | row(middle, 9) | row(bottom, 18);
    }
  }
}

/** Rules a digit out of a blank of the loaded position. */
export function forbid(cell: number, digit: number): void {
  stack[boardOf(cell, digit)] &= ~cellBit(cell);
}

/** Counts the loaded position's solutions, up to `limit`. With `random`, it guesses at random. */
export function count(limit: number, random?: Random): number {
  wanted = limit;
  chance = random;
  search(0, FULL);
  return limit - wanted;
}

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
      codes[((board / 9) | 0) * 27 + 31 - Math.clz32(cells & -cells)] = 49 + (board % 9);
    }
  }
  return String.fromCharCode(...codes);
}
