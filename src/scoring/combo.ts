import { clamp } from '../core/math.js';
import type { ScoringConfig } from './config.js';
import { multiplierFor, threshold } from './multipliers.js';
import type { Player } from './player.js';
import { num } from './values.js';

export interface ComboBreak {
  kind: 'break';
  reason: string;
  timeout: boolean;
  /** The combo count before the break. */
  from: number;
  /** The combo count and the multiplier that are left. */
  combo: number;
  multiplier: number;
}

const overdue = (player: Player, now: number) => player.combo > 0 && num(now, -Infinity) > player.deadline;

/**
 * Ends the combo, or `null` if there is none. A timeout under `step` decay drops one multiplier instead, and one more
 * for each further window that has passed by `now`.
 */
export function doBreak(
  cfg: ScoringConfig,
  player: Player,
  now: number,
  reason: string,
  timeout: boolean,
): ComboBreak | null {
  const from = player.combo;
  if (!from) return null;
  do {
    player.combo = timeout && cfg.decay === 'step' ? threshold(cfg, multiplierFor(cfg, player.combo) - 1) : 0;
    // From the old deadline and not from `now`, so that the moment of the call changes nothing.
    if (player.combo) player.deadline += cfg.window;
  } while (overdue(player, now));
  return { kind: 'break', reason, timeout, from, combo: player.combo, multiplier: multiplierFor(cfg, player.combo) };
}

/** Times the combo out; `null` while it lives. How often it is called never changes the player. */
export const tick = (cfg: ScoringConfig, player: Player, now: number): ComboBreak | null =>
  overdue(player, now) ? doBreak(cfg, player, now, 'timeout', true) : null;

/** Seconds until the combo's next timeout; 0 without a combo. */
export function windowLeft(cfg: ScoringConfig, player: Player, now: number): number {
  const ahead = { ...player };
  tick(cfg, ahead, now);
  return ahead.combo ? clamp(num(ahead.deadline - now, 0), 0, cfg.window) : 0;
}

/** Ends the combo because the game says so. One that had already run out is reported as the timeout that it was. */
export function breakCombo(cfg: ScoringConfig, player: Player, now: number, reason?: string | null): ComboBreak | null {
  const timedOut = tick(cfg, player, now);
  return doBreak(cfg, player, now, reason || 'break', false) ?? timedOut;
}
