import type { Job } from '../../../core/job.js';
import { Random } from '../../../core/random.js';
import { FLOOR, SLIDE } from './Grid.js';
import { winOf } from './par.js';
import { mechanicsOf, uses, without } from './mechanics.js';
import { search, type Win } from './solver.js';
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
import { PLANK } from './tiles.js';
import type { Mechanic, NinjaLevel } from './types.js';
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
  /** The mechanics that par does not depend on. */
  needless: Mechanic[];
  /** The length of the shortest win that takes the carrot; `null` if there is none. */
  carrotPar: number | null;
  /** The share of its turns that reach a new combination of position and of what the rabbit can change. */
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

/** How many turns of a win reach a new combination of position and of what the rabbit can change. */
export function freshTurns({ spots }: Win, world: World): number {
  const placeOf = (spot: Spot) => {
    const timeless = spotOf(cellOf(spot), 0, crateOf(spot), switchesOf(spot));
    return world.props.attach(timeless, { ...world.props.of(spot), noise: 0, noiseTurns: 0 });
  };
  return new Set(spots.map(placeOf)).size - 1;
}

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
      const ground = world.grid.ground[next];
      if ((ground === FLOOR || ground === SLIDE) && !avoid.includes(next) && !distances.has(next))
        distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Where the safe move that gets nearest leads or, without `distances`, a random one. `NOWHERE` if none is safe. */
function greedyStep(world: World, from: Spot, random: Random, distances?: Map<number, number>): Spot {
  let best = NOWHERE;
  let least = Infinity;
  const view = world.view(from);
  for (const move of world.movesAt(from)) {
    const next = world.after(from, move, view);
    if (next === NOWHERE || world.captor(next) >= 0) continue;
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
  const planks = [...world.tiles].flatMap((tile, cell) => (tile === PLANK ? cell : []));
  const charts = new Map<number, Map<number, number>>();
  function chartAt(spot: Spot): Map<number, number> {
    const goal = key < 0 || hasKey(spot) ? world.exit : key;
    const state = (planks.length ? world.props.of(spot).changed : 0) * world.tiles.length + goal;
    if (!charts.has(state)) {
      const holes = planks.filter((cell) => world.isChanged(cell, spot));
      charts.set(state, distancesTo(world, goal, [...avoid, ...holes]));
    }
    return charts.get(state)!;
  }
  let wins = 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    let spot = world.start;
    for (let turn = 0; turn < par * BOT_PAR_FACTOR && spot !== NOWHERE && cellOf(spot) !== world.exit; turn++) {
      const wanders = random.next() < BOT_RANDOMNESS;
      spot = greedyStep(world, spot, random, wanders ? undefined : chartAt(spot));
    }
    if (cellOf(spot) === world.exit) wins++;
    if ((attempt + 1) % BOT_TRIES_PER_YIELD === 0) yield attempt / tries;
  }
  return wins / tries;
}

/** The better of two bots: one that plans round the guards that stand still, and one that ignores them. */
export function* botWinRate(world: World, par: number, tries = BOT_TRIES): Job<number> {
  const posts = world.level.guards
    .filter(({ type }) => type !== 'patrolling' && type !== 'hound')
    .map((guard) => world.cellAt(guard));
  return Math.max(yield* greedyWinRate(world, par, tries, posts), yield* greedyWinRate(world, par, tries, []));
}

function* hasPar(level: NinjaLevel, par: number | null): Job<boolean> {
  const win = yield* winOf(level, 0, { maxMoves: par ?? Infinity });
  return (win?.moves.length ?? null) === par;
}

/** Whether the guard with this index makes no difference to par. */
export const isIdle = (level: NinjaLevel, index: number, par: number | null): Job<boolean> =>
  hasPar({ ...level, guards: level.guards.toSpliced(index, 1) }, par);

/** Whether par can be made without using a mechanic. */
export function* isAvoidable(mechanic: Mechanic, world: World, par: number): Job<boolean> {
  const forbids = (from: Spot, move: number, to: Spot) => uses(mechanic, world, from, move, to);
  return Boolean(yield* search(world, world.start, { maxMoves: par, forbids }));
}

/** Whether it is avoidable, or par is the same with plain ground in its place. */
export function* isNeedless(mechanic: Mechanic, world: World, par: number): Job<boolean> {
  if (yield* isAvoidable(mechanic, world, par)) return true;
  // An open doorway may well be on the way to where the key lay.
  return mechanic !== 'key' && (yield* hasPar(without(mechanic, world.level), par));
}

function* filter<Item>(items: Item[], test: (item: Item) => Job<boolean>): Job<Item[]> {
  const kept: Item[] = [];
  for (const item of items) if (yield* test(item)) kept.push(item);
  return kept;
}

export function* measure(level: NinjaLevel): Job<LevelQuality> {
  const world = new World(level);
  // The spots of a win belong to the world that was searched, so `winOf` is left only to name a limit.
  const win = (yield* search(world)) ?? (yield* winOf(level));
  const par = win?.moves.length ?? null;
  const withCarrot = world.carrot < 0 ? null : yield* winOf(level, 0, { carrot: true });
  const figures = {
    par,
    unguardedPar: (yield* winOf({ ...level, guards: [] }))?.moves.length ?? null,
    idleGuards: yield* filter([...level.guards.keys()], (index) => isIdle(level, index, par)),
    unused: win ? unusedBy(win, world) : [],
    needless: par ? yield* filter(mechanicsOf(level), (mechanic) => isNeedless(mechanic, world, par)) : [],
    carrotPar: withCarrot?.moves.length ?? null,
    freshness: win ? freshTurns(win, world) / win.moves.length : 0,
    cycle: world.cycle,
    botWinRate: yield* botWinRate(world, par ?? 0),
  };
  const ok =
    par !== null &&
    par >= leastPar(figures.unguardedPar ?? Infinity) &&
    !figures.idleGuards.length &&
    !figures.unused.length &&
    !figures.needless.length &&
    (world.carrot < 0 || (figures.carrotPar ?? 0) > par) &&
    figures.freshness >= MIN_FRESHNESS &&
    figures.cycle <= MAX_CYCLE_TURNS &&
    figures.botWinRate <= MAX_BOT_WIN_RATE;
  return { ok, ...figures };
}
