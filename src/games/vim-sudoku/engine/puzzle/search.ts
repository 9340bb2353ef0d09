import type { Random } from '../../../../core/random.js';
import { BOXES, MATCHED, POINTED, SINGLE } from './bandTables.js';
import { BAND_CELLS, BOARD_COUNT, boardOf, cellBit } from './boards.js';
import { CELLS, DIGITS, highestBit, lowestBit, UNITS } from './grid.js';

// A search on band-oriented bitboards. A position is the 27 boards of the cells where each digit can still go, then
// each band's unsolved cells.

const BANDS = 3;
const WHOLE_BAND = (1 << BAND_CELLS) - 1;
const EVERY_BOARD = (1 << BOARD_COUNT) - 1;
/** The rows of a band, nine bits each. */
const TOP_ROW = 0b111_111_111;
const MIDDLE_ROW = TOP_ROW << 9;
const BOTTOM_ROW = TOP_ROW << 18;
/** Where a position's unsolved cells begin. */
const UNSOLVED = BOARD_COUNT;
const POSITION_SIZE = BOARD_COUNT + BANDS;
/** Failed guesses before the search learns from them, which is ten times slower. The hardest puzzles need fewer. */
const FAILURES_BEFORE_LEARNING = 5000;
/** The same while filling a grid at random, where it decides which solution a seed gives. */
const RANDOM_FAILURES_BEFORE_LEARNING = 200;

/** A guess is a board and the position of a cell in it, packed in one number. */
const CELL_BITS = 5;
const CELL_MASK = (1 << CELL_BITS) - 1;
const packGuess = (board: number, cellInBand: number) => (board << CELL_BITS) | cellInBand;
const guessOf = (cell: number, digit: number) => packGuess(boardOf(cell, digit), cell % BAND_CELLS);
const guessedBoard = (guess: number) => guess >> CELL_BITS;
const guessedBit = (guess: number) => 1 << (guess & CELL_MASK);

/** All of a band but the rest of one cell's row. */
function aloneInRow(bit: number): number {
  if (bit & TOP_ROW) return bit | ~TOP_ROW;
  return bit | (bit & MIDDLE_ROW ? ~MIDDLE_ROW : ~BOTTOM_ROW);
}

/** A board's flag if `cells` has any, and otherwise 0. It reads the sign bit, as a branch here is often mispredicted. */
const flagIfAny = (cells: number, board: number) => (-cells >>> 31) << board;

/** The first position, and one for each level of guessing. No search outlives a call, so all can share it. */
const stack = new Int32Array((1 + CELLS.length) * POSITION_SIZE);
/** The boards of the last solution found. */
export const solved = new Int32Array(BOARD_COUNT);
/** Each band's cells with two candidates, as `propagate` last left them. */
const pairs = new Int32Array(BANDS);
/** How often each guess has been tried, and how often it has failed at once. */
const tried = new Int32Array(BOARD_COUNT << CELL_BITS);
const failed = new Int32Array(BOARD_COUNT << CELL_BITS);
/** Learning begins when this has counted down to 0. */
let failuresLeft = 0;
let solutionsWanted = 0;
let guessRandom: Random | undefined;

