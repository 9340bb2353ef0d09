import { range } from '../../../../core/math.js';
import type { Random } from '../../../../core/random.js';
import { boardOf, cellBit, lowest } from './boards.js';
import { CELLS, DIGITS, UNITS } from './grid.js';

// A search on band-oriented bitboards. A position is the 27 boards of the cells where each digit can still go, then
// each band's unsolved cells.

const FULL = 0x7ffffff;
/** Multiplying a row's nine bits by this repeats them down the band. */
const DOWN = 0x40201;
const UNSOLVED = 27;
const FRAME = 30;
/** Failed guesses before the search starts to learn from them, which makes each guess slower. */
const PATIENCE = 200;

/** A guess is a board and a bit of it in one number. A shift by it uses only the bit. */
const guessOf = (cell: number, digit: number) => boardOf(cell, digit) * 32 + (cell % 27);

const table = (entry: (bits: number) => number) => Int32Array.from(range(512), entry);
const thirds = (part: (third: number) => number) => part(0) | part(1) | part(2);
const lone = (bits: number) => (bits & (bits - 1) ? 0 : bits);
/** All of a band but the rest of one cell's row. */
const aloneInRow = (bit: number) => bit | ~(bit & 511 ? 511 : bit >> 18 ? 511 << 18 : 511 << 9);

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
/** Each band's cells with two candidates, as `propagate` last left them. */
const pairs = new Int32Array(3);
/** How often each guess has been tried, and how often it has failed at once. */
const tried = new Int32Array(27 * 32);
const failed = new Int32Array(27 * 32);
let failures = 0;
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
        stack[at + board] &= aloneInRow(cells & -cells);
        dirty |= 1 << board;
      }
    }
    if (!dirty) return true;
  }
}

/** A cell's digit, or a digit's place in a unit: the 324 choices that a solution makes, as lists of guesses. */
const CHOICES = [
  ...CELLS.map((cell) => DIGITS.map((digit) => guessOf(cell, digit))),
  ...UNITS.flatMap((cells) => DIGITS.map((digit) => cells.map((cell) => guessOf(cell, digit)))),
];

/** A guess from the open choice with the fewest options and the highest rate of failure. An untried one rates high. */
function likeliestToFail(at: number): number {
  let best = 0;
  let most = 0;
  for (const choice of CHOICES) {
    let size = 0;
    let fails = 1;
    let tries = 1;
    let open = 0;
    for (const guess of choice) {
      if (!((stack[at + (guess >> 5)] >> guess) & 1)) continue;
      size++;
      fails += failed[guess];
      tries += tried[guess];
      open = guess;
    }
    const weight = fails / (tries * size * size);
    if (size > 1 && weight > most) {
      most = weight;
      best = open;
    }
  }
  return best;
}

/** A digit for the first of a band's `cells`. */
function firstOf(at: number, band: number, cells: number): number {
  let digit = chance ? chance.below(9) : 0;
  while (!(stack[at + band * 9 + digit] & cells & -cells)) digit = (digit + 1) % 9;
  return (band * 9 + digit) * 32 + lowest(cells);
}

/** Searches the position at `at`, which came from `guess`. */
function search(at: number, dirty: number, guess: number): void {
  while (wanted) {
    if (!propagate(at, dirty)) {
      failed[guess]++;
      if (++failures === PATIENCE) {
        tried.fill(0);
        failed.fill(0);
      }
      return;
    }
    let band = 0;
    while (band < 3 && !pairs[band]) band++;
    if (band > 2) for (band = 0; band < 3 && !stack[at + UNSOLVED + band];) band++;
    if (band > 2) {
      for (let board = 0; board < 27; board++) solved[board] = stack[at + board];
      wanted--;
      return;
    }
    // The first cell with two candidates is quick to find and nearly always good. But a sparse grid can hide a
    // contradiction in one corner while the search tries every filling of the rest, so in time it chooses with care.
    guess = failures < PATIENCE ? firstOf(at, band, pairs[band] || stack[at + UNSOLVED + band]) : likeliestToFail(at);
    tried[guess]++;
    const board = guess >> 5;
    const bit = 1 << guess;
    for (let i = at; i < at + FRAME; i++) stack[i + FRAME] = stack[i];
    stack[at + FRAME + board] &= aloneInRow(bit);
    stack[at + board] ^= bit;
    search(at + FRAME, (dirty = 1 << board), guess);
  }
}

/** Sets up a search from the boards of the givens. */
export function load(givens: Int32Array): void {
  for (let band = 0; band < 3; band++) {
    let open = FULL;
    for (let board = band * 9; board < band * 9 + 9; board++) open &= ~givens[board];
    stack[UNSOLVED + band] = open;
    for (let board = band * 9; board < band * 9 + 9; board++) {
      let cells = open | givens[board];
      // Two givens in one row leave it empty, which `propagate` refuses.
      for (let left = givens[board]; left; left &= left - 1) cells &= aloneInRow(left & -left);
      stack[board] = cells;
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
  failures = 0;
  search(0, FULL, 0);
  return limit - wanted;
}
