// A table from results, with sides as numbers. The odds rank every season that they play with this, so it is lean.
import type { Both } from '../types.js';
import type { StandingRow, TieBreak } from './types.js';

export const WIN_POINTS = 3;

export interface Result {
  score: Both<number>;
  fairPlay?: Both<number>;
  shootOut?: Both<number>;
}

export interface Meeting extends Both<number> {
  result?: Result;
}

export interface Line extends Omit<StandingRow, 'team' | 'place'> {
  side: number;
  fairPlay: number;
}

function add(line: Line, scored: number, conceded: number, fairPlay = 0): void {
  line.played++;
  line.goalsFor += scored;
  line.goalsAgainst += conceded;
  line.fairPlay += fairPlay;
  if (scored > conceded) line.won++;
  else if (scored < conceded) line.lost++;
  else line.drawn++;
  line.points = line.won * WIN_POINTS + line.drawn;
}

/** The lines of these sides, by side, from the matches among them. */
function tally(sides: readonly number[], meetings: readonly Meeting[]): Line[] {
  const lines: Line[] = [];
  for (const side of sides) {
    lines[side] = { side, played: 0, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0, points: 0, fairPlay: 0 };
  }
  for (const { home, away, result } of meetings) {
    if (!result || !lines[home] || !lines[away]) continue;
    add(lines[home], result.score.home, result.score.away, result.fairPlay?.home);
    add(lines[away], result.score.away, result.score.home, result.fairPlay?.away);
  }
  return lines;
}

type Order = (a: Line, b: Line) => number;

const byPoints: Order = (a, b) => b.points - a.points;
const byDifference: Order = (a, b) => b.goalsFor - b.goalsAgainst - (a.goalsFor - a.goalsAgainst);
const byGoals: Order = (a, b) => b.goalsFor - a.goalsFor;
const byAllThree: Order = (a, b) => byPoints(a, b) || byDifference(a, b) || byGoals(a, b);

/** `first` says who is tied. Those go by their matches among themselves, and then by all their matches again. */
const ORDERS: Record<TieBreak, { first: Order; among: Order }> = {
  'goal-difference': { first: byAllThree, among: byAllThree },
  'head-to-head': { first: byPoints, among: (a, b) => byPoints(a, b) || byDifference(a, b) },
};

/** Sides that nothing parts stay in the order given. */
export function rank(sides: readonly number[], meetings: readonly Meeting[], ties: TieBreak): Line[] {
  const { first, among } = ORDERS[ties];
  const overall = tally(sides, meetings);
  const lines = sides.map((side) => overall[side]).sort(first);
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    while (end < lines.length && !first(lines[start], lines[end])) end++;
    if (end - start === 1) continue;
    const tied = lines.slice(start, end);
    const own = tally(
      tied.map(({ side }) => side),
      meetings,
    );
    tied.sort((a, b) => among(own[a.side], own[b.side]) || byAllThree(a, b) || a.fairPlay - b.fairPlay);
    lines.splice(start, tied.length, ...tied);
  }
  return lines;
}
