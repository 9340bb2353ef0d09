import type { Job } from '../../../../core/job.js';
import { integer } from '../../../../core/options.js';
import { Random } from '../../../../core/random.js';
import { boardOf, cellBit, count, forbid, gridOf, load, solved } from './bands.js';
import { CELLS, PEERS, UNITS } from './grid.js';

export interface Puzzle {
  puzzle: string;
  solution: string;
}

/** Rounds of putting clues back, after which a solution is given up for another. */
const ROUNDS = 2000;

/** A random solution from which clues are taken, and put back, so that it stays the only one. */
export class Dig {
  readonly solution: string;
  blanks: number[] = [];
  readonly #givens = new Int32Array(27);
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
    // The three boxes of a diagonal share no line, so any filling of them can be completed.
    for (const box of [18, 22, 26]) {
      random.shuffle([...UNITS[box]]).forEach((cell, i) => (this.#givens[boardOf(cell, i + 1)] |= cellBit(cell)));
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

  #isGiven(cell: number): number {
    return this.#givens[boardOf(cell, this.#digit(cell))] & cellBit(cell);
  }

  #toggle(cell: number): void {
    this.#givens[boardOf(cell, this.#digit(cell))] ^= cellBit(cell);
  }

  /** Whether the other givens force this blank's digit. */
  #isForced(cell: number): boolean {
    let seen = 1 << this.#digit(cell);
    for (const peer of PEERS[cell]) if (this.#isGiven(peer)) seen |= 1 << this.#digit(peer);
    if (seen === 1022) return true;
    load(this.#givens);
    forbid(cell, this.#digit(cell));
    return !count(1);
  }

  /** Takes clues in a random order, until there are `target` blanks or none can go. Those in `last` are tried last. */
  dig(target: number, last: number[] = []): void {
    const order = this.#random.shuffle(CELLS.filter((cell) => this.#isGiven(cell) && !last.includes(cell)));
    for (const cell of order.concat(last)) {
      if (this.blanks.length === target) return;
      this.#toggle(cell);
      if (this.#isForced(cell)) this.blanks.push(cell);
      else this.#toggle(cell);
    }
  }

  /** Puts two clues back and digs again, and keeps the result unless it has fewer blanks. */
  redig(target: number): void {
    const blanks = [...this.blanks];
    const givens = this.#givens.slice();
    const back = this.#random.shuffle(this.blanks).splice(0, 2);
    for (const cell of back) this.#toggle(cell);
    this.dig(target, back);
    if (this.blanks.length >= blanks.length) return;
    this.blanks = blanks;
    this.#givens.set(givens);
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
      if (rounds % 16 === 0) yield rounds / (rounds + 200);
    }
    if (dig.blanks.length === blanks) return { puzzle: dig.puzzle, solution: dig.solution };
  }
}
