import type { Fields } from '../../core/json.js';
import type { GameTypes, Rules } from '../../core/types.js';
import { tableOf, type RunInfo } from '../storage/runInfo.js';
import { waitFor, type Task } from '../time/Slicer.js';
import type { Plan } from './plan.js';

/** Resolves to all the options of the run that is about to start, or to nothing for the game's own. */
export type BeforeStart = () => Promise<Record<string, unknown> | undefined>;

/** Whether a run is a daily that `beforeStart` gave a seed other than its date. Only the server may hand that out. */
export const hasSecretSeed = (info: RunInfo, seed: unknown): boolean => info.daily && seed !== info.seed;

/** Plans a run, with the options that `beforeStart` gives. A past day or the player's own puzzle is not asked about. */
export function* planWith<G extends GameTypes>(
  beforeStart: BeforeStart | undefined,
  rules: Rules<G>,
  next: { plan(overrides?: Fields): Plan<G> },
  overrides: Fields = {},
): Task<Plan<G>> {
  const own = next.plan(overrides);
  if (!beforeStart || own.info.late || 'seed' in overrides) return own;
  const given = yield* waitFor(Promise.resolve(beforeStart()));
  // The inputs, or the day, may have changed during the wait.
  const plan = next.plan(overrides);
  if (!given) return plan;
  const options = rules.options(given);
  // A daily stays known by its date, for the streak.
  const known = plan.info.daily ? {} : { seed: options.seed, table: tableOf(rules, options, true) };
  return { options, info: { ...plan.info, ...known }, repeatable: true };
}
