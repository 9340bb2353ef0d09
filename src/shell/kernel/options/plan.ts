import type { Fields } from '../../../core/json.js';
import type { GameTypes } from '../../../core/types.js';
import type { GameBasics } from '../game.js';
import { fingerprint, tableOf, type RunInfo } from './runInfo.js';
import { freshId, freshNumber } from './seeds.js';

/** A run that is about to be generated. */
export interface Plan<G extends GameTypes> {
  options: G['options'];
  info: RunInfo;
  /** Whether these options give the same puzzle again, so that each start at it is counted. */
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

type Planned<G extends GameTypes> = Pick<GameBasics<G>, 'rules' | 'ignoredOptions' | 'startingPoints'>;

/** The plan for these very options, which suits no host. With `seeded`, somebody has asked for their seed. */
export function planOn<G extends GameTypes>(game: Planned<G>, options: G['options'], seeded = true): Plan<G> {
  const ignored = ['practice', ...(game.ignoredOptions?.(options) ?? [])];
  const ignoresSeed = ignored.includes('seed');
  const info = {
    id: freshId(),
    seed: options.seed,
    daily: false,
    ...((options as Fields).practice === true && { practice: true }),
    attempt: 1,
    table: tableOf(game.rules, options, seeded && !ignoresSeed ? [] : ['seed']),
    puzzle: tableOf(game.rules, options, ignored),
    host: '',
  };
  return { options, info, repeatable: seeded || ignoresSeed };
}

/** Throws an `InputError` if the options do not go together. */
export function planRun<G extends GameTypes>(
  game: Planned<G>,
  { choices, inputs: fixed, overrides, daily }: Request,
  complete: (requested: Fields) => G['options'] = game.rules.options,
): Plan<G> {
  const merged = { ...choices, ...fixed, ...overrides };
  const options = complete({ ...merged, seed: merged.seed ?? freshNumber() });
  const plan = planOn(game, options, merged.seed !== undefined);
  // A run in which the player has overruled one of the host's inputs no longer suits that host.
  const asPlayed = (name: string) => [name, game.startingPoints?.includes(name) ? fixed[name] : merged[name]];
  const host = fingerprint(Object.fromEntries(Object.keys(fixed).map(asPlayed)));
  const ofDay = daily && options.seed === fixed.seed && { daily: true, ...(daily.late && { late: true }) };
  return { ...plan, info: { ...plan.info, ...ofDay, host, origin: fingerprint(fixed) } };
}

/** A plan with the options that a gate has given. A daily stays known by its date, for the streak. */
export function withOptions<G extends GameTypes>(game: Planned<G>, { info }: Plan<G>, options: G['options']): Plan<G> {
  const { seed, table, puzzle } = planOn(game, options).info;
  return { options, info: info.daily ? info : { ...info, seed, table, puzzle }, repeatable: true };
}

/** What a run is known by when it goes on after its end has been told. It counts as it did. */
export const continuationOf = (info: RunInfo): RunInfo => ({
  ...info,
  id: freshId(),
  continues: info.continues ?? info.id,
});
