import { candidatesOf } from '../puzzle/grid.js';
import { countSolutions } from '../puzzle/solver.js';
import { claiming, pointing } from './intersections.js';
import { easiestStep, LADDER, type Family, type Rung } from './ladder.js';
import { hiddenSingles } from './singles.js';
import { applyStep, type Finder, type Technique } from './step.js';
import { hiddenSubsets } from './subsets.js';

export interface Grade {
  /** The rating of the hardest step, on the Sukaku Explainer scale. 0 if there was no step. */
  rating: number;
  /** The technique of the hardest step that was found. */
  technique: Technique | null;
  solved: boolean;
}

/** The rating of a proper puzzle on which the techniques run out: above every step that they know. */
const BEYOND = 7.5;

const kindOf = (unit: number) => (unit / 9) | 0;

/**
 * The scale rates a pattern lower when it leaves a hidden single at once, since that needs no notes: in the same unit
 * for a subset, and in one of the same kind for an intersection.
 */
const direct = (rating: number, family: Family, find: Finder): Rung => [
  rating,
  family,
  function* (candidates) {
    for (const step of find(candidates)) {
      const [unit, crossing] = step.units;
      for (const { place, units } of step.remove.length ? hiddenSingles(applyStep(candidates, step)) : []) {
        const near = crossing === undefined ? units[0] === unit : kindOf(units[0]) === kindOf(unit);
        if (near) yield { ...step, rating, place, remove: [] };
      }
    }
  },
];

const GRADING = [
  ...LADDER,
  direct(1.7, 'intersections', pointing),
  direct(1.9, 'intersections', claiming),
  direct(2, 'subsets', hiddenSubsets(2, 0)),
  direct(2.5, 'subsets', hiddenSubsets(3, 0)),
].sort((a, b) => a[0] - b[0]);

/** A grade, and the family of its technique. */
export function gradeWithFamily(grid: string): [Grade, Family | undefined] {
  const proper = countSolutions(grid, 2) === 1;
  const grade: Grade = { rating: 0, technique: null, solved: false };
  let hardest: Family | undefined;
  // To argue from uniqueness is sound only when there is one solution.
  const ladder = GRADING.filter(([, family]) => proper || family !== 'uniqueness');
  let left = candidatesOf(grid);
  for (let found; (found = easiestStep(left, ladder)); left = applyStep(left, found[0])) {
    const [{ rating, technique }, family] = found;
    if (rating <= grade.rating) continue;
    Object.assign(grade, { rating, technique });
    hardest = family;
  }
  if (proper && left.some(Boolean)) grade.rating = BEYOND;
  else grade.solved = proper;
  return [grade, hardest];
}

/** Solves a grid as a person would, always by the easiest step, and rates it by the hardest step taken. */
export const gradeSudoku = (grid: string): Grade => gradeWithFamily(grid)[0];
