// What both generators do with guards. A change here changes the levels of every seed.
import type { Job } from '../../../../core/job.js';
import type { Random } from '../../../../core/random.js';
import { botWinRate } from '../bot.js';
import { clockwise, DIRECTIONS, LETTERS } from '../directions.js';
import { freshTurns, isIdle } from '../quality.js';
import type { Win } from '../solver.js';
import { cellOf } from '../spot.js';
import type { GuardSpec, NinjaLevel } from '../types.js';
import type { World } from '../World.js';

const GUARD_TYPES = ['static', 'rotating', 'blinking', 'patrolling'] as const;
/** A generated level has at most one lever. */
export const LEVER = 1;
const LEVER_TILE = '1';
/** One guard in this many is wired to it. */
const LEVER_ODDS = 3;
/** Every period divides 12, which keeps the guards' joint cycle short. */
const BLINK_PERIODS = [2, 3, 4, 4, 6];
const PATROL_PHASES = 4;
/** How far a new guard may stand from the cell that it faces. */
const MAX_GUARD_DISTANCE = 3;

/** These are well inside the standard in quality.ts, so that the bot's luck cannot decide. */
const MIN_FRESHNESS = 0.8;
const MAX_BOT_WIN_RATE = 0.015;
/** A short trial, which spares the full one for a level that the bot wins at once. */
const QUICK_BOT_TRIES = 15;

export const hasLever = (world: World) => world.tiles.includes(LEVER_TILE);

/** How many fresh turns a win is short of. */
export const paddingOf = (win: Win, world: World): number =>
  Math.max(0, win.moves.length * MIN_FRESHNESS - freshTurns(win, world));

/** A guard that faces a cell of the win, since no other could lengthen it. */
export function guardAgainst({ spots }: Win, world: World, random: Random): GuardSpec {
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
export function* withoutIdleGuards(level: NinjaLevel, par: number): Job<NinjaLevel> {
  for (const i of level.guards.keys()) {
    if (yield* isIdle(level, i, par))
      return yield* withoutIdleGuards({ ...level, guards: level.guards.toSpliced(i, 1) }, par);
  }
  return level;
}

export function* foilsBot(world: World, par: number, maxWinRate = MAX_BOT_WIN_RATE): Job<boolean> {
  if ((yield* botWinRate(world, par, { tries: QUICK_BOT_TRIES, enough: 0 })) > 0) return false;
  return (yield* botWinRate(world, par, { enough: maxWinRate })) <= maxWinRate;
}
