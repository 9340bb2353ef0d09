import type { Job } from '../../../core/job.js';
import { Random } from '../../../core/random.js';
import { MOVES } from './directions.js';
import { winOf } from './level.js';
import type { Win } from './solver.js';
import {
  cellOf,
  crateOf,
  hasKey,
  isDoorOpen,
  isPulled,
  LEVERS,
  NOWHERE,
  spotOf,
  switchesOf,
  type Spot,
} from './spot.js';
import type { NinjaLevel } from './types.js';
import { World } from './World.js';

export interface LevelQuality {
  /** Whether the level meets the whole standard. */
  ok: boolean;
  /** The length of the shortest win; `null` if there is none. */
  par: number | null;
  /** The same with no guards. */
  unguardedPar: number | null;
  /** The indexes of guards whose removal leaves par as it is. */
  idleGuards: number[];
  /** The tiles of the levers, key and crate that the shortest win does not use. */
  unused: string[];
  /** The share of its turns that reach a new combination of position, crate and switches. */
  freshness: number;
  /** The turns after which all guards repeat themselves together. */
  cycle: number;
  /** The share of tries that a greedy bot wins within three times par. */
  botWinRate: number;
}

/** The standard. Guards must lengthen the shortest win both by this factor and by this many moves. */
const MIN_PAR_FACTOR = 1.5;
const MIN_EXTRA_MOVES = 6;
const MIN_FRESHNESS = 0.75;
const MAX_CYCLE_TURNS = 12;
const MAX_BOT_WIN_RATE = 0.05;

const BOT_TRIES = 400;
const BOT_TRIES_PER_YIELD = 20;
/** The bot gives up after this many times par. */
const BOT_PAR_FACTOR = 3;
/** The share of its moves that are random. */
const BOT_RANDOMNESS = 0.2;

/** The shortest win that the standard allows, given the shortest with no guards. */
export const leastPar = (unguarded: number): number =>
  Math.max(Math.ceil(unguarded * MIN_PAR_FACTOR), unguarded + MIN_EXTRA_MOVES);

/** How many turns of a win reach a new combination of position, crate and switches. */
export const freshTurns = ({ spots }: Win): number =>
  new Set(spots.map((spot) => spotOf(cellOf(spot), 0, crateOf(spot), switchesOf(spot)))).size - 1;

function unusedBy({ spots }: Win, { tiles, start }: World): string[] {
  const unused = LEVERS.filter((lever) => !spots.some((spot) => isPulled(spot, lever))).map(String);
  if (!spots.some(isDoorOpen)) unused.push('K');
  if (spots.every((spot) => crateOf(spot) === crateOf(start))) unused.push('C');
  return unused.filter((tile) => tiles.includes(tile));
}

/** Steps to a cell from every other, round walls, water and the cells in `avoid`. */
function distancesTo(world: World, target: number, avoid: number[]): Map<number, number> {
  const distances = new Map([[target, 0]]);
  for (const [cell, distance] of distances) {
    for (const offset of world.offsets) {
      const next = cell + offset;
      if (world.isFloor(next) && !avoid.includes(next) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Where the safe move that gets nearest leads or, without `distances`, a random one. `NOWHERE` if none is safe. */
function greedyStep(world: World, from: Spot, random: Random, distances?: Map<number, number>): Spot {
  let best = NOWHERE;
  let least = Infinity;
  for (const move of MOVES) {
    const next = world.safelyAfter(from, move);
    if (next === NOWHERE) continue;
    // The random fraction breaks ties.
    const distance = (distances?.get(cellOf(next)) ?? 0) + random.next();
    if (distance >= least) continue;
    least = distance;
    best = next;
  }
  return best;
}

/** A bot that never steps into a capture, and mostly heads for the key, then the exit. */
function* greedyWinRate(world: World, par: number, tries: number, avoid: number[]): Job<number> {
  const random = new Random(0);
  const key = world.tiles.indexOf('K');
  const toExit = distancesTo(world, world.exit, avoid);
  const toKey = key < 0 ? toExit : distancesTo(world, key, avoid);
  let wins = 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    let spot = world.start;
    for (let turn = 0; turn < par * BOT_PAR_FACTOR && spot !== NOWHERE && cellOf(spot) !== world.exit; turn++) {
      const toGoal = hasKey(spot) ? toExit : toKey;
      const wanders = random.next() < BOT_RANDOMNESS;
      spot = greedyStep(world, spot, random, wanders ? undefined : toGoal);
    }
    if (cellOf(spot) === world.exit) wins++;
    if ((attempt + 1) % BOT_TRIES_PER_YIELD === 0) yield attempt / tries;
  }
  return wins / tries;
}

/** The better of two bots: one that plans round the guards that stand still, and one that ignores them. */
export function* botWinRate(world: World, par: number, tries = BOT_TRIES): Job<number> {
  const posts = world.level.guards.filter(({ type }) => type !== 'patrolling').map((guard) => world.cellAt(guard));
  return Math.max(yield* greedyWinRate(world, par, tries, posts), yield* greedyWinRate(world, par, tries, []));
}

/** The indexes of the guards that make no difference to par. */
export function* idleGuardsOf(level: NinjaLevel, par: number | null): Job<number[]> {
  const idle: number[] = [];
  for (const i of level.guards.keys()) {
    const win = yield* winOf({ ...level, guards: level.guards.toSpliced(i, 1) });
    if ((win?.moves.length ?? null) === par) idle.push(i);
  }
  return idle;
}

export function* measure(level: NinjaLevel): Job<LevelQuality> {
  const world = new World(level);
  const win = yield* winOf(level);
  const par = win?.moves.length ?? null;
  const figures = {
    par,
    unguardedPar: (yield* winOf({ ...level, guards: [] }))?.moves.length ?? null,
    idleGuards: yield* idleGuardsOf(level, par),
    unused: win ? unusedBy(win, world) : [],
    freshness: win ? freshTurns(win) / win.moves.length : 0,
    cycle: world.cycle,
    botWinRate: yield* botWinRate(world, par ?? 0),
  };
  const ok =
    par !== null &&
    par >= leastPar(figures.unguardedPar ?? Infinity) &&
    !figures.idleGuards.length &&
    !figures.unused.length &&
    figures.freshness >= MIN_FRESHNESS &&
    figures.cycle <= MAX_CYCLE_TURNS &&
    figures.botWinRate <= MAX_BOT_WIN_RATE;
  return { ok, ...figures };
}
