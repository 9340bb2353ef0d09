import type { Job } from '../../../core/job.js';
import type { Difficulty } from '../../../core/options.js';
import { deriveSeed, Random, type Seed } from '../../../core/random.js';
import { DIRECTIONS, LETTERS } from './directions.js';
import { GUARD_TYPES, misplacement } from './level.js';
import { botWinRate, freshTurns, idleGuardsOf, leastPar } from './quality.js';
import { drawMap } from './scenery.js';
import { search, type Win } from './solver.js';
import { cellOf, switchesOf } from './spot.js';
import type { GuardSpec, NinjaLevel } from './types.js';
import { World } from './World.js';

/** The map's side, the range of guards and of par, and the tiles of the mechanics that a level may have. */
const PLANS = {
  easy: { side: 7, guards: [2, 5], par: [15, 22], extras: ['', '', '1'] },
  medium: { side: 9, guards: [4, 6], par: [24, 34], extras: ['', '1', 'K'] },
  hard: { side: 10, guards: [6, 9], par: [38, 56], extras: ['1', 'K', '1K'] },
};
type Plan = (typeof PLANS)[Difficulty];

/** Changes to the guards before a map is given up. */
const TRIES = 400;

/** A guard that faces a cell of the win, since no other could lengthen it. Every period divides 12. */
function guardAgainst({ spots }: Win, world: World, random: Random): GuardSpec {
  const type = random.pick(GUARD_TYPES);
  const way = random.below(4);
  const facing = DIRECTIONS[way];
  const [ahead, aside] = [LETTERS[way], LETTERS[(way + 1) % 4]];
  const period = random.pick([2, 3, 4, 4, 6]);
  const own = {
    static: { facing },
    rotating: { facing: random.pick(DIRECTIONS), turn: random.pick(['left', 'right']) },
    blinking: { period, on: period - 1 - random.below(period >> 1), phase: random.below(period) },
    patrolling: {
      route: random.pick([ahead.repeat(2), ahead.repeat(3), ahead + ahead + aside, ahead.repeat(3) + aside.repeat(3)]),
      phase: random.below(4),
    },
  }[type];
  const cell = cellOf(random.pick(spots)) - world.offsets[way] * (1 + random.below(3));
  const linked = world.tiles.includes('1') && !random.below(3);
  return { type, ...world.positionOf(cell), ...own, ...(linked && { lever: 1 }) } as GuardSpec;
}

/** Drops the guards that make no difference, and returns the level if it then meets the rest of the standard. */
function* finished(level: NinjaLevel, par: number, plan: Plan): Job<NinjaLevel | undefined> {
  // One at a time, since two idle guards may each be covering for the other.
  for (let idle; (idle = yield* idleGuardsOf(level, par)).length;) {
    level = { ...level, guards: level.guards.toSpliced(idle[0], 1) };
  }
  const world = new World(level);
  if (level.guards.length < plan.guards[0] || isPadded((yield* search(world))!)) return undefined;
  if (world.tiles.includes('1')) {
    // A lever that the win only happens to cross is no puzzle.
    const without = yield* search(new World({ ...level, map: level.map.map((row) => row.replace('1', '.')) }));
    if (without && without.moves.length <= par) return undefined;
  }
  // A short trial first, then well inside the standard, so that the bot's luck cannot decide.
  return (yield* botWinRate(world, par, 15)) || (yield* botWinRate(world, par)) > 0.015 ? undefined : level;
}

const isPadded = (win: Win): boolean => freshTurns(win) < win.moves.length * 0.8;

/** Anneals guards on one map, towards a long win without padding that pulls the lever. */
function* placeGuards(random: Random, bare: NinjaLevel, plan: Plan): Job<NinjaLevel | undefined> {
  let world = new World(bare);
  let win = yield* search(world);
  const [shortest, longest] = plan.par;
  const goal = Math.max(shortest, leastPar(win?.moves.length ?? Infinity));
  let merit = -Infinity;
  for (let i = 0; win && goal < longest - 3 && i < TRIES; i++) {
    const guards = world.level.guards.toSpliced(random.below(plan.guards[1]), 1, guardAgainst(win, world, random));
    const tried = new World({ ...bare, guards });
    if (misplacement(tried) || tried.captor(tried.start) >= 0) continue;
    yield 0;
    const found: Win | null | undefined = yield* search(tried);
    if (!found || found.moves.length > longest) continue;
    const par = found.moves.length;
    const unpulled = world.tiles.includes('1') && !found.spots.some((spot) => switchesOf(spot) & 1);
    const faults = 3 * Math.max(0, par * 0.8 - freshTurns(found)) + 6 * +unpulled;
    if (par - faults < merit - 2 * random.next()) continue;
    const changed = par - faults !== merit;
    [world, win, merit] = [tried, found, par - faults];
    const level = changed && par >= goal && !faults && (yield* finished(world.level, par, plan));
    if (level) return level;
  }
  return undefined;
}

/** The nth level of an endless run. */
export function* generated(seed: Seed, difficulty: Difficulty, number: number): Job<NinjaLevel> {
  const random = new Random(deriveSeed(seed, number));
  const plan = PLANS[difficulty];
  const extras = random.pick(plan.extras);
  for (let steps = 0; ;) {
    const map = drawMap(random, plan.side, extras);
    const job = placeGuards(random, { name: `Night ${number}`, map, guards: [] }, plan);
    let step;
    // How long a search will take is not known, so the bar nears its end and never reaches it.
    while (!(step = job.next()).done) yield ++steps / (steps + 1000);
    if (step.value) return step.value;
  }
}
