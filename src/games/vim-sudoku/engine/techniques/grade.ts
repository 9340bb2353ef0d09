import { candidatesOf, kindOfUnit } from '../puzzle/grid.js';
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
const UNSOLVED_RATING = 7.5;

/**
 * The scale rates a pattern lower when it leaves a hidden single at once, since that needs no notes: in the same unit
 * for a subset, and in one of the same kind for an intersection.
 */
const direct = (rating: number, family: Family, find: Finder): Rung => [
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

/** A grade, and the family of its technique. */
export function gradeWithFamily(grid: string): { grade: Grade; family?: Family } {
  const proper = countSolutions(grid, 2) === 1;
  const grade: Grade = { rating: 0, technique: null, solved: false };
  let hardest: Family | undefined;
  // An argument from uniqueness holds only when there is one solution.
  const ladder = GRADING.filter(([, family]) => proper || family !== 'uniqueness');
  let left = candidatesOf(grid);
  for (let found = easiestStep(left, ladder); found; found = easiestStep(left, ladder)) {
    const [step, family] = found;
    if (step.rating > grade.rating) {
      grade.rating = step.rating;
      grade.technique = step.technique;
      hardest = family;
    }
    left = applyStep(left, step);
  }
  if (proper && left.some(Boolean)) grade.rating = UNSOLVED_RATING;
  else grade.solved = proper;
  return { grade, family: hardest };
}

/** Solves a grid as a person would, always by the easiest step, and rates it by the hardest step taken. */
export const gradeSudoku = (grid: string): Grade => gradeWithFamily(grid).grade;
