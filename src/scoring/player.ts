import { own } from '../core/json.js';
import { put } from './copying.js';
import { num } from './values.js';

export interface BreakdownRow {
  count: number;
  /** Points before multipliers. */
  amount: number;
  awarded: number;
}

/** Plain JSON, which the kit's functions change in place. */
export interface Player {
  name: string;
  total: number;
  combo: number;
  bestCombo: number;
  /** The game time, in seconds, after which the combo times out. */
  deadline: number;
  /** Points by reason. Bonuses are not in it. */
  breakdown: Record<string, BreakdownRow>;
  bonuses: { label: string; value: number }[];
}

/** A usable number of points: never negative, and never so large that sums stop being finite. */
export const points = (value: unknown): number => Math.min(Math.max(0, num(value, 0)), Number.MAX_SAFE_INTEGER);

export const newPlayer = (name?: string | null): Player => ({
  name: String(name ?? ''),
  total: 0,
  combo: 0,
  bestCombo: 0,
  deadline: 0,
  breakdown: {},
  bonuses: [],
});

/** Counts an award in the breakdown, under `other` if it has no reason. The total stays as it is. */
export function note(player: Player, reason: string | null | undefined, amount: number, awarded: number): void {
  const key = reason || 'other';
  const row = own(player.breakdown, key) ?? put(player.breakdown, key, { count: 0, amount: 0, awarded: 0 });
  row.count++;
  row.amount += points(amount);
  row.awarded += points(awarded);
}
