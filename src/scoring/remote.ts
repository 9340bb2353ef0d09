import { clamp } from '../core/math.js';
import type { ScoringConfig } from './config.js';
import { num } from './values.js';

/** One sender's allowance, changed in place. `{}` is a full bucket. */
export interface Bucket {
  tokens?: number;
  /** The latest time that the bucket has seen, in seconds. */
  at?: number;
}

export type RemoteCheck =
  { ok: true; reason: null } | { ok: false; reason: 'bad-amount' | 'too-large' | 'rate-limited' };

/** Forgives rounding: 0.3 - 0.2 seconds at ten a second is a whole token. */
const ROUNDING_MARGIN = 1e-9;

/** Whether to believe a sender's claim of `amount`. Each call spends a token, so bad claims cannot come any faster. */
export function checkRemote(cfg: ScoringConfig, bucket: Bucket, amount: unknown, now: number): RemoteCheck {
  const { rate, burst, maxAmount } = cfg.remote;
  let tokens = num(bucket.tokens, burst);
  if (Number.isFinite(now)) {
    const last = num(bucket.at, now);
    bucket.at = Math.max(last, now);
    tokens += (bucket.at - last) * rate;
  }
  tokens = clamp(tokens, 0, burst);
  const allowed = tokens > 1 - ROUNDING_MARGIN;
  bucket.tokens = allowed ? Math.max(0, tokens - 1) : tokens;

  const claim = num(amount, -1);
  if (claim < 0) return { ok: false, reason: 'bad-amount' };
  if (claim > maxAmount) return { ok: false, reason: 'too-large' };
  return allowed ? { ok: true, reason: null } : { ok: false, reason: 'rate-limited' };
}
