import type { Job } from '../../../../core/job.js';
import { integer } from '../../../../core/options.js';
import { Random } from '../../../../core/random.js';
import { BOARD_COUNT, boardOf, cellBit, digitAt, gridOf } from './boards.js';
import { bitOf, CELLS, FIRST_BOX, UNITS, UNITS_OF } from './grid.js';
import { count, forbid, load, solved } from './search.js';

export interface Puzzle {
  puzzle: string;
  solution: string;
}

/** Rounds of putting clues back, after which a solution is given up for another. */
const ROUNDS = 2000;
const ROUNDS_PER_YIELD = 8;
/** How many rounds it will take is not known, so progress reads one half after this many and never reaches 1. */
const HALFWAY_ROUNDS = 200;
const CLUES_PUT_BACK = 2;
/** These three boxes share no line, so any filling of them can be completed. */
const DIAGONAL_BOXES = [0, 4, 8];
const CENTRE = 40;

export const MAX_BLANKS = 60;

/** A random solution from which clues are taken, and put back, so that it stays the only one. */
export class Dig {
  readonly solution: string;
  readonly blanks: number[] = [];
  readonly #givens = new Int32Array(BOARD_COUNT);
  /** For each unit, a mask of the digits that are not given in it. */
  readonly #missing = UNITS.map(() => 0);
  readonly #isBlank = CELLS.map(() => false);
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
    for (const box of DIAGONAL_BOXES) {
      const cells = random.shuffle(UNITS[FIRST_BOX + box].slice());
      for (const [i, cell] of cells.entries()) this.#givens[boardOf(cell, i + 1)] |= cellBit(cell);
    }
    load(this.#givens);
    count(1, random);
    this.#givens.set(solved);
    this.solution = gridOf(solved);
  }

  get puzzle(): string {
    return gridOf(this.#givens);
  }

  #digit(cell: number): number {
    return digitAt(this.solution, cell);
  }

  #toggle(cell: number): void {
    const digit = this.#digit(cell);
    this.#givens[boardOf(cell, digit)] ^= cellBit(cell);
    this.#isBlank[cell] = !this.#isBlank[cell];
    for (const unit of UNITS_OF[cell]) this.#missing[unit] ^= bitOf(digit);
  }

  #candidates(cell: number): number {
    const units = UNITS_OF[cell];
    return this.#missing[units[0]] & this.#missing[units[1]] & this.#missing[units[2]];
  }

  /** Whether the other givens force this blank's digit. Most are singles, which need no search. */
  #isForced(cell: number): boolean {
    const bit = bitOf(this.#digit(cell));
    if (this.#candidates(cell) === bit) return true;
    for (const unit of UNITS_OF[cell]) {
      let elsewhere = 0;
      for (const other of UNITS[unit]) if (other !== cell && this.#isBlank[other]) elsewhere |= this.#candidates(other);
      if (!(elsewhere & bit)) return true;
    }
    load(this.#givens);
    forbid(cell, this.#digit(cell));
    return !count(1);
  }

  /** Takes clues in a random order, until there are `target` blanks or none can go. Those in `last` are tried last. */
  dig(target: number, last: number[] = []): void {
    const order = this.#random.shuffle(CELLS.filter((cell) => !this.#isBlank[cell] && !last.includes(cell)));
    for (const cell of order.concat(last)) {
      if (this.blanks.length === target) return;
      this.#toggle(cell);
      if (this.#isForced(cell)) this.blanks.push(cell);
      else this.#toggle(cell);
    }
  }

  /** Takes clues with their opposites across the centre, until there are `target` blanks or no pair can go. */
  digPairs(target: number): void {
    for (const first of this.#random.shuffle(CELLS.slice(0, CENTRE + 1))) {
      if (this.blanks.length >= target) return;
      const pair = first === CENTRE ? [first] : [first, 2 * CENTRE - first];
      const taken: number[] = [];
      const canGo = pair.every((cell) => {
        taken.push(cell);
        this.#toggle(cell);
        return this.#isForced(cell);
      });
      if (canGo) this.blanks.push(...pair);
      else for (const cell of taken) this.#toggle(cell);
    }
  }

  /** Puts two clues back and digs again, which gets past the 57 or so blanks at which one dig stalls. */
  redig(target: number): void {
    const putBack = this.#random.shuffle(this.blanks).splice(0, CLUES_PUT_BACK);
    const kept = this.blanks.length;
    for (const cell of putBack) this.#toggle(cell);
    this.dig(target, putBack);
    if (this.blanks.length >= kept + CLUES_PUT_BACK) return;
    // It has fewer blanks than before, so the round is undone.
    const dug = this.blanks.splice(kept, CLUES_PUT_BACK, ...putBack);
    for (const cell of [...dug, ...putBack]) this.#toggle(cell);
  }
}

/** A puzzle with exactly `blanks` blanks, from 1 to 60, and one solution. */
export function* digPuzzle(seed: number, blanks: number): Job<Puzzle> {
  blanks = integer(1, MAX_BLANKS)(blanks, 'removed-cells');
  const random = new Random(seed);
  let rounds = 0;
  for (;;) {
    const dig = new Dig(random);
    dig.dig(blanks);
    while (dig.blanks.length < blanks) {
      rounds++;
      if (rounds % ROUNDS === 0) break;
      dig.redig(blanks);
      if (rounds % ROUNDS_PER_YIELD === 0) yield rounds / (rounds + HALFWAY_ROUNDS);
    }
    if (dig.blanks.length === blanks) return { puzzle: dig.puzzle, solution: dig.solution };
  }
}
