import type { Job } from '../../../core/job.js';
import { Random } from '../../../core/random.js';
import { MOVES } from './directions.js';
import { winOf } from './level.js';
import type { Win } from './solver.js';
import { cellOf, crateOf, DOOR, KEY, leverBit, LEVERS, spotOf, switchesOf } from './spot.js';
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

const BOT_TRIES = 400;

/** The shortest win that the standard allows, given the shortest with no guards. */
export const leastPar = (unguarded: number): number => Math.max(Math.ceil(unguarded * 1.5), unguarded + 6);

/** How many turns of a win reach a new combination of position, crate and switches. */
export const freshTurns = ({ spots }: Win): number =>
  new Set(spots.map((spot) => spotOf(cellOf(spot), 0, crateOf(spot), switchesOf(spot)))).size - 1;

function unusedBy({ spots }: Win, { tiles, start }: World): string[] {
  const touched = spots.reduce((all, spot) => all | switchesOf(spot), 0);
  return [
    ...LEVERS.filter((lever) => !(touched & leverBit(lever))).map(String),
    touched & DOOR ? [] : 'K',
    spots.some((spot) => crateOf(spot) !== crateOf(start)) ? [] : 'C',
  ]
    .flat()
    .filter((tile) => tiles.includes(tile));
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

/** A bot that never steps into a capture and heads for the key, then the exit; a fifth of its moves are random. */
function* greedyWinRate(world: World, par: number, tries: number, avoid: number[]): Job<number> {
  const random = new Random(0);
  const key = world.tiles.indexOf('K');
  const [toKey, toExit] = [key < 0 ? world.exit : key, world.exit].map((target) => distancesTo(world, target, avoid));
  let wins = 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    let spot = world.start;
    for (let turn = 0; turn < par * 3 && spot && cellOf(spot) !== world.exit; turn++) {
      const distances = random.next() < 0.2 ? undefined : switchesOf(spot) & KEY ? toExit : toKey;
      const from = spot;
      let least = Infinity;
      spot = 0;
      for (const move of MOVES) {
        const next = world.safelyAfter(from, move);
        // The random fraction breaks ties.
        const distance = next ? (distances?.get(cellOf(next)) ?? 0) + random.next() : Infinity;
        if (distance >= least) continue;
        least = distance;
        spot = next;
      }
    }
    if (cellOf(spot) === world.exit) wins++;
    if (attempt % 20 === 19) yield attempt / tries;
  }
  return wins / tries;
}

/** The better of two bots: one that plans round the guards that stand still, and one that ignores them. */
export function* botWinRate(world: World, par: number, tries = BOT_TRIES): Job<number> {
  const posts = world.level.guards.flatMap((guard) => (guard.type === 'patrolling' ? [] : world.cellAt(guard)));
  return Math.max(yield* greedyWinRate(world, par, tries, posts), yield* greedyWinRate(world, par, tries, []));
}

/** The indexes of the guards that make no difference to par. */
export function* idleGuardsOf(level: NinjaLevel, par: number | null): Job<number[]> {
  const idle: number[] = [];
  for (const [i] of level.guards.entries()) {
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
    freshness: win ? freshTurns(win) / par! : 0,
    cycle: world.cycle,
    botWinRate: yield* botWinRate(world, par ?? 0),
  };
  const ok =
    par! >= leastPar(figures.unguardedPar ?? Infinity) &&
    !figures.idleGuards.length &&
    !figures.unused.length &&
    figures.freshness >= 0.75 &&
    figures.cycle <= 12 &&
    figures.botWinRate <= 0.05;
  return { ok, ...figures };
}
