import type { Job } from '../../../core/job.js';
import type { Difficulty } from '../../../core/options.js';
import { deriveSeed, Random, type Seed } from '../../../core/random.js';
import { clockwise, DIRECTIONS, LETTERS } from './directions.js';
import { GUARD_TYPES, misplacement } from './level.js';
import { botWinRate, freshTurns, idleGuardsOf, leastPar } from './quality.js';
import { drawMap } from './scenery.js';
import { search, type Win } from './solver.js';
import { cellOf, isPulled } from './spot.js';
import type { GuardSpec, NinjaLevel } from './types.js';
import { World } from './World.js';

/** The map's side, the range of guards and of par, and the tiles of the mechanics that a level may have. */
const PLANS = {
  easy: { side: 7, minGuards: 2, maxGuards: 5, minPar: 15, maxPar: 22, extras: ['', '', '1'] },
  medium: { side: 9, minGuards: 4, maxGuards: 6, minPar: 24, maxPar: 34, extras: ['', '1', 'K'] },
  hard: { side: 10, minGuards: 6, maxGuards: 9, minPar: 38, maxPar: 56, extras: ['1', 'K', '1K'] },
};
type Plan = (typeof PLANS)[Difficulty];

/** A generated level has at most one lever. */
const LEVER = 1;
const LEVER_TILE = '1';
/** One guard in this many is wired to it. */
const LEVER_ODDS = 3;
/** Every period divides 12, which keeps the guards' joint cycle short. */
const BLINK_PERIODS = [2, 3, 4, 4, 6];
const PATROL_PHASES = 4;
/** How far a new guard may stand from the cell that it faces. */
const MAX_GUARD_DISTANCE = 3;

/** Changes to the guards before a map is given up. */
const TRIES = 400;
/** A map is given up at once unless the par to aim for is more than this many moves under the longest. */
const PAR_HEADROOM = 3;
/** What the search takes off a level's par, in moves: for each turn of padding, and for a lever that is not pulled. */
const PADDING_PENALTY = 3;
const UNPULLED_PENALTY = 6;
/** The most merit that one change may lose, in moves. */
const TEMPERATURE = 2;

/** These are well inside the standard in quality.ts, so that the bot's luck cannot decide. */
const MIN_FRESHNESS = 0.8;
const MAX_BOT_WIN_RATE = 0.015;
/** A short trial, which spares the full one for a level that the bot wins at once. */
const QUICK_BOT_TRIES = 15;

/** How long a search will take is not known, so progress reads one half after this many steps and never reaches 1. */
const HALFWAY_STEPS = 1000;

const hasLever = (world: World) => world.tiles.includes(LEVER_TILE);

/** How many fresh turns a win is short of. */
const paddingOf = (win: Win): number => Math.max(0, win.moves.length * MIN_FRESHNESS - freshTurns(win));

/** A guard that faces a cell of the win, since no other could lengthen it. */
function guardAgainst({ spots }: Win, world: World, random: Random): GuardSpec {
  const type = random.pick(GUARD_TYPES);
  const way = random.below(DIRECTIONS.length);
  const ahead = LETTERS[way];
  const aside = LETTERS[clockwise(way)];
  const routes = [ahead.repeat(2), ahead.repeat(3), ahead.repeat(2) + aside, ahead.repeat(3) + aside.repeat(3)];
  const period = random.pick(BLINK_PERIODS);
  // The fields of every type are drawn, and the order of the draws is part of the generator's version.
  const fieldsByType = {
    static: { facing: DIRECTIONS[way] },
    rotating: { facing: random.pick(DIRECTIONS), turn: random.pick(['left', 'right']) },
    blinking: { period, on: period - 1 - random.below(Math.floor(period / 2)), phase: random.below(period) },
    patrolling: { route: random.pick(routes), phase: random.below(PATROL_PHASES) },
  };
  const faced = cellOf(random.pick(spots));
  const distance = 1 + random.below(MAX_GUARD_DISTANCE);
  const position = world.positionOf(faced - world.offsets[way] * distance);
  const wiring = hasLever(world) && random.below(LEVER_ODDS) === 0 ? { lever: LEVER } : {};
  return { type, ...position, ...fieldsByType[type], ...wiring } as GuardSpec;
}

/** Drops them one at a time, since two idle guards may each be covering for the other. */
function* withoutIdleGuards(level: NinjaLevel, par: number): Job<NinjaLevel> {
  for (;;) {
    const idle = yield* idleGuardsOf(level, par);
    if (!idle.length) return level;
    level = { ...level, guards: level.guards.toSpliced(idle[0], 1) };
  }
}

/** A lever that the win only happens to cross is no puzzle. */
function* needsLever(level: NinjaLevel, par: number): Job<boolean> {
  const map = level.map.map((row) => row.replace(LEVER_TILE, '.'));
  const win = yield* search(new World({ ...level, map }));
  return !win || win.moves.length > par;
}

function* meetsStandard(level: NinjaLevel, par: number, plan: Plan): Job<boolean> {
  if (level.guards.length < plan.minGuards) return false;
  const world = new World(level);
  const win = yield* search(world);
  if (paddingOf(win!) > 0) return false;
  if (hasLever(world) && !(yield* needsLever(level, par))) return false;
  if ((yield* botWinRate(world, par, QUICK_BOT_TRIES)) > 0) return false;
  return (yield* botWinRate(world, par)) <= MAX_BOT_WIN_RATE;
}

function penaltyOf(win: Win, world: World): number {
  const unpulled = hasLever(world) && !win.spots.some((spot) => isPulled(spot, LEVER));
  return PADDING_PENALTY * paddingOf(win) + (unpulled ? UNPULLED_PENALTY : 0);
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
    const found = yield* search(tried);
    if (!found || found.moves.length > plan.maxPar) continue;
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

/** The nth level of an endless run. */
export function* generated(seed: Seed, difficulty: Difficulty, number: number): Job<NinjaLevel> {
  const random = new Random(deriveSeed(seed, number));
  const plan = PLANS[difficulty];
  const extras = random.pick(plan.extras);
  let steps = 0;
  for (;;) {
    const map = drawMap(random, plan.side, extras);
    const job = placeGuards(random, { name: `Night ${number}`, map, guards: [] }, plan);
    let step = job.next();
    while (!step.done) {
      steps++;
      yield steps / (steps + HALFWAY_STEPS);
      step = job.next();
    }
    if (step.value) return step.value;
  }
}
