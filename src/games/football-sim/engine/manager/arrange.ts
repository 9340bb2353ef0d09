// Who takes which place in a formation.
import { setAbilities } from '../match/squad.js';
import type { Match, Player, Side } from '../match/state.js';
import { linesOf, placesOf, type Place } from '../teams/formation.js';
import { linesOut } from './fit.js';

/** Being a line out of position counts as much as moving this far, in the squares of depths and lanes. */
const LINE_OUT_COST = 2;
const DEPTH_COST = 4;

/** A side that is short of players leaves its last places, in attack, empty. */
const placesFor = ({ formation, squad }: Side): Place[] => placesOf(linesOf(formation)).slice(0, squad.length);

/** Gives the places of the side's formation to its players in this order, the keeper first. */
export function arrange(match: Match, side: Side, order: Player[]): void {
  side.squad = order;
  placesFor(side).forEach((place, i) => setAbilities(match, Object.assign(order[i], place)));
  match.players = match.sides.flatMap(({ squad }) => squad);
}

function costOf(player: Player, place: Place): number {
  const depth = player.depth - place.depth;
  const lane = player.lane - place.lane;
  return linesOut(player.sheet.position, place) * LINE_OUT_COST + depth * depth * DEPTH_COST + lane * lane;
}

/** Swaps the first two outfield players who would suit each other's places better. Returns whether there were any. */
function improve(order: Player[], places: Place[]): boolean {
  const cost = (player: number, place: number) => costOf(order[player], places[place]);
  for (let a = 1; a < order.length; a++) {
    for (let b = a + 1; b < order.length; b++) {
      if (cost(a, b) + cost(b, a) >= cost(a, a) + cost(b, b)) continue;
      [order[a], order[b]] = [order[b], order[a]];
      return true;
    }
  }
  return false;
}

/** Changes the formation, with each player as near to his position and to his last place as the others allow. */
export function changeFormation(match: Match, side: Side, formation: string): void {
  if (formation === side.formation) return;
  side.formation = formation;
  const places = placesFor(side);
  const order = [...side.squad];
  // Each swap lowers the total, so this ends.
  while (improve(order, places));
  arrange(match, side, order);
}
