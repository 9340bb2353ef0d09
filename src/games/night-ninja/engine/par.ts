import type { Job } from '../../../core/job.js';
import { fail, inLevel, tooLarge } from './refusals.js';
import { MAX_ARRANGEMENTS, MAX_POSITIONS, search, type Quest, type Win } from './solver.js';
import type { NinjaLevel } from './types.js';
import { World } from './World.js';

/** Enough for the longest list of levels, each with a carrot. */
const MAX_KEPT_PARS = 200;

/** A shortest win, or `null`. Refuses a level that is too large to search. */
export function* winOf(level: NinjaLevel, number = 0, quest?: Quest): Job<Win | null> {
  const world = new World(level);
  const win = yield* search(world, world.start, quest);
  if (win !== undefined) return win;
  const arrangements = world.props.size > 1 ? `, or ${MAX_ARRANGEMENTS} arrangements of the light` : '';
  return inLevel(level, number, () => tooLarge(`${MAX_POSITIONS} positions${arrangements}`));
}

/** The same levels are proved for the start screen and again for each run. */
const pars = new Map<string, number>();

/** The length of the shortest win, or with `carrot` of the shortest that takes it. Refuses a level that has none. */
export function* parOf(level: NinjaLevel, number = 0, carrot = false): Job<number> {
  const key = JSON.stringify([level, carrot]);
  const par = pars.get(key) ?? (yield* winOf(level, number, { carrot }))?.moves.length;
  const problem = carrot ? 'has a carrot that no win can take' : 'cannot be won: no safe way leads to the exit';
  if (par === undefined) return inLevel(level, number, () => fail(problem));
  if (pars.size > MAX_KEPT_PARS) pars.clear();
  pars.set(key, par);
  return par;
}
