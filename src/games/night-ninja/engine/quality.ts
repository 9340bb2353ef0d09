import type { Job } from '../../../core/job.js';
import { botWinRate } from './bot.js';
import { winOf } from './par.js';
import { mechanicsOf, uses, without } from './mechanics.js';
import { search, type Win } from './solver.js';
import { cellOf, crateOf, isDoorOpen, isPulled, LEVERS, spotOf, switchesOf, type Spot } from './spot.js';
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

/** The shortest win that the standard allows, given the shortest with no guards. */
export const leastPar = (unguarded: number): number =>
  Math.max(Math.ceil(unguarded * MIN_PAR_FACTOR), unguarded + MIN_EXTRA_MOVES);

/** How many turns of a win reach a new combination of position and of what the rabbit can change. */
export function freshTurns({ spots }: Win, world: World): number {
  const placeOf = (spot: Spot) => {
    const timeless = spotOf(cellOf(spot), 0, crateOf(spot), switchesOf(spot));
    const props = world.props.of(spot);
    return world.props.attach(timeless, props.noise ? { ...props, noise: 0, noiseTurns: 0 } : props);
  };
  return new Set(spots.map(placeOf)).size - 1;
}

function unusedBy({ spots }: Win, { tiles, start }: World): string[] {
  const unused = LEVERS.filter((lever) => !spots.some((spot) => isPulled(spot, lever))).map(String);
  if (!spots.some(isDoorOpen)) unused.push('K');
  if (spots.every((spot) => crateOf(spot) === crateOf(start))) unused.push('C');
  return unused.filter((tile) => tiles.includes(tile));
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
