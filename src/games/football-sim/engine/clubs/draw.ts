import { deriveSeed, Random, type Seed } from '../../../../core/random.js';
import { readTeams } from '../teams/read.js';
import { kitAgainst } from '../teams/kits.js';
import type { Both, TeamId, TeamSheet } from '../types.js';
import { makeClubs } from './clubs.js';

/** The part of the seed that draws the clubs. A match's luck and its managers have the lower ones. */
const SEED_PART = 10;
/** Two clubs that are both drawn are at most this far apart, so that either may win. */
const WIDEST_RATING_GAP = 10;

/** Puts a club in the place of each of the `open` sides. A side that was given keeps its kit. */
export function drawClubs(seed: Seed, given: Both<TeamSheet>, open: TeamId[]): Both<TeamSheet> {
  const teams = { ...given };
  const [first, ...others] = new Random(deriveSeed(seed, SEED_PART))
    .shuffle(makeClubs())
    .filter(({ name }) => name !== given.home.name && name !== given.away.name);
  const second = others.find(({ rating }) => Math.abs(rating - first.rating) <= WIDEST_RATING_GAP);
  if (open.length > 1) return readTeams({ home: first, away: second }, 'teams');
  const [id] = open;
  const club = readTeams({ home: first }, 'teams').home;
  teams[id] = { ...club, colors: kitAgainst(club.colors, given[id === 'home' ? 'away' : 'home'].colors) };
  return teams;
}
