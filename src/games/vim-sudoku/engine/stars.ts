import { clamp } from '../../../core/math.js';
import { rate, type Rating } from '../../../scoring/rate.js';
import { need, type Parts } from './parts.js';
import { chargedKeystrokes } from './score.js';
import type { Sim, SudokuDefinition } from './types.js';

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

/** Five seconds to look, and for each blank a second and a tenth of one more for every blank on the board. */
const threeStarSeconds = (blanks: number) => 5 + blanks + (blanks * blanks) / 10;

/** Runs with the same options get the same targets, whatever the seed. Other puzzles are allowed for by their grade. */
function allowanceFor({ puzzle, generated, technique }: SudokuDefinition, parts: Parts): number {
  if (generated && !technique) return 1;
  const { solved, rating } = need(parts, 'basics').basicGrade(puzzle);
  return solved ? clamp(rating / PLAIN_RATING, 1, MAX_ALLOWANCE) : MAX_ALLOWANCE;
}

function targetSeconds(definition: SudokuDefinition, parts: Parts): number {
  if (definition.grade) return THREE_STAR_MINUTES[definition.grade] * 60;
  const blanks = [...(definition.position?.grid ?? definition.puzzle)].filter((cell) => cell === '.').length;
  return threeStarSeconds(blanks) * allowanceFor(definition, parts);
}

/** Stars for a win. Most clean wins on hard score 1000, so they go by time. */
export function sudokuRating(sim: Sim, parts: Parts): Rating | null {
  if (sim.reason !== 'solved' || sim.finishing) return null;
  const target = targetSeconds(sim.definition, parts);
  // A hint spares more thinking on a harder grade.
  const secondsPerHint = sim.definition.grade ? target / HINTS_PER_TARGET : SECONDS_PER_HINT;
  const seconds = sim.elapsedMs / 1000 + chargedKeystrokes(sim) / KEYSTROKES_PER_SECOND + sim.hints * secondsPerHint;
  return rate(Math.ceil(seconds), { time: STAR_TIMES.map((times) => Math.round(target * times)) });
}
