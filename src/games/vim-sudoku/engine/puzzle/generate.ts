import type { Job } from '../../../../core/job.js';
import { integer } from '../../../../core/options.js';
import { Random } from '../../../../core/random.js';
import { boardOf, cellBit, gridOf } from './boards.js';
import { bitOf, CELLS, UNITS, UNITS_OF } from './grid.js';
import { count, forbid, load, solved } from './search.js';

export interface Puzzle {
  puzzle: string;
  solution: string;
}

/** Rounds of putting clues back, after which a solution is given up for another. */
const ROUNDS = 2000;

/** A random solution from which clues are taken, and put back, so that it stays the only one. */
export class Dig {
  readonly solution: string;
  readonly blanks: number[] = [];
  readonly #givens = new Int32Array(27);
  /** For each unit, a mask of the digits that are not given in it. */
  readonly #missing = UNITS.map(() => 0);
  readonly #isBlank = CELLS.map(() => false);
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
    // The three boxes of a diagonal share no line, so any filling of them can be completed.
    for (const box of [18, 22, 26]) {
      random.shuffle(UNITS[box].slice()).forEach((cell, i) => (this.#givens[boardOf(cell, i + 1)] |= cellBit(cell)));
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
    return this.solution.charCodeAt(cell) - 48;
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

  /** Puts two clues back and digs again, which gets past the 57 or so blanks at which one dig stalls. */
  redig(target: number): void {
    const back = this.#random.shuffle(this.blanks).splice(0, 2);
    const kept = this.blanks.length;
    for (const cell of back) this.#toggle(cell);
    this.dig(target, back);
    if (this.blanks.length > kept + 1) return;
    // It lost ground, so go back.
    for (const cell of this.blanks.splice(kept, 2, ...back).concat(back)) this.#toggle(cell);
  }
}

/** A puzzle with exactly `blanks` blanks, from 1 to 60, and one solution. */
export function* digPuzzle(seed: number, blanks: number): Job<Puzzle> {
  blanks = integer(1, 60)(blanks, 'removed-cells');
  const random = new Random(seed);
  for (let rounds = 0; ;) {
    const dig = new Dig(random);
    dig.dig(blanks);
    while (dig.blanks.length < blanks && ++rounds % ROUNDS) {
      dig.redig(blanks);
      if (rounds % 8 === 0) yield rounds / (rounds + 200);
    }
    if (dig.blanks.length === blanks) return { puzzle: dig.puzzle, solution: dig.solution };
  }
}
