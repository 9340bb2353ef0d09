import { Random } from '../../../../core/random.js';
import { linesOf, placesOf } from '../teams/formation.js';
import { BENCH_ROLES } from '../teams/read.js';
import type { Crest, Role, Tactics } from '../types.js';
import { ENTRIES } from './list.js';
import { STYLES } from './styles.js';

/** A built-in club, which is a value for `teams.home` or `teams.away`. */
export interface Club {
  name: string;
  colors: string[];
  crest: Crest;
  /** How it plays, in one line of English. */
  style: string;
  formation: string;
  tactics: Tactics;
  rating: number;
  players: { name: string; number: number; position: Role; rating: number }[];
}

/** Beside the club's rating: what a star adds, what the other starters and the bench lack, and how far each strays. */
const STAR_POINTS = 9;
const STARTER_POINTS = -1;
const BENCH_POINTS = -3;
const SPREAD_POINTS = 2;

function playersOf(names: string, club: string, formation: string, rating: number): Club['players'] {
  const random = new Random(club);
  const starters = placesOf(linesOf(formation)).map(({ role }) => role);
  const positions = [...starters, ...BENCH_ROLES];
  return names.split(' ').map((name, i) => {
    const usual = i < starters.length ? STARTER_POINTS : BENCH_POINTS;
    const spread = random.below(2 * SPREAD_POINTS + 1) - SPREAD_POINTS;
    const points = (name.endsWith('*') ? STAR_POINTS : usual) + spread;
    return { name: name.replace('*', ''), number: i + 1, position: positions[i], rating: rating + points };
  });
}

/** A new copy of the clubs, the strongest first. */
export const makeClubs = (): Club[] =>
  ENTRIES.map(([name, rating, colors, crest, formation, style, players]) => {
    const { line, ...tactics } = STYLES[style];
    const squad = playersOf(players, name, formation, rating);
    return { name, colors: colors.split(' '), crest, style: line, formation, tactics, rating, players: squad };
  });

/** The sixteen clubs, the strongest first. Changing one does not change what a seed draws. */
export const clubs: readonly Club[] = /* @__PURE__ */ makeClubs();
