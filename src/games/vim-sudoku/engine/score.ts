import { clamp } from '../../../core/math.js';
import { decimal, difficulty, readOptions, type Difficulty } from '../../../core/options.js';
import { rate, type Rating } from '../../../scoring/rate.js';
import { gradeSudoku } from './techniques/index.js';
import type { Sim } from './types.js';

export const HINT_PENALTY = { easy: 25, medium: 50, hard: 100 };
/** The hint that takes the penalties this far ends the run. */
export const HINT_LIMIT = 500;
export const MULTIPLIER = { easy: 1, medium: 1.5, hard: 2 };

const scoreOf = (seconds: number, keystrokes: number, hints: number, level: Difficulty) =>
  clamp(Math.round((1000 - seconds / 10 - keystrokes / 2 - hints * HINT_PENALTY[level]) * MULTIPLIER[level]), 0, 1000) +
  0;

/** The score of a win, from 0 to 1000. */
export function sudokuScore(win: {
  seconds: number;
  keystrokes: number;
  hints?: number;
  difficulty?: Difficulty;
}): number {
  const amount = decimal(0, Number.MAX_SAFE_INTEGER);
  const read = readOptions({ seconds: amount, keystrokes: amount, hints: amount, difficulty }, win);
  return scoreOf(read.seconds ?? 0, read.keystrokes ?? 0, read.hints ?? 0, read.difficulty ?? 'easy');
}

/** What a win now would earn; 0 once the run is lost. */
export const liveScore = (sim: Sim): number =>
  sim.reason && sim.reason !== 'solved'
    ? 0
    : scoreOf(sim.elapsedMs / 1000, sim.keystrokes, sim.hints, sim.definition.difficulty);

/**
 * Stars for a win. Most clean wins on hard score 1000, so they go by time, in which a keystroke counts as a quarter
 * of a second and a hint as 30 seconds.
 */
export function sudokuRating({ reason, definition, elapsedMs, keystrokes, hints }: Sim): Rating | null {
  if (reason !== 'solved') return null;
  const { puzzle, generated, technique } = definition;
  const blanks = puzzle.split('.').length - 1;
  // Runs with the same options get the same targets, whatever the seed. Other puzzles are allowed for by their grade.
  const grade = generated && !technique ? null : gradeSudoku(puzzle);
  const slack = !grade ? 1 : grade.solved ? clamp(grade.rating / 2, 1, 3) : 3;
  const three = (5 + blanks + (blanks * blanks) / 10) * slack;
  const time = [2.5, 1.5, 1].map((times) => Math.round(three * times));
  return rate(Math.ceil(elapsedMs / 1000 + keystrokes / 4 + hints * 30), { time });
}
