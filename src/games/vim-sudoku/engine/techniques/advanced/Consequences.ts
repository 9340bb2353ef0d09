import { bitOf, CELLS, DIGITS, UNITS } from '../../puzzle/grid.js';
import type { Candidate, Candidates, Link } from '../step.js';

// Here a candidate is a number below 729, and a fact is a candidate with whether it is true.

const idOf = (cell: number, digit: number) => cell * 9 + digit - 1;
export const candidateOf = (id: number): Candidate => ({ cell: Math.trunc(id / 9), digit: (id % 9) + 1 });

const CANDIDATE_COUNT = 729;
const FACT_COUNT = 2 * CANDIDATE_COUNT;
export const truthOf = (id: number): number => 2 * id + 1;
export const falsehoodOf = (id: number): number => 2 * id;
export const isTruth = (fact: number): boolean => fact % 2 === 1;
export const subjectOf = (fact: number): number => fact >> 1;

/** Candidates of which exactly one is true: a cell's digits, or a digit's places in a unit. */
export interface Choice {
  options: number[];
  unit?: number;
}

export interface Choices {
  all: Choice[];
  /** By candidate: the choices that it is an option of. */
  of: Choice[][];
}

export function choicesIn(candidates: Candidates): Choices {
  const optionsIn = (cells: readonly number[], digits: readonly number[]) =>
    cells.flatMap((cell) =>
      digits.filter((digit) => candidates[cell] & bitOf(digit)).map((digit) => idOf(cell, digit)),
    );
  const all: Choice[] = [
    ...CELLS.map((cell) => ({ options: optionsIn([cell], DIGITS) })),
    ...UNITS.flatMap((cells, unit) => DIGITS.map((digit) => ({ options: optionsIn(cells, [digit]), unit }))),
  ].filter(({ options }) => options.length);
  const of = Array.from({ length: CANDIDATE_COUNT }, (): Choice[] => []);
  for (const choice of all) for (const id of choice.options) of[id].push(choice);
  return { all, of };
}

/**
 * `static` follows only choices that had two options from the start. `dynamic` remembers what it has ruled out, and
 * `digit` does so too but keeps to one digit.
 */
export type Reach = 'static' | 'digit' | 'dynamic';

const nodeOf = (fact: number) => {
  const { cell, digit } = candidateOf(subjectOf(fact));
  return { digit, cells: [cell] };
};

/** What follows if one candidate is true, the nearest consequences first. */
export class Consequences {
  /** In the order in which they follow. */
  readonly facts: number[] = [];
  /** The choice that is left with no option, if the supposition is impossible. */
  readonly impossible?: Choice;
  /** By fact: the facts that it follows from, the latest last. */
  readonly #reasons = new Map<number, number[]>();
  readonly #known = new Uint8Array(FACT_COUNT);

  constructor(choices: Choices, supposed: number, reach: Reach) {
    this.#learn(truthOf(supposed), []);
    for (const fact of this.facts) {
      for (const choice of choices.of[subjectOf(fact)]) {
        if (reach === 'digit' && choice.unit === undefined) continue;
        if (isTruth(fact)) this.#ruleOutRest(choice, fact);
        else if (reach === 'static') this.#takeOther(choice, fact);
        else if (!this.#takeLast(choice)) {
          this.impossible = choice;
          return;
        }
      }
    }
  }

  has(fact: number): boolean {
    return this.#known[fact] === 1;
  }

  /** These facts and all that they rest on. */
  proofOf(facts: number[]): Set<number> {
    const proof = new Set(facts);
    for (const fact of proof) for (const reason of this.#reasons.get(fact)!) proof.add(reason);
    return proof;
  }

  /** A proof as links, each from the last of its reasons. */
  linksOf(proof: Set<number>): Link[] {
    const derived = this.facts.slice(1).filter((fact) => proof.has(fact));
    return derived.map((fact) => ({
      from: nodeOf(this.#reasons.get(fact)!.at(-1)!),
      to: nodeOf(fact),
      strong: isTruth(fact),
    }));
  }

  #learn(fact: number, reasons: number[]): void {
    this.#known[fact] = 1;
    this.#reasons.set(fact, reasons);
    this.facts.push(fact);
  }

  #ruleOutRest({ options }: Choice, truth: number): void {
    for (const id of options) {
      if (id !== subjectOf(truth) && !this.has(falsehoodOf(id))) this.#learn(falsehoodOf(id), [truth]);
    }
  }

  #takeOther({ options }: Choice, falsehood: number): void {
    if (options.length !== 2) return;
    const other = truthOf(options[0] === subjectOf(falsehood) ? options[1] : options[0]);
    if (!this.has(other)) this.#learn(other, [falsehood]);
  }

  /** False if the choice has no option left. */
  #takeLast({ options }: Choice): boolean {
    let left: number | undefined;
    for (const id of options) {
      if (this.has(falsehoodOf(id))) continue;
      if (left !== undefined) return true;
      left = id;
    }
    if (left === undefined) return false;
    if (this.has(truthOf(left))) return true;
    const reasons = options.filter((id) => id !== left).map(falsehoodOf);
    reasons.sort((a, b) => this.facts.indexOf(a) - this.facts.indexOf(b));
    this.#learn(truthOf(left), reasons);
    return true;
  }
}
