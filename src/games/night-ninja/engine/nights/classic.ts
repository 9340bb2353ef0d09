// The nights of a run without `chapter`, `rising` or `mechanic`. Their seeds keep their levels.
import type { Job } from '../../../../core/job.js';
import type { Difficulty } from '../../../../core/options.js';
import type { Random } from '../../../../core/random.js';
import { misplacement } from '../level.js';
import { without } from '../mechanics.js';
import { leastPar } from '../quality.js';
import { search, type Win } from '../solver.js';
import { isPulled } from '../spot.js';
import type { NinjaLevel } from '../types.js';
import { World } from '../World.js';
import { foilsBot, guardAgainst, hasLever, LEVER, paddingOf, withoutIdleGuards } from './guarding.js';
import { drawMap } from './scenery.js';

/** The map's side, the range of guards and of par, and the tiles of the mechanics that a level may have. */
const PLANS = {
  easy: { side: 7, minGuards: 2, maxGuards: 5, minPar: 15, maxPar: 22, extras: ['', '', '1'] },
  medium: { side: 9, minGuards: 4, maxGuards: 6, minPar: 24, maxPar: 34, extras: ['', '1', 'K'] },
  hard: { side: 10, minGuards: 6, maxGuards: 9, minPar: 38, maxPar: 56, extras: ['1', 'K', '1K'] },
};
type Plan = (typeof PLANS)[Difficulty];

/** Changes to the guards before a map is given up. */
const TRIES = 400;
/** A map is given up at once unless the par to aim for is more than this many moves under the longest. */
const PAR_HEADROOM = 3;
/** What the search takes off a level's par, in moves: for each turn of padding, and for a lever that is not pulled. */
const PADDING_PENALTY = 3;
const UNPULLED_PENALTY = 6;
/** The most merit that one change may lose, in moves. */
const TEMPERATURE = 2;

/** A lever that the win only happens to cross is no puzzle. */
function* needsLever(level: NinjaLevel, par: number): Job<boolean> {
  const world = new World(without('lever', level));
  return !(yield* search(world, world.start, { maxMoves: par }));
}

function* meetsStandard(level: NinjaLevel, par: number, plan: Plan): Job<boolean> {
  if (level.guards.length < plan.minGuards) return false;
  const world = new World(level);
  const win = yield* search(world);
  if (paddingOf(win!, world) > 0) return false;
  if (hasLever(world) && !(yield* needsLever(level, par))) return false;
  return yield* foilsBot(world, par);
}

function penaltyOf(win: Win, world: World): number {
  const unpulled = hasLever(world) && !win.spots.some((spot) => isPulled(spot, LEVER));
  return PADDING_PENALTY * paddingOf(win, world) + (unpulled ? UNPULLED_PENALTY : 0);
}

/** Anneals guards on one map, towards a long win without padding that pulls the lever. */
function* placeGuards(random: Random, bare: NinjaLevel, plan: Plan): Job<NinjaLevel | undefined> {
  let world = new World(bare);
  const unguarded = yield* search(world);
  if (!unguarded) return undefined;
  const goal = Math.max(plan.minPar, leastPar(unguarded.moves.length));
  if (goal >= plan.maxPar - PAR_HEADROOM) return undefined;
  let win = unguarded;
  let merit = -Infinity;
  for (let i = 0; i < TRIES; i++) {
    // A place past the end of the list adds the guard, and any other replaces one.
    const place = random.below(plan.maxGuards);
    const guards = world.level.guards.toSpliced(place, 1, guardAgainst(win, world, random));
    const tried = new World({ ...bare, guards });
    if (misplacement(tried) || tried.captor(tried.start) >= 0) continue;
    yield 0;
    const found = yield* search(tried, tried.start, { maxMoves: plan.maxPar });
    if (!found) continue;
    const par = found.moves.length;
    const penalty = penaltyOf(found, tried);
    const triedMerit = par - penalty;
    if (triedMerit < merit - TEMPERATURE * random.next()) continue;
    const changed = triedMerit !== merit;
    world = tried;
    win = found;
    merit = triedMerit;
    if (!changed || par < goal || penalty > 0) continue;
    const level = yield* withoutIdleGuards(world.level, par);
    if (yield* meetsStandard(level, par, plan)) return level;
  }
  return undefined;
}

/** Makes the job that tries one new map, which gives a level or `undefined`. */
export function classicAttempts(random: Random, name: string, difficulty: Difficulty) {
  const plan = PLANS[difficulty];
  const extras = random.pick(plan.extras);
  return () => placeGuards(random, { name, map: drawMap(random, plan.side, extras), guards: [] }, plan);
}
