import { clamp } from '../../../core/math.js';
import { decimal, difficulty, readOptions, type Difficulty } from '../../../core/options.js';
import { rate, type Rating } from '../../../scoring/rate.js';
import { gradeSudoku } from './techniques/index.js';
import type { Sim, SudokuDefinition } from './types.js';

export const HINT_PENALTY = { easy: 25, medium: 50, hard: 100 };
/** The hint that takes the penalties this far ends the run. */
export const HINT_LIMIT = 500;
export const MULTIPLIER = { easy: 1, medium: 1.5, hard: 2 };

const MAX_SCORE = 1000;
const SECONDS_PER_POINT = 10;
const KEYSTROKES_PER_POINT = 2;

/** For stars, keystrokes and hints count as time. */
const KEYSTROKES_PER_SECOND = 4;
const SECONDS_PER_HINT = 30;
/** The time allowed for one, two and three stars, as multiples of the time for three. */
const STAR_TIMES = [2.5, 1.5, 1];
/** A puzzle rated above this is allowed more time in proportion, up to `MAX_ALLOWANCE` times as much. */
const PLAIN_RATING = 2;
const MAX_ALLOWANCE = 3;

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
  sim.reason && sim.reason !== 'solved'
    ? 0
    : scoreOf(sim.elapsedMs / 1000, sim.keystrokes, sim.hints, sim.definition.difficulty);

/** Five seconds to look, and for each blank a second and a tenth of one more for every blank on the board. */
const threeStarSeconds = (blanks: number) => 5 + blanks + (blanks * blanks) / 10;

/** Runs with the same options get the same targets, whatever the seed. Other puzzles are allowed for by their grade. */
function allowanceFor({ puzzle, generated, technique }: SudokuDefinition): number {
  if (generated && !technique) return 1;
  const { solved, rating } = gradeSudoku(puzzle);
  return solved ? clamp(rating / PLAIN_RATING, 1, MAX_ALLOWANCE) : MAX_ALLOWANCE;
}

/** Stars for a win. Most clean wins on hard score 1000, so they go by time. */
export function sudokuRating({ reason, definition, elapsedMs, keystrokes, hints }: Sim): Rating | null {
  if (reason !== 'solved') return null;
  const blanks = [...definition.puzzle].filter((cell) => cell === '.').length;
  const target = threeStarSeconds(blanks) * allowanceFor(definition);
  const seconds = elapsedMs / 1000 + keystrokes / KEYSTROKES_PER_SECOND + hints * SECONDS_PER_HINT;
  return rate(Math.ceil(seconds), { time: STAR_TIMES.map((times) => Math.round(target * times)) });
}
