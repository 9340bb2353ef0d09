// A knockout for any number of sides: the ties that are given, and a draw for the rest.
import { refuse, show } from '../../../../core/InputError.js';
import type { Both } from '../types.js';
import type { Meeting } from './ranking.js';
import { pairOf } from './schedule.js';
import type { Stage } from './types.js';

/** A way into the knockout: a side, or a place in a group, from 0. */
export type Entry = { side: number } | { group: number; place: number };

/** Home is the side that is at home first. */
export interface Tie extends Both<Entry | { tie: number }> {
  /** How many rounds come after it. */
  depth: number;
  /** The legs that the fixtures list. */
  given: Meeting[];
}

/** A meeting from the fixtures, and its name in a message. */
export type Given = Meeting & { where: string };

/** An entry or a tie, with all that leads to it. `places` is how many it stands for in a full bracket. */
type Branch = { places: number } & ({ entry: Entry } | { home: Branch; away: Branch; given: Meeting[] });

const STAGES: Stage[] = ['final', 'semi-final', 'quarter-final'];

const placesAt = (depth: number): number => (depth ? 2 * placesAt(depth - 1) : 2);

export const stageAt = (depth: number): Stage => STAGES[depth] ?? `round-of-${placesAt(depth)}`;

/** A figure of each leg added up, for the side that is at home first and for the other. */
export function aggregate(legs: readonly Meeting[], figure: 'score' | 'shootOut'): Both<number> | null {
  const total = { home: 0, away: 0 };
  for (const { home, result } of legs) {
    const own = result?.[figure];
    const isReturn = home !== legs[0].home;
    total.home += own?.[isReturn ? 'away' : 'home'] ?? 0;
    total.away += own?.[isReturn ? 'home' : 'away'] ?? 0;
  }
  return legs.some(({ result }) => result?.[figure]) ? total : null;
}

/** The side that goes through, once all `count` legs are played. Away goals count as any others. */
export function tieWinner(legs: readonly Meeting[], count: number): number | undefined {
  if (legs.length < count || !legs.every(({ result }) => result)) return undefined;
  const decider = [aggregate(legs, 'score'), aggregate(legs, 'shootOut')].find(
    (pair) => pair && pair.home !== pair.away,
  );
  return decider ? legs[0][decider.home > decider.away ? 'home' : 'away'] : undefined;
}

function tiesOf(given: readonly Given[], count: number): Given[][] {
  const ties = new Map<string, Given[]>();
  for (const leg of given) {
    const legs = [...(ties.get(pairOf(leg)) ?? []), leg];
    const fail = (problem: string) => refuse('fixtures', `${leg.where}: ${problem}`);
    if (legs.length > count) fail('these sides have already met');
    if (leg.result && !legs[0].result) fail('has a score, but its first leg has none');
    if (leg.result && legs.length === count && tieWinner(legs, count) === undefined) {
      fail('leaves the tie level; add its shoot-out');
    }
    ties.set(pairOf(leg), legs);
  }
  return [...ties.values()];
}

/** Joins the branches that the given ties join. Those come first, in their order. */
function joinGiven(leaves: Branch[], given: readonly Given[], count: number, names: readonly string[]): Branch[] {
  const heldBy = (branch: Branch) =>
    'entry' in branch ? 'side' in branch.entry && branch.entry.side : tieWinner(branch.given, count);
  let branches = leaves;
  for (const legs of tiesOf(given, count)) {
    const [home, away] = [legs[0].home, legs[0].away].map(
      (side) =>
        branches.find((branch) => heldBy(branch) === side) ??
        refuse('fixtures', `${legs[0].where}: ${show(names[side])} has not won its earlier tie`),
    );
    const places = 2 * Math.max(home.places, away.places);
    branches = [
      ...branches.filter((branch) => branch !== home && branch !== away),
      { places, home, away, given: legs },
    ];
  }
  return branches.sort((a, b) => Number('entry' in a) - Number('entry' in b));
}

/** One round: pairs off neighbours among the branches of this size, after byes for as many as the bracket has room for. */
function pairOff(branches: Branch[], places: number, allPlaces: number, byeOrder: readonly Entry[]): Branch[] {
  const level = branches.filter((branch) => branch.places === places);
  const taken = branches.reduce((sum, branch) => sum + (branch.places > places ? branch.places : 0), 0);
  const claimOf = (branch: Branch) => ('entry' in branch ? byeOrder.indexOf(branch.entry) : byeOrder.length);
  const byes = [...level].sort((a, b) => claimOf(a) - claimOf(b)).slice(0, (allPlaces - taken) / places - level.length);
  const playing = level.filter((branch) => !byes.includes(branch));
  return branches.flatMap((branch): Branch[] => {
    const index = playing.indexOf(branch);
    if (index < 0) return [byes.includes(branch) ? { ...branch, places: 2 * places } : branch];
    return index % 2 ? [] : [{ places: 2 * places, home: branch, away: playing[index + 1], given: [] }];
  });
}

/** The ties, each after those that lead to it. `entries` are in the order of the draw, and byes go to the first of `byeOrder`. */
export function drawBracket(
  entries: readonly Entry[],
  byeOrder: readonly Entry[],
  given: readonly Given[],
  legs: number,
  names: readonly string[],
): Tie[] {
  const leaves = entries.map((entry) => ({ places: 1, entry }));
  let branches = joinGiven(leaves, given, legs, names);
  const needed = branches.reduce((sum, { places }) => sum + places, 0);
  let allPlaces = 2;
  while (allPlaces < needed) allPlaces *= 2;
  for (let places = 1; places < allPlaces; places *= 2) branches = pairOff(branches, places, allPlaces, byeOrder);

  const ties: Tie[] = [];
  function list(branch: Branch, depth: number): Tie['home'] {
    if ('entry' in branch) return branch.entry;
    const tie = { depth, home: list(branch.home, depth + 1), away: list(branch.away, depth + 1), given: branch.given };
    return { tie: ties.push(tie) - 1 };
  }
  list(branches[0], 0);
  return ties;
}
