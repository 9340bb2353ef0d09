import { clamp } from '../../../core/math.js';
import { decimal, difficulty, readOptions, type Difficulty } from '../../../core/options.js';
import type { Sim } from './types.js';

export const HINT_PENALTY = { easy: 25, medium: 50, hard: 100 };
/** The hint that takes the penalties this far ends the run. */
const HINT_LIMIT = 500;
export const MULTIPLIER = { easy: 1, medium: 1.5, hard: 2 };

export const MAX_SCORE = 1000;
export const SECONDS_PER_POINT = 10;
export const KEYSTROKES_PER_POINT = 2;

/** Counting the last, which ends the run. */
export function hintsLeft({ definition, features, hints, finishing }: Sim): number {
  const isSpared = features.sparesSolvers && (definition.keys === 'plain' || !definition.generated);
  return finishing || isSpared ? Infinity : HINT_LIMIT / HINT_PENALTY[definition.difficulty] - hints;
}

export const chargedKeystrokes = ({ definition, keystrokes }: Sim): number =>
  definition.keys === 'plain' ? 0 : keystrokes;

function scoreOf(seconds: number, keystrokes: number, hints: number, level: Difficulty): number {
  const left =
    MAX_SCORE - seconds / SECONDS_PER_POINT - keystrokes / KEYSTROKES_PER_POINT - hints * HINT_PENALTY[level];
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return clamp(Math.round(left * MULTIPLIER[level]), 0, MAX_SCORE) + 0;
}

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
  sim.finishing || (sim.reason && sim.reason !== 'solved')
    ? 0
    : scoreOf(sim.elapsedMs / 1000, chargedKeystrokes(sim), sim.hints, sim.definition.difficulty);
