// Fills in all that the core asks of a game and that a simple one need not say.
import { refuse, show } from '../../core/InputError.js';
import { jobOf } from '../../core/job.js';
import { copyJson, isObject, type Fields, type Json } from '../../core/json.js';
import { readOptions } from '../../core/options.js';
import { engineSeed, Random } from '../../core/random.js';
import type { Advance, Rules as FullRules } from '../../core/types.js';
import type { AnyAction, AnyRules, KitTypes, Option, Rules } from './types.js';

const TAG = /^[a-z][a-z\d]*-[a-z\d-]+$/;
const REQUIRED = ['start', 'step', 'result'] as const;
/** A game with `advance` is reckoned to do one step of work for each frame. */
const FRAME_MS = 16;

const isAdvance = (action: AnyAction): action is Advance => action.kind === 'advance';

function checkShape(rules: unknown): void {
  if (!isObject(rules)) return refuse('rules', `${show(rules)} is not an object`);
  const { game, pack, unpack } = rules;
  if (typeof game !== 'string' || !TAG.test(game) || game.startsWith('game-')) {
    refuse('rules', `game ${show(game)} is not a tag; use small letters with a hyphen, and do not begin with "game-"`);
  }
  for (const name of REQUIRED) if (typeof rules[name] !== 'function') refuse('rules', `has no function ${name}`);
  if (!pack !== !unpack) refuse('rules', 'has only one of pack and unpack');
}

/** The fewest milliseconds, up to `ms`, after which a game has ended. It has after `ms`, and has not after 0. */
function timeOfEnd(hasEndedAfter: (ms: number) => boolean, ms: number): number {
  let [least, most] = [1, ms];
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if (hasEndedAfter(middle)) most = middle;
    else least = middle + 1;
  }
  return least;
}

/** Throws naming the fault, if these are not rules. */
export function fullRules<State, Action extends AnyAction, Options extends object>(
  rules: Rules<State, Action, Options>,
): FullRules<KitTypes<State, Action, Options>> {
  type G = KitTypes<State, Action, Options>;
  checkShape(rules);
  const { game, version = 1, timeBreaksTies } = rules;
  const declared = Object.entries<Option<unknown>>(rules.options ?? {});
  const inputs = { ...Object.fromEntries(declared.map(([name, { parse }]) => [name, parse])), seed: engineSeed };
  const defaults: Fields = Object.fromEntries(declared.map(([name, option]) => [name, option.default]));
  const options = (input: unknown) => ({ seed: 0, ...defaults, ...readOptions(inputs, input) }) as G['options'];
  const hasEnded = (state: State) => !!rules.result(state).outcome;

  function passTime({ state, ms: before }: G['sim'], ms: number): G['sim'] {
    if (!rules.advance) return { state, ms: before + ms };
    const next = rules.advance(state, ms);
    if (!hasEnded(next)) return { state: next, ms: before + ms };
    // Time past the end is dropped, or else a run's length would depend on the frame rate.
    const taken = timeOfEnd((part) => hasEnded(rules.advance!(state, part)), ms);
    return { state: rules.advance(state, taken), ms: before + taken };
  }

  function older(number: number): FullRules<G> | undefined {
    const found = rules.older?.find((earlier) => (earlier.version ?? 1) === number);
    return found && fullRules(found as AnyRules & typeof rules);
  }

  return {
    game,
    version,
    generator: 1,
    timeBreaksTies,
    olderRules: older,
    versionsOf: (definition) => ({ rules: isObject(definition) ? (definition.version as number) : undefined }),
    inputs,
    options,
    generate: (given) => jobOf(() => ({ version, options: given, start: rules.start(new Random(given.seed), given) })),
    optionsOf: (definition) => definition.options,
    validate(definition) {
      if (!isObject(definition) || !isObject(definition.start)) return refuse('start', 'is not a state');
      const start = definition.start as State;
      if (!Number.isFinite(rules.result(start).score)) refuse('start', 'has no score');
      return { version, options: options(definition.options), start };
    },
    start: ({ start }) => ({ state: copyJson(start), ms: 0 }),
    step(sim, action) {
      if (isAdvance(action)) return passTime(sim, action.ms);
      const next = rules.step(sim.state, action as Action) ?? 'unknown-action';
      return typeof next === 'string' ? next : { state: next, ms: sim.ms };
    },
    snapshot: ({ state }) => copyJson(state) as G['state'],
    clock: ({ ms }) => ms,
    ended: ({ state }) => hasEnded(state),
    summary({ state }) {
      const { outcome, score, stats = {}, assisted = false } = rules.result(state);
      return { outcome: outcome ?? 'abandoned', reason: outcome ?? 'quit', score, stats, assisted };
    },
    pack: (action) => rules.pack?.(action as Action) ?? [action as unknown as Json],
    unpack: (packed) => (typeof packed === 'string' ? rules.unpack?.(packed) : packed[0]) as Action,
    cost(action) {
      if (!isAdvance(action)) return rules.cost?.(action as Action) ?? 1;
      return rules.advance ? action.ms / FRAME_MS : 1;
    },
  };
}
