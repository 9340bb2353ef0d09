import { candidatesOf } from '../puzzle/grid.js';
import { chains } from './chains.js';
import { swordfish, xWings } from './fish.js';
import { claiming, pointing } from './intersections.js';
import type { TechniqueFamily } from './names.js';
import { hiddenSingles, nakedSingles } from './singles.js';
import { isUseful, type Candidates, type Finder, type Step } from './step.js';
import { hiddenSubsets, nakedSubsets } from './subsets.js';
import { turbots } from './turbots.js';
import { uniqueLoops } from './uniqueness.js';
import { wWings, xyWings, xyzWings } from './wings.js';

/** A finder, with the lowest rating that it gives. */
export type Rung = readonly [least: number, family: TechniqueFamily, find: Finder];

/** The basic techniques, from the lowest rating up. Seeds and the hints of rules 1 and 2 depend on them as they are. */
export const LADDER: readonly Rung[] = [
  [1, 'singles', hiddenSingles],
  [2.3, 'singles', nakedSingles],
  [2.6, 'intersections', pointing],
  [2.8, 'intersections', claiming],
  [3, 'subsets', nakedSubsets('pair')],
  [3.2, 'fish', xWings],
  [3.4, 'subsets', hiddenSubsets('pair')],
  [3.6, 'subsets', nakedSubsets('triple')],
  [3.8, 'fish', swordfish],
  [4, 'subsets', hiddenSubsets('triple')],
  [4, 'turbots', turbots],
  [4.2, 'wings', xyWings],
  [4.4, 'wings', xyzWings],
  [4.5, 'uniqueness', uniqueLoops],
  [5, 'subsets', nakedSubsets('quad')],
  [5.4, 'subsets', hiddenSubsets('quad')],
  [5.5, 'wings', wWings],
  [6.6, 'chains', chains],
];

/** The lowest-rated step that gets somewhere, and its family. */
export function easiestStep(
  candidates: Candidates,
  ladder: readonly Rung[],
): [step: Step, family: TechniqueFamily] | undefined {
  let best: [Step, TechniqueFamily] | undefined;
  let bestRating = Infinity;
  for (const [least, family, find] of ladder) {
    if (bestRating <= least) break;
    for (const step of find(candidates)) {
      if (!isUseful(step) || step.rating >= bestRating) continue;
      best = [step, family];
      bestRating = step.rating;
      if (bestRating <= least) break;
    }
  }
  return best;
}

/**
 * The easiest basic step, or `null` if the techniques have run out. `candidates` is what earlier steps have left; what
 * the grid's digits rule out is dropped from it. The grid must have exactly one solution.
 */
export function nextStep(grid: string, candidates: Candidates): Step | null {
  const left = candidatesOf(grid).map((mask, cell) => mask & candidates[cell]);
  return easiestStep(left, LADDER)?.[0] ?? null;
}

/** No advanced technique rates this low. */
const EASY_RATING = 4.2;
const EASY_RUNGS = LADDER.filter(([least]) => least <= EASY_RATING);

/** The next step, if it is one that no advanced technique could better. */
export function easyStep(candidates: Candidates): Step | undefined {
  const [step] = easiestStep(candidates, EASY_RUNGS) ?? [];
  return step && step.rating <= EASY_RATING ? step : undefined;
}
