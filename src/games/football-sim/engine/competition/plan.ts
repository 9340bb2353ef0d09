// The shape of one season: its groups, their schedule, and the knockout.
import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';
import { deriveSeed, Random } from '../../../../core/random.js';
import { drawBracket, type Entry, type Given, type Tie } from './bracket.js';
import { strengthOf } from './entrants.js';
import { byNumber } from './fixtures.js';
import { drawGroups, hasReturnMatch, readGroups, type Group } from './groups.js';
import { rank } from './ranking.js';
import { intoRounds, missingFrom, roundRobin, type Pairing } from './schedule.js';
import type { Setup } from './setup.js';
import { meetingsOf } from './standings.js';

/** How many go through from each group. */
export const QUALIFIERS = 2;

export interface Plan {
  seed: number;
  /** Each has its sides in the order of their names, which is the last way to part them. */
  groups: Group[];
  /** The matches of the groups, by round. */
  pairings: Pairing[];
  bracket: Tie[];
  /** Of a tie in the knockout. */
  legs: number;
  /** A league's matches have a home side, and so have any that are returned. The others are on neutral ground. */
  homeAdvantage: { groups: boolean; knockout: boolean };
}

type Listed = Given & { round?: number; group?: string };

const listedIn = ({ fixtures, names }: Setup): Listed[] =>
  meetingsOf(fixtures, names).map((meeting, i) => ({
    ...meeting,
    where: byNumber(i),
    round: fixtures[i].round,
    group: fixtures[i].group,
  }));

/** The listed matches and, if the season is known to have more, the rest of it. */
function scheduleOf(listed: Listed[], groups: Group[], legs: number, setup: Setup): Pairing[] {
  const { names } = setup;
  const isOpenEnded = setup.legs || listed.every(({ result }) => result);
  const missing = isOpenEnded ? groups.flatMap(({ sides }) => missingFrom(listed, sides, legs)) : [];
  const meetings = [...listed, ...missing].map(({ home, away, result }) => ({ home, away, result }));
  const idle = names.find((_, side) => !meetings.some(({ home, away }) => home === side || away === side));
  if (idle) refuse('teams', `${show(idle)} has no match in the fixtures`);
  const first = Math.min(...listed.map(({ round }) => round ?? Infinity));
  return intoRounds(
    meetings,
    listed.map(({ round }) => round && round - first),
  );
}

/** Winners meet runners-up, and two from one group start in opposite halves. Byes go to the first groups' winners. */
function entriesFrom(groups: Group[]): [drawn: Entry[], byeOrder: Entry[]] {
  const entries = [0, 1].flatMap((half) => groups.map((_, group) => ({ group, place: (group + half) % QUALIFIERS })));
  return [entries, [...entries].sort((a, b) => a.place - b.place || a.group - b.group)];
}

/** Fixtures that go on into the knockout say who is in it, which may be more than the first two of each group. */
function entriesAfter(groups: Group[], pairings: Pairing[], given: Given[], { ties }: Setup): [Entry[], Entry[]] {
  if (pairings.some(({ result }) => !result)) {
    refuse('fixtures', `${given[0].where}: is in no group, and the groups are not over`);
  }
  const tables = groups.map(({ sides }) => rank(sides, pairings, ties));
  const [drawn] = entriesFrom(groups);
  const placed = drawn.flatMap((entry) => ('group' in entry ? tables[entry.group][entry.place].side : []));
  const entries = [...new Set([...placed, ...given.flatMap(({ home, away }) => [home, away])])].map((side) => ({
    side,
  }));
  return [entries, entries];
}

/** Only the first season follows the fixtures. Later ones have a draw of their own, with as many legs. */
export function planSeason(setup: Setup, season: number): Plan {
  const { format, entrants, names } = setup;
  const seed = deriveSeed(setup.seed, season);
  const random = new Random(seed);
  const drawn = random.shuffle(range(names.length));
  const seeded = [...drawn].sort((a, b) => strengthOf(entrants[b].sheet) - strengthOf(entrants[a].sheet));

  const listed = listedIn(setup);
  const isListed = season === 1 && listed.length > 0;
  const shown = format === 'groups' ? readGroups(listed, names) : undefined;
  const inGroups = new Set(format === 'cup' ? [] : (shown?.matches ?? listed));
  const inKnockout = listed.filter((meeting) => !inGroups.has(meeting));
  const legsOf = (meetings: Given[], usual: number) =>
    setup.legs ?? (meetings.length ? 1 + Number(hasReturnMatch(meetings)) : usual);
  // A league's results that stop before all have met once say nothing of its length.
  const isLeagueYoung = format === 'league' && missingFrom(listed, drawn, 1).length > 0;
  const groupLegs = isLeagueYoung ? (setup.legs ?? 2) : legsOf([...inGroups], 1);
  const legs = legsOf(inKnockout, groupLegs);

  let groups: Group[] = format === 'league' ? [{ name: null, sides: [...drawn] }] : [];
  if (shown) groups = isListed ? shown.groups : drawGroups(seeded, (pot) => random.shuffle(pot));
  let pairings = groups.flatMap(({ sides }) => roundRobin(sides, groupLegs)).sort((a, b) => a.round - b.round);
  if (isListed && groups.length) pairings = scheduleOf([...inGroups], groups, groupLegs, setup);
  for (const { sides } of groups) sides.sort((a, b) => (names[a] < names[b] ? -1 : 1));

  const given = isListed ? inKnockout : [];
  const bySide = names.map((_, side) => ({ side }));
  let [entries, byeOrder]: Entry[][] = [drawn, seeded].map((order) => order.map((side) => bySide[side]));
  if (shown) [entries, byeOrder] = given.length ? entriesAfter(groups, pairings, given, setup) : entriesFrom(groups);
  const bracket = format === 'league' ? [] : drawBracket(entries, byeOrder, given, legs, names);
  const homeAdvantage = { groups: format === 'league' || groupLegs > 1, knockout: legs > 1 };
  return { seed, groups, pairings, bracket, legs, homeAdvantage };
}
