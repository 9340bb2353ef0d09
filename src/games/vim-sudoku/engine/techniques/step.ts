import { bitOf, PEERS } from '../puzzle/grid.js';

export type Technique =
  | `${'hidden' | 'naked'}_${'single' | 'pair' | 'triple' | 'quad'}`
  | 'pointing'
  | 'claiming'
  | 'x_wing'
  | 'swordfish'
  | 'skyscraper'
  | 'two_string_kite'
  | 'turbot_fish'
  | `${'xy' | 'xyz' | 'w'}_wing`
  | `unique_${'rectangle' | 'loop'}_${1 | 2 | 3 | 4}`
  | 'chain';

export interface Candidate {
  cell: number;
  digit: number;
}

/** One deduction. Each technique says in what order it lists its digits, cells and units. */
export interface Step {
  technique: Technique;
  /** On the Sukaku Explainer scale. */
  rating: number;
  digits: number[];
  /** The pattern. */
  cells: number[];
  /** The units that the reason speaks of, as indexes into `UNITS`. */
  units: number[];
  place?: Candidate;
  remove: Candidate[];
}

/** For each cell, a mask of the digits that it may still hold; 0 once it is filled. */
export type Candidates = readonly number[];

/** Gives the instances of a pattern, whether or not it removes anything. */
export type Finder = (candidates: Candidates) => Iterable<Step>;

/** Takes the rating in tenths, which add up exactly. */
export const stepOf = (
  technique: Technique,
  tenths: number,
  digits: number[],
  cells: number[],
  units: number[],
  remove: Candidate[],
): Step => ({ technique, rating: tenths / 10, digits, cells, units, remove });

export const isUseful = (step: Step): boolean => step.place !== undefined || step.remove.length > 0;

/** The candidates after a step, as a new list. A placed digit empties its cell's mask and leaves its peers'. */
export function applyStep(candidates: Candidates, { place, remove }: Pick<Step, 'place' | 'remove'>): number[] {
  const next = candidates.slice();
  for (const { cell, digit } of remove) next[cell] &= ~bitOf(digit);
  if (place) {
    next[place.cell] = 0;
    for (const peer of PEERS[place.cell]) next[peer] &= ~bitOf(place.digit);
  }
  return next;
}
