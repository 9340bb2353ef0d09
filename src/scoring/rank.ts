import type { Fields } from '../core/json.js';
import type { RatingKind } from './rate.js';
import { num } from './values.js';

/** Lower is better, and an unusable value is worst. */
function sortKey(given: unknown, kind?: RatingKind | null): number {
  const value = num(given, NaN);
  if (kind === 'time') return value >= 0 ? value : Infinity;
  return Number.isNaN(value) ? Infinity : -value;
}

/**
 * New rows, best first, each with a `place`. Equal values share a place (1, 1, 3) and keep their order. Rows without
 * a usable value come last.
 */
export function rank<Row extends object>(
  rows: readonly Row[],
  kind?: RatingKind | null,
  field?: string | null,
): (Row & { place: number })[] {
  const name = field ?? kind ?? 'score';
  const keyed = [...rows].map((row) => ({ row, key: sortKey((row as Fields | null)?.[name], kind) }));
  keyed.sort((a, b) => (a.key === b.key ? 0 : a.key - b.key));
  let place = 1;
  return keyed.map(({ row, key }, i) => {
    if (i > 0 && key !== keyed[i - 1].key) place = i + 1;
    return { ...row, place };
  });
}
