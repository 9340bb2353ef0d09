import { tick, type ComboBreak } from './combo.js';
import type { ScoringConfig } from './config.js';
import { multiplierFor } from './multipliers.js';
import { note, points, type Player } from './player.js';
import { num } from './values.js';

export interface AddOptions {
  /** `false`: not a hit, so the combo neither grows nor gets a fresh window. */
  combo?: boolean;
  /** Whether the multiplier applies. By default it does to hits alone. */
  multiply?: boolean;
  /** The row of the breakdown. */
  reason?: string;
}

export interface Added {
  kind: 'add';
  amount: number;
  awarded: number;
  /** The multiplier that was applied. */
  multiplier: number;
  combo: number;
  /** This hit reached a higher multiplier. */
  stepUp: boolean;
  /** The timeout that came first, if there was one. */
  broke: ComboBreak | null;
  total: number;
  big: boolean;
}

export interface Bonus {
  kind: 'bonus';
  label: string;
  amount: number;
  awarded: number;
  total: number;
  big: boolean;
}

/** The whole number of points that an amount is worth at a multiplier. */
export const award = (_cfg: ScoringConfig, amount: number, multiplier: number): number =>
  Math.round(points(points(amount) * points(num(multiplier, 1))));

/** Times the combo out, counts the hit, then multiplies and adds the points. */
export function add(
  cfg: ScoringConfig,
  player: Player,
  amount: number,
  now: number,
  options?: AddOptions | null,
): Added {
  const broke = tick(cfg, player, now);
  const hit = options?.combo !== false;
  const before = multiplierFor(cfg, player.combo);
  if (hit) {
    const deadline = num(now + cfg.window, player.deadline);
    // A clock that runs backwards takes no time from a live combo.
    player.deadline = player.combo ? Math.max(player.deadline, deadline) : deadline;
    player.combo++;
    player.bestCombo = Math.max(player.bestCombo, player.combo);
  }
  const earned = multiplierFor(cfg, player.combo);
  const multiplier = (options?.multiply ?? hit) ? earned : 1;
  const awarded = award(cfg, amount, multiplier);
  note(player, options?.reason, amount, awarded);
  player.total = points(player.total + awarded);
  return {
    kind: 'add',
    amount: points(amount),
    awarded,
    multiplier,
    combo: player.combo,
    stepUp: earned > before,
    broke,
    total: player.total,
    big: awarded >= cfg.big,
  };
}

/** Adds named points that are never multiplied, leave the combo alone and are listed on their own. */
export function bonus(cfg: ScoringConfig, player: Player, label: string, value: number): Bonus {
  const awarded = award(cfg, value, 1);
  player.bonuses.push({ label, value: awarded });
  player.total = points(player.total + awarded);
  return { kind: 'bonus', label, amount: points(value), awarded, total: player.total, big: awarded >= cfg.big };
}