/** Draws the consequences of the boards flagged in `dirty`. False on a contradiction. */
function propagate(at: number, dirty: number): boolean {
  for (;;) {
    while (dirty) {
      const board = highestBit(dirty);
      let cells = stack[at + board];
      cells &= MATCHED[BOXES[cells & TOP_ROW] | (BOXES[(cells >> 9) & TOP_ROW] << 3) | (BOXES[cells >> 18] << 6)];
      if (!cells) return false;
      const top = cells & TOP_ROW;
      const middle = (cells >> 9) & TOP_ROW;
      const bottom = cells >> 18;
      // The same digit in the other two bands loses the columns that this band needs.
      const pointed = POINTED[top | middle | bottom];
      const next = (board + 9) % BOARD_COUNT;
      const last = (board + 18) % BOARD_COUNT;
      dirty |= flagIfAny(stack[at + next] & pointed, next) | flagIfAny(stack[at + last] & pointed, last);
      stack[at + next] &= ~pointed;
      stack[at + last] &= ~pointed;
      // Where a row has one place left for the digit, the band's other digits lose that cell.
      const band = (board / 9) | 0;
      const placed = (SINGLE[top] | (SINGLE[middle] << 9) | (SINGLE[bottom] << 18)) & stack[at + UNSOLVED + band];
      if (placed) {
        stack[at + UNSOLVED + band] ^= placed;
        for (let other = band * 9, end = other + 9; other < end; other++) {
          const lost = stack[at + other] & placed;
          stack[at + other] ^= lost;
          dirty |= flagIfAny(lost, other);
        }
      }
      stack[at + board] = cells;
      dirty &= ~(1 << board);
    }
    // A cell with one candidate left takes it, and the rest of its row loses that digit.
    for (let band = 0; band < BANDS; band++) {
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let board = band * 9, end = board + 9; board < end; board++) {
        const cells = stack[at + board];
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
      }
      if (once !== WHOLE_BAND) return false;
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
      if (!(stack[at + guessedBoard(guess)] & guessedBit(guess))) continue;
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

/** A guess at the first of a band's `cells`. */
function guessAtFirst(at: number, band: number, cells: number): number {
  const cell = lowestBit(cells);
  let digitIndex = guessRandom ? guessRandom.below(9) : 0;
  while (!(stack[at + band * 9 + digitIndex] & (1 << cell))) digitIndex = (digitIndex + 1) % 9;
  return packGuess(band * 9 + digitIndex, cell);
}

/** The first band that has a cell with two candidates, or else any unsolved cell; -1 once all are solved. */
function bandToGuessIn(at: number): number {
  for (let band = 0; band < BANDS; band++) if (pairs[band]) return band;
  for (let band = 0; band < BANDS; band++) if (stack[at + UNSOLVED + band]) return band;
  return -1;
}

function recordFailure(guess: number): void {
  failed[guess]++;
  failuresLeft--;
  if (failuresLeft === 0) {
    tried.fill(0);
    failed.fill(0);
  }
}

/** Searches the position at `at`, which came from `guess`. */
function search(at: number, dirty: number, guess: number): void {
  while (solutionsWanted) {
    if (!propagate(at, dirty)) return recordFailure(guess);
    const band = bandToGuessIn(at);
    if (band < 0) {
      for (let board = 0; board < BOARD_COUNT; board++) solved[board] = stack[at + board];
      solutionsWanted--;
      return;
    }
    // The first cell with two candidates is quick to find and nearly always good. But a sparse grid can hide a
    // contradiction in one corner while the search tries every filling of the rest, so in time it chooses with care.
    guess = failuresLeft > 0 ? guessAtFirst(at, band, pairs[band] || stack[at + UNSOLVED + band]) : likeliestToFail(at);
    tried[guess]++;
    // The next position takes the guess as true, and this one goes on with it false.
    const board = guessedBoard(guess);
    const bit = guessedBit(guess);
    const next = at + POSITION_SIZE;
    for (let i = at; i < next; i++) stack[i + POSITION_SIZE] = stack[i];
    stack[next + board] &= aloneInRow(bit);
    stack[at + board] ^= bit;
    dirty = 1 << board;
    search(next, dirty, guess);
  }
}

/** Sets up a search from the boards of the givens. */
export function load(givens: Int32Array): void {
  for (let band = 0; band < BANDS; band++) {
    let open = WHOLE_BAND;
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
  solutionsWanted = limit;
  guessRandom = random;
  failuresLeft = random ? RANDOM_FAILURES_BEFORE_LEARNING : FAILURES_BEFORE_LEARNING;
  search(0, EVERY_BOARD, 0);
  return limit - solutionsWanted;
}
