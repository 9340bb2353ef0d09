// A competition's options, checked and with their defaults.
import { refuse } from '../../../../core/InputError.js';
import { decimal, integer, keyword, readOptions, structured } from '../../../../core/options.js';
import { engineSeed, type Seed } from '../../../../core/random.js';
import { makeClubs } from '../clubs/clubs.js';
import { readEntrants, type Entrant } from './entrants.js';
import { checkSides, readFixtures, sidesOf } from './fixtures.js';
import { tieBreak } from './standings.js';
import type { CompetitionFormat, Fixture, TieBreak } from './types.js';

export const FULL_MINUTES = 90;

export const COMPETITION_INPUTS = {
  format: keyword(['league', 'cup', 'groups']),
  teams: structured,
  fixtures: structured,
  seed: engineSeed,
  legs: integer(1, 2),
  ties: tieBreak,
  minutes: decimal(1, 120),
};

export interface Setup {
  format: CompetitionFormat;
  entrants: Entrant[];
  names: string[];
  /** Those of the first season. */
  fixtures: Fixture[];
  seed: Seed;
  /** Unset, it follows from the fixtures or the format. */
  legs?: number;
  ties: TieBreak;
  minutes: number;
}

export function readSetup(input: unknown): Setup {
  const given = readOptions(COMPETITION_INPUTS, input);
  const { seed = 0, legs, ties = 'goal-difference', minutes = FULL_MINUTES } = given;
  const listed = given.teams && readEntrants(given.teams);
  const known = listed?.map(({ sheet }) => sheet.name);
  const fixtures = readFixtures(given.fixtures ?? [], 'fixtures', known);
  checkSides(fixtures, 'fixtures', known);
  if (given.fixtures && !fixtures.length && !listed) refuse('fixtures', 'has no matches');
  const entrants = listed ?? readEntrants(fixtures.length ? sidesOf(fixtures).sort() : makeClubs());
  const names = entrants.map(({ sheet }) => sheet.name);
  return {
    format: given.format ?? (given.fixtures ? 'league' : 'cup'),
    entrants,
    names,
    fixtures,
    seed,
    legs,
    ties,
    minutes,
  };
}
