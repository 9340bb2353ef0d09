import { clamp } from '../core/math.js';
import type { ScoringConfig } from './config.js';
import { num } from './values.js';

export interface StepProgress {
  /** From 0 to 1; 1 at the top multiplier. */
  frac: number;
  /** The combo count of the next multiplier, or `null` at the top. */
  next: number | null;
}

/** The multiplier that the first of a config's `steps` starts. */
const FIRST_STEP_MULTIPLIER = 2;

/** The highest multiplier that a config can reach. */
export const topMultiplier = (cfg: ScoringConfig): number => Math.min(cfg.steps.length + 1, cfg.maxMultiplier);

/** The combo count at which a multiplier starts: 0 for x1, and the top's count for any above the top. */
export const threshold = (cfg: ScoringConfig, multiplier: number): number =>
  cfg.steps[Math.min(Math.floor(multiplier), topMultiplier(cfg)) - FIRST_STEP_MULTIPLIER] ?? 0;

/** The multiplier that a combo count earns. */
export const multiplierFor = (cfg: ScoringConfig, combo: number): number =>
  Math.min(1 + cfg.steps.filter((step) => combo >= step).length, cfg.maxMultiplier);

/** How far a combo count is on its way to the next multiplier. */
export function stepProgress(cfg: ScoringConfig, combo: number): StepProgress {
  const multiplier = multiplierFor(cfg, combo);
  if (multiplier >= topMultiplier(cfg)) return { frac: 1, next: null };
  const from = threshold(cfg, multiplier);
  const next = threshold(cfg, multiplier + 1);
  return { frac: clamp((num(combo, 0) - from) / (next - from), 0, 1), next };
}
