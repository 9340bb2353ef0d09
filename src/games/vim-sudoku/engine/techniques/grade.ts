import { candidatesOf, kindOfUnit } from '../puzzle/grid.js';
import { countSolutions } from '../puzzle/solver.js';
import { claiming, pointing } from './intersections.js';
import { easiestStep, LADDER, type Rung } from './ladder.js';
import type { TechniqueFamily } from './names.js';
import { hiddenSingles } from './singles.js';
import { applyStep, type Candidates, type Finder, type Step, type Technique } from './step.js';
import { hiddenSubsets } from './subsets.js';

export interface Grade {
  /** The rating of the hardest step, on the Sukaku Explainer scale. 0 if there was no step. */
  rating: number;
  /** The technique of the hardest step that was found. */
  technique: Technique | null;
  solved: boolean;
}

/** Above every basic step. */
const BEYOND_BASIC_RATING = 7.5;

/**
 * The scale rates a pattern lower when it leaves a hidden single at once, since that needs no notes: in the same unit
 * for a subset, and in one of the same kind for an intersection.
 */
const direct = (rating: number, family: TechniqueFamily, find: Finder): Rung => [
  rating,
  family,
  function* (candidates) {
    for (const step of find(candidates)) {
      if (!step.remove.length) continue;
      const [unit, crossing] = step.units;
      for (const { place, units } of hiddenSingles(applyStep(candidates, step))) {
        const near = crossing === undefined ? units[0] === unit : kindOfUnit(units[0]) === kindOfUnit(unit);
        if (near) yield { ...step, rating, place, remove: [] };
      }
    }
  },
];

export const GRADING = [
  ...LADDER,
  direct(1.7, 'intersections', pointing),
  direct(1.9, 'intersections', claiming),
  direct(2, 'subsets', hiddenSubsets('pair')),
  direct(2.5, 'subsets', hiddenSubsets('triple')),
].sort(([a], [b]) => a - b);

type Search = (candidates: Candidates, ladder: readonly Rung[]) => [Step, TechniqueFamily] | undefined;

/** A grade, and the family of its technique. A proper puzzle on which the ladder runs out is rated `beyond`. */
export function gradeBy(
  search: Search,
  rungs: readonly Rung[],
  beyond: number,
  grid: string,
): Grade & { family?: TechniqueFamily } {
  const proper = countSolutions(grid, 2) === 1;
  // An argument from uniqueness holds only when there is one solution.
  const ladder = rungs.filter(([, family]) => proper || family !== 'uniqueness');
  let hardest: [Step, TechniqueFamily] | undefined;
  let left = candidatesOf(grid);
  while (left.some(Boolean)) {
    const found = search(left, ladder);
    if (!found) break;
    if (!hardest || found[0].rating > hardest[0].rating) hardest = found;
    left = applyStep(left, found[0]);
  }
  const [step, family] = hardest ?? [];
  const isStuck = proper && left.some(Boolean);
  const rating = isStuck ? beyond : (step?.rating ?? 0);
  return { rating, technique: step?.technique ?? null, solved: proper && !isStuck, family };
}

/** By the basic techniques alone. It gives the same band as all of them do, in a few milliseconds. */
export const basicGrade = (grid: string): ReturnType<typeof gradeBy> =>
  gradeBy(easiestStep, GRADING, BEYOND_BASIC_RATING, grid);
