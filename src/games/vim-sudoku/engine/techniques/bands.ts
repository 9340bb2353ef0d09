import type { Job } from '../../../../core/job.js';
import { Random } from '../../../../core/random.js';
import { Dig, type Puzzle } from '../puzzle/generate.js';
import { candidatesOf, CELLS } from '../puzzle/grid.js';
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

/** How many tries it will take is not known, so progress reads one half after this many and never reaches 1. */
const HALFWAY_TRIES = 20;

export const bandOf = (rating: number): SudokuGrade => GRADES.find((grade) => rating < BANDS[grade].below)!;

export const gradeOf = (puzzle: string): SudokuGrade => bandOf(basicGrade(puzzle).rating);

/** Takes the grader's own steps, but never looks for one that is too hard for the band. */
function* isInBand(puzzle: string, grade: SudokuGrade, progress: number): Job<boolean> {
  const ladder = GRADING.filter(([least]) => least < BANDS[grade].below);
  let left = candidatesOf(puzzle);
  let rating = 0;
  while (left.some(Boolean)) {
    const [step] = easiestStep(left, ladder) ?? [];
    if (!step) return false;
    rating = Math.max(rating, step.rating);
    left = applyStep(left, step);
    if (!step.place) yield progress;
  }
  return rating >= BANDS[grade].from && rating < BANDS[grade].below;
}

/** A puzzle that looks the same after a half turn, and that the grader solves and puts in this band. */
export function* gradedPuzzle(seed: number, grade: SudokuGrade): Job<Puzzle> {
  const random = new Random(seed);
  for (let tries = 0; ; tries++) {
    const progress = tries / (tries + HALFWAY_TRIES);
    yield progress;
    const dig = new Dig(random);
    dig.digPairs(BANDS[grade].blanks);
    const { puzzle, solution } = dig;
    if (yield* isInBand(puzzle, grade, progress)) return { puzzle, solution };
  }
}
