// Who meets whom in which round, in a league or a group.
import { range } from '../../../../core/math.js';
import type { Meeting } from './ranking.js';

export interface Pairing extends Meeting {
  /** From 0. */
  round: number;
}

/**
 * The circle method, with de Werra's choice of grounds, under which a side stays at home or away only once. With an odd
 * number of sides, the one that would meet the centre rests.
 */
function onceRound(count: number): Meeting[][] {
  const circle = count % 2 ? count : count - 1;
  return range(circle).map((round) => {
    const meetings = range((circle - 1) / 2).map((i) => {
      const ahead = (round + i + 1) % circle;
      const behind = (round - i - 1 + circle) % circle;
      return i % 2 ? { home: ahead, away: behind } : { home: behind, away: ahead };
    });
    const centre = round % 2 ? { home: circle, away: round } : { home: round, away: circle };
    return circle < count ? [centre, ...meetings] : meetings;
  });
}

/** Everybody meets everybody. The return matches begin with those of the second round, or some would have three in a row. */
export function roundRobin(sides: readonly number[], legs: number): Pairing[] {
  const first = onceRound(sides.length);
  const order = sides.length % 2 ? first : [...first.slice(1), first[0]];
  const second = order.map((meetings) => meetings.map(({ home, away }) => ({ home: away, away: home })));
  return (legs > 1 ? [...first, ...second] : first).flatMap((meetings, round) =>
    meetings.map(({ home, away }) => ({ home: sides[home], away: sides[away], round })),
  );
}

export const pairOf = ({ home, away }: Meeting): string => `${Math.min(home, away)} ${Math.max(home, away)}`;

/** What a full schedule has and these meetings lack. Return matches come last, in the order of their first legs. */
export function missingFrom(meetings: readonly Meeting[], sides: readonly number[], legs: number): Meeting[] {
  const listed = new Set(meetings.map(({ home, away }) => `${home} ${away}`));
  const counts = new Map<string, number>();
  for (const pair of meetings.map(pairOf)) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  const isMissing = (meeting: Meeting) =>
    (counts.get(pairOf(meeting)) ?? 0) < legs && !listed.has(`${meeting.home} ${meeting.away}`);
  const order = new Map([...counts.keys()].map((pair, i) => [pair, i]));
  const orderOf = (meeting: Meeting) => order.get(pairOf(meeting)) ?? -1;
  return roundRobin(sides, legs)
    .filter(isMissing)
    .sort((a, b) => orderOf(a) - orderOf(b));
}

/**
 * Puts each meeting in the first round, from the one that it asks for, in which both sides are free. In a list by date,
 * that takes a postponed match back to the gap that it left.
 */
export function intoRounds(meetings: readonly Meeting[], wanted: readonly (number | undefined)[]): Pairing[] {
  const busy: Set<number>[] = [];
  const placed = meetings.map((meeting, i) => {
    const { home, away } = meeting;
    let round = wanted[i] ?? 0;
    while (busy[round]?.has(home) || busy[round]?.has(away)) round++;
    (busy[round] ??= new Set()).add(home).add(away);
    return { ...meeting, round };
  });
  const used = Object.keys(busy).map(Number);
  return placed
    .map((pairing) => ({ ...pairing, round: used.indexOf(pairing.round) }))
    .sort((a, b) => a.round - b.round);
}
