import { isObject, isWhole, type Fields } from '../core/json.js';
import { deepCopy } from './copying.js';
import { num } from './values.js';

export interface RemoteConfig {
  /** Tokens gained each second. */
  rate: number;
  /** Tokens in a full bucket. */
  burst: number;
  /** The largest amount that one message may claim. */
  maxAmount: number;
}

export interface ScoringConfig {
  /** Seconds that a combo lives after a hit. */
  window: number;
  /** The rising combo counts at which x2, x3 and so on start. */
  steps: number[];
  maxMultiplier: number;
  /** A timeout ends the combo (`reset`) or costs it one multiplier (`step`). */
  decay: 'reset' | 'step';
  /** An award of this much or more is `big`. */
  big: number;
  remote: RemoteConfig;
}

export type ScoringOptions = Partial<Omit<ScoringConfig, 'steps' | 'remote'>> & {
  steps?: readonly number[];
  remote?: Partial<RemoteConfig>;
};

const DEFAULTS = {
  window: 3,
  steps: [3, 6, 10, 15],
  maxMultiplier: 5,
  big: 500,
  remote: { rate: 10, burst: 20, maxAmount: 1000 },
};

const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});

function atLeast(least: number, value: unknown, fallback: number): number {
  const given = num(value, -Infinity);
  return given >= least ? given : fallback;
}

function positive(value: unknown, fallback: number): number {
  const given = num(value, 0);
  return given > 0 ? given : fallback;
}

/** Whether this is a list of whole numbers from 1 up, each above the last. */
function isRising(steps: unknown): steps is number[] {
  if (!Array.isArray(steps)) return false;
  let previous = 0;
  for (const step of steps) {
    if (!isWhole(step, previous + 1, Infinity)) return false;
    previous = step;
  }
  return true;
}

/** A full config. Unknown keys are kept, and a bad value gives way to its default. */
export function config<Extra extends object = object>(
  options?: (ScoringOptions & Extra) | null,
): ScoringConfig & Extra {
  const given = fieldsOf(deepCopy(options));
  const remote = fieldsOf(given.remote);
  return {
    ...given,
    window: positive(given.window, DEFAULTS.window),
    steps: isRising(given.steps) ? given.steps : [...DEFAULTS.steps],
    maxMultiplier: Math.floor(atLeast(1, given.maxMultiplier, DEFAULTS.maxMultiplier)),
    decay: given.decay === 'step' ? 'step' : 'reset',
    big: atLeast(0, given.big, DEFAULTS.big),
    remote: {
      ...remote,
      rate: positive(remote.rate, DEFAULTS.remote.rate),
      burst: atLeast(1, remote.burst, DEFAULTS.remote.burst),
      maxAmount: atLeast(0, remote.maxAmount, DEFAULTS.remote.maxAmount),
    },
  } as ScoringConfig & Extra;
}
