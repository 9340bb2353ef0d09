import { checkRemote, config, type Bucket, type ScoringConfig } from '../../src/scoring/index.js';
import { deny } from './refusals.js';
import type { Allowance } from './types.js';

const MAX_SENDERS = 50_000;

/** A token bucket for each sender, in this process's memory. */
export class Limiter {
  readonly #config: ScoringConfig;
  /** The sender who was seen longest ago comes first. */
  readonly #buckets = new Map<string, Bucket>();

  constructor(allowance: Allowance) {
    this.#config = config({ remote: allowance });
  }

  /** Refuses a sender who has used up their allowance. */
  spend(sender: string, now: number): void {
    const bucket = this.#buckets.get(sender) ?? {};
    this.#buckets.delete(sender);
    this.#buckets.set(sender, bucket);
    if (this.#buckets.size > MAX_SENDERS) this.#buckets.delete(this.#buckets.keys().next().value!);

    if (checkRemote(this.#config, bucket, 0, now / 1000).ok) return;
    deny('rate-limited', { retryAfterSeconds: Math.ceil((1 - bucket.tokens!) / this.#config.remote.rate) });
  }
}
