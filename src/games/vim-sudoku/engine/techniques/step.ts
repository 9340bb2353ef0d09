import { bitOf, PEERS } from '../puzzle/grid.js';
import type { Technique } from './catalog.js';

export type { Technique };

export interface Candidate {
  cell: number;
  digit: number;
}

/** A digit in one cell, or somewhere in two or three cells that share a box and a line. */
export interface ChainNode {
  digit: number;
  cells: number[];
}

/** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  from: ChainNode;
  to: ChainNode;
  strong: boolean;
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
  /** The parts of the pattern that the reason tells apart, such as two sets or two colours. */
  groups?: number[][];
  /** The links of a chain in order, or of one chain for each case. */
  chains?: Link[][];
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
