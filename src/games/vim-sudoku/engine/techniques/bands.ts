import type { Job } from '../../../../core/job.js';
import type { Puzzle } from '../puzzle/generate.js';
import { candidatesOf, CELLS } from '../puzzle/grid.js';
import { digUntil } from './digging.js';
import { basicGrade, GRADING } from './grade.js';
import { easiestStep } from './ladder.js';
import { GRADES, type SudokuGrade } from './names.js';
import { applyStep } from './step.js';

/** Each band's ratings, and the most blanks that its puzzles get: the easier ones look easier too. */
const BANDS: Record<SudokuGrade, { from: number; below: number; blanks: number }> = {
  easy: { from: 0, below: 1.5, blanks: 46 },
  medium: { from: 1.5, below: 2.5, blanks: 52 },
  hard: { from: 2.5, below: 5, blanks: CELLS.length },
  diabolical: { from: 5, below: Infinity, blanks: CELLS.length },
};

export const bandOf = (rating: number): SudokuGrade => GRADES.find((grade) => rating < BANDS[grade].below)!;

export const gradeOf = (puzzle: string): SudokuGrade => bandOf(basicGrade(puzzle).rating);

/** Takes the grader's own steps, but never looks for one that is too hard for the band. */
function* isInBand(puzzle: string, grade: SudokuGrade): Generator<void, boolean> {
  const ladder = GRADING.filter(([least]) => least < BANDS[grade].below);
  let left = candidatesOf(puzzle);
  let rating = 0;
  while (left.some(Boolean)) {
    const [step] = easiestStep(left, ladder) ?? [];
    if (!step) return false;
    rating = Math.max(rating, step.rating);
    left = applyStep(left, step);
    if (!step.place) yield;
  }
  return rating >= BANDS[grade].from && rating < BANDS[grade].below;
}

/** A puzzle that looks the same after a half turn, and that the grader solves and puts in this band. */
export function gradedPuzzle(seed: number, grade: SudokuGrade): Job<Puzzle> {
  return digUntil(seed, function* (dig) {
    dig.digPairs(BANDS[grade].blanks);
    return (yield* isInBand(dig.puzzle, grade)) ? dig.puzzle : undefined;
  });
}
