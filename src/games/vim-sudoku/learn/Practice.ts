import { clamp } from '../../../core/math.js';
import { sudokuRules } from '../elementRules.js';
import { Exercise, type Verdict } from '../engine/learn/Exercise.js';
import { EXERCISES } from '../engine/learn/exercises.js';
import type { Lesson } from '../engine/learn/lessons.js';
import { CELLS, colOf, rowOf } from '../engine/puzzle/grid.js';
import type { Step } from '../engine/techniques/step.js';
import type { Sim } from '../engine/types.js';
import { Telling, type Stage } from '../explain/Telling.js';

/** The number of a lesson's example. Those to practise on count from 1. */
export const EXAMPLE = 0;
const CENTRE = 40;

/** One position of a lesson, and what the player has made of it. */
export class Practice {
  readonly lesson: Lesson;
  readonly number: number;
  readonly #exercise: Exercise;
  #sim: Sim;
  #telling?: Telling;
  #verdict?: Verdict['kind'];

  constructor(lesson: Lesson, number: number) {
    this.lesson = lesson;
    this.number = number;
    this.#exercise = new Exercise(lesson, EXERCISES[lesson][number]);
    const { grid, solution, candidates, steps } = this.#exercise;
    const start = sudokuRules.start({
      ...sudokuRules.options({ seed: 0, keys: 'plain' }),
      puzzle: grid,
      solution,
      generated: false,
    });
    // Singles are to be seen in the digits, and candidates would give them away.
    const notes = lesson.endsWith('single') ? CELLS.map(() => 0) : candidates;
    this.#sim = { ...start, notes, cell: CENTRE };
    if (number === EXAMPLE) this.#tell(steps[0], 'look');
  }

  /** What the board draws. */
  get sim(): Sim {
    return this.#sim;
  }

  get telling(): Telling | undefined {
    return this.#telling;
  }

  /** On the last answer, until the player goes on. */
  get verdict(): Verdict['kind'] | undefined {
    return this.#verdict;
  }

  /** Whether the answer is still to be found: it has been neither given nor shown. */
  get isOpen(): boolean {
    return this.number !== EXAMPLE && this.#verdict !== 'right' && this.#telling?.stage !== 'conclusion';
  }

  moveTo(row: number, col: number): void {
    this.#sim = { ...this.#sim, cell: clamp(row, 0, 8) * 9 + clamp(col, 0, 8) };
    if (this.isOpen) this.#verdict = undefined;
  }

  moveBy(rows: number, cols: number): void {
    this.moveTo(rowOf(this.#sim.cell) + rows, colOf(this.#sim.cell) + cols);
  }

  /** Answers with a digit at the cursor. Returns whether that solves the position. */
  answer(digit: number): boolean {
    if (!this.isOpen) return false;
    const verdict = this.#exercise.check({ cell: this.#sim.cell, digit });
    this.#verdict = verdict.kind;
    if (verdict.kind === 'right') this.#tell(verdict.step, 'conclusion');
    return verdict.kind === 'right';
  }

  /** Tells one more stage of the easiest answer. */
  showMore(): void {
    if (this.isOpen) this.#verdict = undefined;
    if (this.#telling) this.#telling.advance();
    else this.#tell(this.#exercise.steps[0], 'look');
  }

  #tell(step: Step, stage: Stage): void {
    this.#telling = new Telling({ step, candidates: this.#exercise.candidates }, stage);
  }
}
