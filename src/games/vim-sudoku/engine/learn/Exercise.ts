import { bitOf, candidatesOf, CELLS, colOf, digitsOf, rowOf } from '../puzzle/grid.js';
import { solveSudoku } from '../puzzle/solver.js';
import type { Candidate, Candidates, Step } from '../techniques/step.js';
import { places, stepsFor, type Lesson } from './lessons.js';

/** `other` is true, but not by this technique, and `absent` names a digit that the cell has lost already. */
export type Verdict = { kind: 'right'; step: Step } | { kind: 'other' | 'wrong' | 'absent' };

/** An answer may come from a form of the technique that is rated this much harder than the easiest on the board. */
const LEEWAY = 0.5;

/** A position as text: the grid, its step's rating, and each candidate that earlier steps took, as digit, row and column. */
export function exerciseText(grid: string, candidates: Candidates, rating: number): string {
  const allowed = candidatesOf(grid);
  const takenFrom = (cell: number) =>
    digitsOf(allowed[cell] & ~candidates[cell]).map((digit) => `${digit}${rowOf(cell) + 1}${colOf(cell) + 1}`);
  return [grid, rating, ...CELLS.flatMap(takenFrom)].join(' ');
}

/** A position that needs one lesson's step. */
export class Exercise {
  readonly lesson: Lesson;
  readonly grid: string;
  readonly solution: string;
  readonly candidates: number[];
  /** Every step of the lesson's kind, the easiest first. */
  readonly steps: Step[];

  constructor(lesson: Lesson, text: string) {
    const [grid, rating, ...taken] = text.split(' ');
    this.lesson = lesson;
    this.grid = grid;
    this.solution = solveSudoku(grid)!;
    this.candidates = candidatesOf(grid);
    for (const code of taken) {
      const [digit, row, col] = [...code].map(Number);
      this.candidates[(row - 1) * 9 + col - 1] &= ~bitOf(digit);
    }
    this.steps = stepsFor(lesson, this.candidates, Number(rating) + LEEWAY);
  }

  /** Judges a digit to enter or a candidate to remove, whichever the lesson asks for. */
  check(answer: Candidate): Verdict {
    const isAnswer = ({ cell, digit }: Candidate) => cell === answer.cell && digit === answer.digit;
    const step = this.steps.find(({ place, remove }) => (place ? [place] : remove).some(isAnswer));
    if (step) return { kind: 'right', step };
    const isSolution = Number(this.solution[answer.cell]) === answer.digit;
    if (places(this.lesson)) return { kind: isSolution && this.candidates[answer.cell] ? 'other' : 'wrong' };
    if (!(this.candidates[answer.cell] & bitOf(answer.digit))) return { kind: 'absent' };
    return { kind: isSolution ? 'wrong' : 'other' };
  }
}
