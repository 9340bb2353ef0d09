import { range } from '../../../../core/math.js';
import { keyword, readOptions } from '../../../../core/options.js';
import { readFixtures, sidesOf } from './fixtures.js';
import { rank, type Line, type Meeting } from './ranking.js';
import type { Fixture, StandingRow, TieBreak } from './types.js';

export const tieBreak = keyword(['goal-difference', 'head-to-head']);

export function meetingsOf(fixtures: readonly Fixture[], names: readonly string[]): Meeting[] {
  const sides = new Map(names.map((name, side) => [name, side]));
  return fixtures.map(({ home, away, score, fairPlay, shootOut }) => ({
    home: sides.get(home)!,
    away: sides.get(away)!,
    result: score ? { score, fairPlay, shootOut } : undefined,
  }));
}

export const rowsOf = (lines: Line[], names: readonly string[]): StandingRow[] =>
  lines.map(({ side, fairPlay, ...figures }, i) => ({ team: names[side], place: i + 1, ...figures }));

/** The table of these matches, from first place to last. Sides that no rule parts go by name. */
export function standings(matches: readonly Fixture[], options: { ties?: TieBreak } = {}): StandingRow[] {
  const { ties = 'goal-difference' } = readOptions({ ties: tieBreak }, options);
  const fixtures = readFixtures(matches, 'matches');
  const names = sidesOf(fixtures).sort();
  return rowsOf(rank(range(names.length), meetingsOf(fixtures, names), ties), names);
}
