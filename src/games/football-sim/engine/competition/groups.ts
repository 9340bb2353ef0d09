// Who is in which group: by a draw, or as the fixtures show.
import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';
import type { Given } from './bracket.js';
import { keyOf } from './names.js';
import type { Meeting } from './ranking.js';
import { missingFrom, pairOf } from './schedule.js';

export interface Group {
  /** A league is one group without a name. */
  name: string | null;
  sides: number[];
}

const SMALLEST_GROUP = 3;
const LETTERS = 26;

const nameAt = (index: number): string =>
  index < LETTERS ? String.fromCharCode('A'.charCodeAt(0) + index) : `${index + 1}`;

/** Groups of three to six, as many as give a knockout without byes. Each gets one side from each pot of `seeded`. */
export function drawGroups(seeded: readonly number[], shuffle: (pot: number[]) => number[]): Group[] {
  let count = 1;
  while (2 * count * SMALLEST_GROUP <= seeded.length) count *= 2;
  const pots = range(Math.ceil(seeded.length / count)).map((i) => shuffle(seeded.slice(i * count, (i + 1) * count)));
  return range(count).map((i) => ({ name: nameAt(i), sides: shuffle(pots.flatMap((pot) => pot[i] ?? [])) }));
}

type Listed = Given & { group?: string };

/** Without names of groups, the knockout begins with the first match between two groups that have both been played out. */
function countGroupMatches(given: readonly Listed[]): number {
  const groupOf: number[][] = [];
  for (const [i, { home, away }] of given.entries()) {
    const [ours, theirs] = [home, away].map((side) => groupOf[side] ?? [side]);
    if (ours === theirs) continue;
    const isOver = (sides: number[]) =>
      sides.length >= SMALLEST_GROUP && !missingFrom(given.slice(0, i), sides, 1).length;
    if (isOver(ours) && isOver(theirs)) return i;
    const joined = [...ours, ...theirs];
    for (const side of joined) groupOf[side] = joined;
  }
  return given.length;
}

/** Sides are in one group if their matches name it, or else if a chain of matches joins them. */
function groupsIn(matches: readonly Listed[], names: readonly string[]): Group[] {
  let groups: Group[] = [];
  for (const { home, away, group: name = null, where } of matches) {
    const isNamed = (group: Group) => name !== null && keyOf(group.name!) === keyOf(name);
    const joined = groups.filter((group) => isNamed(group) || group.sides.includes(home) || group.sides.includes(away));
    const other = name !== null && joined.find((group) => !isNamed(group));
    if (other) {
      const side = names[other.sides.includes(home) ? home : away];
      refuse('fixtures', `${where}: ${show(side)} is in group ${show(other.name)}, not ${show(name)}`);
    }
    const [first = { name, sides: [] }, ...rest] = joined;
    first.sides = [...new Set([...joined.flatMap(({ sides }) => sides), home, away])];
    groups = joined.length ? groups.filter((group) => !rest.includes(group)) : [...groups, first];
  }
  return groups.map(({ name, sides }, i) => ({ name: name ?? nameAt(i), sides }));
}

/** The groups that the fixtures show, and which of the fixtures are played in them. */
export function readGroups(given: readonly Listed[], names: readonly string[]): { groups: Group[]; matches: Listed[] } {
  const named = given.filter(({ group }) => group);
  const matches = named.length ? named : given.slice(0, countGroupMatches(given));
  return { groups: groupsIn(matches, names), matches };
}

export const hasReturnMatch = (meetings: readonly Meeting[]): boolean =>
  new Set(meetings.map(pairOf)).size < meetings.length;
