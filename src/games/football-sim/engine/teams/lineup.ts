// Matches a list of players to the places of a formation.
import { lerp } from '../../../../core/math.js';
import { placesOf, type Place } from './formation.js';
import type { Position } from './positions.js';

interface Listed {
  position?: Position;
}

const STARTERS = 11;

/** The ranks (see `Position`) that suit the back line, the deepest and highest midfield places, and the front line. */
const DEFENCE_RANK = 1;
const DEEP_MIDFIELD_RANK = 2;
const HIGH_MIDFIELD_RANK = 6;
const WIDE_FORWARD_RANK = 6;
const STRIKER_RANK = 7;
const WING_BACK_OR_HOLDER_RANK = 3.2;

// What a misfit costs. Each rank out of place costs its square.
const WRONG_WIDTH_COST = 3;
const WRONG_LANE_COST = 3;
/** A player with no position comes after all who play in or next to a place's line. */
const UNKNOWN_COST = 10;
/** An empty place is worse than any outfield player in it, and better than a keeper out of goal or the reverse. */
const EMPTY_COST = 1000;
const WRONG_KEEPER_COST = 10_000;
/** In a whole squad, a slightly better fit does not displace a player listed earlier. */
const LATER_IN_LIST_COST = 0.15;
/** Too small to outweigh anything else: it only keeps equals in the order of the list. */
const OUT_OF_ORDER_COST = 1e-5;

const isWide = ({ job }: Place) => job === 'fullBack' || job === 'winger';
const isKeeper = ({ position }: Listed) => position?.role === 'goalkeeper';

function rankOf(place: Place): number {
  if (place.role === 'defender') return DEFENCE_RANK;
  if (place.role === 'forward') return isWide(place) ? WIDE_FORWARD_RANK : STRIKER_RANK;
  if (place.job === 'fullBack' || place.job === 'holder') return WING_BACK_OR_HOLDER_RANK;
  return lerp(DEEP_MIDFIELD_RANK, HIGH_MIDFIELD_RANK, place.depth);
}

function misfit({ position }: Listed, place: Place): number {
  if (!position) return UNKNOWN_COST;
  if (position.role === 'goalkeeper' || place.role === 'goalkeeper') {
    return position.role === place.role ? 0 : WRONG_KEEPER_COST;
  }
  const ranks = position.rank - rankOf(place);
  const width = position.wide === isWide(place) ? 0 : WRONG_WIDTH_COST;
  const lane = position.lane ? Math.abs(position.lane - place.lane) * WRONG_LANE_COST : 0;
  return ranks * ranks + width + lane;
}

/**
 * The cheapest way to fill the places as a whole, as the player's index for each, with a gap where it stays empty.
 * Players are added one by one, keeping the best choice for each set of filled places, which is a bit mask.
 */
function assign(costs: number[][]): (number | undefined)[] {
  type Choice = { cost: number; player: number; place: number; before?: Choice };
  const best: Choice[] = [{ cost: EMPTY_COST * STARTERS, player: -1, place: -1 }];
  costs.forEach((row, player) => {
    // From the fullest sets down, so that no set is built on one that already has this player.
    for (let filled = best.length - 1; filled >= 0; filled--) {
      const before = best[filled];
      for (let place = 0; before && place < STARTERS; place++) {
        const next = filled | (1 << place);
        const cost = before.cost + row[place] - EMPTY_COST;
        if (next !== filled && cost < (best[next]?.cost ?? Infinity)) best[next] = { cost, player, place, before };
      }
    }
  });
  const chosen: number[] = [];
  let choice = best.reduce((a, b) => (b.cost < a.cost ? b : a));
  for (; choice.before; choice = choice.before) chosen[choice.place] = choice.player;
  return chosen;
}

/** The first eleven start, unless their keepers or defenders show that the list is a whole squad. */
function startsFirstEleven(players: Listed[], lines: number[]): boolean {
  const first = players.slice(0, STARTERS);
  const keepers = first.filter(isKeeper).length;
  const defenders = first.filter(({ position }) => position?.role === 'defender').length;
  const wingBacks = 2;
  if (defenders > lines[0] + wingBacks) return false;
  return keepers ? keepers === 1 : !players.some(isKeeper) || !first[0].position;
}

/** Orders players as `placesOf` does, with a blank for each that is missing and the substitutes last. */
export function lineUp<Entry extends Listed>(players: Entry[], lines: number[]): Partial<Entry>[] {
  const places = placesOf(lines);
  const available = players.filter(({ position }) => !position?.bench);
  const candidates = startsFirstEleven(available, lines) ? available.slice(0, STARTERS) : available;
  const costs = candidates.map((player, i) =>
    places.map((place, j) => misfit(player, place) + i * LATER_IN_LIST_COST + (i - j) * (i - j) * OUT_OF_ORDER_COST),
  );
  const chosen = assign(costs);
  const eleven = places.map((_, place) => available[chosen[place] ?? -1] ?? {});
  return [...eleven, ...players.filter((player) => !eleven.includes(player))];
}
