import { isObject, isWhole, type Fields } from '../core/json.js';
import { deepCopy, num } from './values.js';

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

const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});
const atLeast = (least: number, value: unknown, fallback: number) => (num(value, -1) >= least ? +value! : fallback);
const positive = (value: unknown, fallback: number) => atLeast(0, value, 0) || fallback;

/** A full config. Unknown keys are kept, and a bad value gives way to its default. */
export function config<Extra extends object = object>(
  options?: (ScoringOptions & Extra) | null,
): ScoringConfig & Extra {
  const given = fieldsOf(deepCopy(options));
  const { steps } = given;
  const remote = fieldsOf(given.remote);
  const rising =
    Array.isArray(steps) && [...steps].every((step, i) => isWhole(step, i ? steps[i - 1] + 1 : 1, Infinity));
  return {
    ...given,
    window: positive(given.window, 3),
    steps: rising ? steps : [3, 6, 10, 15],
    maxMultiplier: Math.floor(atLeast(1, given.maxMultiplier, 5)),
    decay: given.decay === 'step' ? 'step' : 'reset',
    big: atLeast(0, given.big, 500),
    remote: {
      ...remote,
      rate: positive(remote.rate, 10),
      burst: atLeast(1, remote.burst, 20),
      maxAmount: atLeast(0, remote.maxAmount, 1000),
    },
  } as ScoringConfig & Extra;
}
