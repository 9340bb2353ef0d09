import { readDate } from '../../../core/calendar.js';
import type { Job } from '../../../core/job.js';
import { deriveSeed, hashText, seedNumber, type Seed } from '../../../core/random.js';
import { need, type Parts } from './parts.js';
import { digPuzzle, type Puzzle } from './puzzle/generate.js';
import { isFirstFamily } from './techniques/names.js';
import type { SudokuOptions } from './types.js';

const BLANKS = { easy: 25, medium: 40, hard: 50 };

/** Earlier dailies may have been published, so they keep their puzzles. */
const FIRST_SEPARATE_DATE = '2027-01-01';

/** Gives the random numbers for one of a seed's puzzles, named by its grade, its technique or its blanks. */
export type Seeding = (seed: Seed, variant: string | number) => number;

export const isDate = (seed: Seed): seed is string => typeof seed === 'string' && readDate(seed) === seed;

const separate: Seeding = (seed, variant) => deriveSeed(seed, hashText(`${variant}`));

/** Generator 1: a seed's puzzles all begin from the same solution. */
export const shared: Seeding = (seed) => seedNumber(seed);

/** Generator 2: the easy daily does not give the hard one away. */
export const separateForDates: Seeding = (seed, variant) =>
  isDate(seed) && seed >= FIRST_SEPARATE_DATE ? separate(seed, variant) : shared(seed, variant);

export function puzzleFor(options: SudokuOptions, seeding: Seeding, parts: Parts): Job<Puzzle> {
  const { seed, grade, technique, removedCells, difficulty } = options;
  if (grade) return need(parts, 'bands').gradedPuzzle(separate(seed, grade), grade);
  if (isFirstFamily(technique)) return need(parts, 'basics').techniquePuzzle(seeding(seed, technique), technique);
  if (technique) return need(parts, 'advanced').laterPuzzle(separate(seed, technique), technique);
  const blanks = removedCells ?? BLANKS[difficulty];
  return digPuzzle(seeding(seed, blanks), blanks);
}
