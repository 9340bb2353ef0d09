import type { Job } from '../../../core/job.js';
import type { Difficulty } from '../../../core/options.js';
import { deriveSeed, Random, type Seed } from '../../../core/random.js';
import { DIRECTIONS, LETTERS } from './directions.js';
import { GUARD_TYPES, misplacement } from './level.js';
import { botWinRate, freshTurns, idleGuardsOf, leastPar, measure, unusedBy } from './quality.js';
import { drawMap } from './scenery.js';
import { search } from './solver.js';
import type { GuardSpec, NinjaLevel } from './types.js';
import { World } from './World.js';

/** `extras` are the mechanics that levels take in turn. */
const PLANS = {
  easy: { side: 7, least: 3, most: 4, par: 16, extras: ['', '', '1'] },
  medium: { side: 8, least: 4, most: 6, par: 24, extras: ['', '1', 'K'] },
  hard: { side: 10, least: 6, most: 8, par: 36, extras: ['1', 'K', '1K'] },
};

/** Changes to the guards before a map is given up. */
const TRIES = 600;

/** Every period divides 12, which keeps the joint cycle within the standard. */
export function randomGuard(random: Random, { map }: NinjaLevel): GuardSpec {
  const type = random.pick(GUARD_TYPES);
  const way = random.below(4);
  const facing = DIRECTIONS[way];
  const [ahead, aside] = [LETTERS[way], LETTERS[(way + 1) % 4]];
  const period = random.pick([2, 3, 4, 4, 6]);
  const own = {
    static: { facing },
    rotating: { facing, turn: random.pick(['left', 'right']) },
    blinking: { period, on: period - 1 - random.below(period >> 1), phase: random.below(period) },
    patrolling: {
      route: random.pick([ahead.repeat(2), ahead.repeat(3), ahead + ahead + aside, ahead.repeat(3) + aside.repeat(3)]),
      phase: random.below(4),
    },
  }[type];
  const linked = map.some((row) => row.includes('1')) && !random.below(3);
  const [row, col] = [random.below(map.length), random.below(map[0].length)];
  return { type, row, col, ...own, ...(linked && { lever: 1 }) } as GuardSpec;
}

/** Anneals guards on one map, towards a long win without padding. Returns the first level that meets the standard. */
function* placeGuards(random: Random, bare: NinjaLevel, plan: (typeof PLANS)[Difficulty]): Job<NinjaLevel | undefined> {
  const unguarded = yield* search(new World(bare));
  const goal = Math.max(plan.par, leastPar(unguarded?.moves.length ?? Infinity));
  if (goal > plan.par * 1.25) return undefined;
  let level = bare;
  let merit = 0;
  for (let i = 0; i < TRIES; i++) {
    const guards = level.guards.toSpliced(random.below(plan.most), 1, randomGuard(random, bare));
    const world = new World({ ...bare, guards });
    if (misplacement(world) || world.captor(world.start) >= 0) continue;
    yield 0;
    const win = yield* search(world);
    if (!win) continue;
    const par = win.moves.length;
    const padding = Math.max(0, par * 0.8 - freshTurns(win));
    const unused = unusedBy(win, world).length;
    const next = Math.min(par, plan.par * 1.5) - 3 * padding - 4 * unused;
    if (next < merit - 2 * random.next() * (1 - i / TRIES)) continue;
    const changed = next !== merit;
    level = world.level;
    merit = next;
    if (!changed || par < goal || padding || unused) continue;
    // One at a time, since two idle guards may each be covering for the other.
    for (let idle; (idle = yield* idleGuardsOf(level, par)).length;) {
      level = { ...bare, guards: level.guards.toSpliced(idle[0], 1) };
    }
    if (level.guards.length < plan.least || (yield* botWinRate(new World(level), par, 40))) continue;
    const quality = yield* measure(level);
    // Well inside the standard, so that the bot's luck cannot decide.
    if (quality.ok && quality.botWinRate <= 0.015) return level;
  }
  return undefined;
}

/** The nth level of an endless run. */
export function* generated(seed: Seed, difficulty: Difficulty, number: number): Job<NinjaLevel> {
  const random = new Random(deriveSeed(seed, number));
  const plan = PLANS[difficulty];
  const extras = random.pick(plan.extras);
  for (let steps = 0; ;) {
    const job = placeGuards(
      random,
      { name: `Night ${number}`, map: drawMap(random, plan.side, extras), guards: [] },
      plan,
    );
    let step;
    // How long a search will take is not known, so the bar nears its end and never reaches it.
    while (!(step = job.next()).done) yield ++steps / (steps + 1000);
    if (step.value) return step.value;
  }
}
