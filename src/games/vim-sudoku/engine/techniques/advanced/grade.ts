import { finish } from '../../../../../core/job.js';
import { countSolutions } from '../../puzzle/solver.js';
import { basicGrade, gradeBy, GRADING, type Grade } from '../grade.js';
import { BEYOND_RATING } from '../catalog.js';
import { bestStep, withAdvanced } from './fullLadder.js';

export const FULL_GRADING = withAdvanced(GRADING);

/** Solves a grid as a person would, always by the easiest step, and rates it by the hardest step taken. */
export function gradeSudoku(grid: string): Grade {
  // Long chains would take seconds to say nothing about a grid that is no puzzle.
  const { rating, technique, solved } =
    countSolutions(grid, 2) === 1
      ? gradeBy((candidates, ladder) => finish(bestStep(candidates, ladder)), FULL_GRADING, BEYOND_RATING, grid)
      : basicGrade(grid);
  return { rating, technique, solved };
}
