import { clamp } from '../../../core/math.js';
import { decimal, difficulty, readOptions, type Difficulty } from '../../../core/options.js';
import { rate, type Rating } from '../../../scoring/rate.js';
import { gradeSudoku } from './techniques/index.js';
import type { Sim, SudokuDefinition } from './types.js';

export const HINT_PENALTY = { easy: 25, medium: 50, hard: 100 };
/** The hint that takes the penalties this far ends the run. */
const HINT_LIMIT = 500;
export const MULTIPLIER = { easy: 1, medium: 1.5, hard: 2 };

export const MAX_SCORE = 1000;
export const SECONDS_PER_POINT = 10;
export const KEYSTROKES_PER_POINT = 2;

/** For stars, keystrokes and hints count as time. */
const KEYSTROKES_PER_SECOND = 4;
const SECONDS_PER_HINT = 30;
/** On a graded puzzle, this many hints count as all the time for three stars. */
const HINTS_PER_TARGET = 10;
/** The time allowed for one, two and three stars, as multiples of the time for three. */
const STAR_TIMES = [2.5, 1.5, 1];
/** A puzzle rated above this is allowed more time in proportion, up to `MAX_ALLOWANCE` times as much. */
const PLAIN_RATING = 2;
const MAX_ALLOWANCE = 3;
/** A graded puzzle's time goes on reasoning, and not on its blanks. */
const THREE_STAR_MINUTES = { easy: 5, medium: 9, hard: 16, diabolical: 30 };

/** Counting the last, which ends the run. */
export const hintsLeft = ({ definition, hints, finishing }: Sim): number =>
  finishing ? Infinity : HINT_LIMIT / HINT_PENALTY[definition.difficulty] - hints;

const chargedKeystrokes = ({ definition, keystrokes }: Sim) => (definition.keys === 'plain' ? 0 : keystrokes);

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

/** Five seconds to look, and for each blank a second and a tenth of one more for every blank on the board. */
const threeStarSeconds = (blanks: number) => 5 + blanks + (blanks * blanks) / 10;

/** Runs with the same options get the same targets, whatever the seed. Other puzzles are allowed for by their grade. */
function allowanceFor({ puzzle, generated, technique }: SudokuDefinition): number {
  if (generated && !technique) return 1;
  const { solved, rating } = gradeSudoku(puzzle);
  return solved ? clamp(rating / PLAIN_RATING, 1, MAX_ALLOWANCE) : MAX_ALLOWANCE;
}

function targetSeconds(definition: SudokuDefinition): number {
  if (definition.grade) return THREE_STAR_MINUTES[definition.grade] * 60;
  const blanks = [...definition.puzzle].filter((cell) => cell === '.').length;
  return threeStarSeconds(blanks) * allowanceFor(definition);
}

/** Stars for a win. Most clean wins on hard score 1000, so they go by time. */
export function sudokuRating(sim: Sim): Rating | null {
  if (sim.reason !== 'solved' || sim.finishing) return null;
  const target = targetSeconds(sim.definition);
  // A hint spares more thinking on a harder grade.
  const secondsPerHint = sim.definition.grade ? target / HINTS_PER_TARGET : SECONDS_PER_HINT;
  const seconds = sim.elapsedMs / 1000 + chargedKeystrokes(sim) / KEYSTROKES_PER_SECOND + sim.hints * secondsPerHint;
  return rate(Math.ceil(seconds), { time: STAR_TIMES.map((times) => Math.round(target * times)) });
}
