import type { Fields } from '../core/json.js';
import type { RatingKind } from './rate.js';
import { num } from './values.js';

/**
 * New rows, best first, each with a `place`. Equal values share a place (1, 1, 3) and keep their order. Rows without
 * a usable value come last.
 */
export function rank<Row extends object>(
  rows: readonly Row[],
  kind?: RatingKind | null,
  field?: string | null,
): (Row & { place: number })[] {
  const badness = (row: Row) => {
    const value = num((row as Fields | null)?.[field ?? kind ?? 'score'], NaN);
    return num(kind !== 'time' ? -value : value < 0 ? NaN : value, Infinity);
  };
  let place = 0;
  return [...rows]
    .sort((a, b) => badness(a) - badness(b) || 0)
    .map((row, i, sorted) => {
      if (!i || badness(row) !== badness(sorted[i - 1])) place = i + 1;
      return { ...row, place };
    });
}
