import type { Fields } from '../../core/json.js';
import type { GameTypes, Rules } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { fingerprint, tableOf, type RunInfo } from '../storage/runInfo.js';
import { freshId, freshNumber } from './seeds.js';

/** A run that is about to be generated. */
export interface Plan<G extends GameTypes> {
  options: G['options'];
  info: RunInfo;
  /** Whether these options give the same puzzle again, so that a later try is a second attempt. */
  repeatable: boolean;
}

/** Who has asked for what, from the weakest to the strongest. */
export interface Request {
  /** The player's, from the start screen. */
  choices: Fields;
  /** The host's inputs that define a run, with a daily seed as its date. */
  inputs: Fields;
  /** The player's, for this run. */
  overrides: Fields;
  /** Whether the seed is a daily one, and whether its day has passed. */
  daily?: { late: boolean };
}

type PlanHooks<G extends GameTypes> = Pick<
  GameHooks<G>,
  'rules' | 'completeOptions' | 'ignoresSeed' | 'startingPoints'
>;

/** What a run is known by that comes from elsewhere, and suits no host. */
export function foreignInfo<G extends GameTypes>(rules: Rules<G>, options: G['options']): RunInfo {
  return {
    id: freshId(),
    seed: options.seed,
    daily: false,
    attempt: 1,
    table: tableOf(rules, options, true),
    host: '',
  };
}

/** Throws an `InputError` if the options do not go together. */
export function planRun<G extends GameTypes>(hooks: PlanHooks<G>, request: Request): Plan<G> {
  const { choices, inputs: fixed, overrides } = request;
  const merged = { ...choices, ...fixed, ...overrides };
  const seeded = merged.seed !== undefined;
  const requested = { ...merged, seed: merged.seed ?? freshNumber() };
  const options = hooks.completeOptions?.(requested) ?? hooks.rules.options(requested);
  const seedIsIgnored = !!hooks.ignoresSeed?.(options);

  // A run in which the player has overruled one of the host's inputs no longer suits that host.
  const asPlayed = (name: string) => [name, hooks.startingPoints?.includes(name) ? fixed[name] : merged[name]];
  const daily = options.seed === fixed.seed ? request.daily : undefined;
  const info = {
    id: freshId(),
    seed: options.seed,
    daily: !!daily,
    ...(daily?.late && { late: true }),
    attempt: 1,
    table: tableOf(hooks.rules, options, seeded && !seedIsIgnored),
    host: fingerprint(Object.fromEntries(Object.keys(fixed).map(asPlayed))),
    origin: fingerprint(fixed),
  };
  return { options, info, repeatable: seeded || seedIsIgnored };
}
