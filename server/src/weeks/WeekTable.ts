// A week's table as plain data. It names no player, and stays small however many have played.
import { WEEKDAYS } from '../../../src/core/calendar.js';

const POINTS_FOR_PLAYING = 10;
const POINTS_FOR_FIRST = 90;
const COUNTED_DAYS = 5;
/** How far down a week can be paged. A player who is lower still has their own place and neighbours. */
export const LISTED_ROWS = 10_000;

/** One of a day's rows. */
export interface Result {
  id: number;
  day_id: number;
  sort_key: string;
}

export interface WeekRow {
  /** Any one of the player's rows that week. Their name is found by it, for as long as it is shown. */
  scoreId: number;
  points: number;
  /** Each day's points, from Monday. */
  days: number[];
}

/** What a day pays for any result. */
export interface Scale {
  weekday: number;
  /** The newest row that was counted. */
  lastId: number;
  /** The best result that earned each number of points, from the most. */
  steps: { key: string; points: number }[];
}

export interface WeekTable {
  /** The best first: all down to `LISTED_ROWS`, and then a few of each total. */
  rows: WeekRow[];
  /** How many players have each total. */
  sizes: number[];
  /** By the day's id. */
  scales: Record<number, Scale>;
}

/** Playing earns some, and the rest go by the share of the day's players that one has matched or beaten. */
export const pointsFor = (place: number, players: number): number =>
  POINTS_FOR_PLAYING + Math.floor((POINTS_FOR_FIRST * (players - place + 1)) / players);

export const emptyRow = (scoreId: number): WeekRow => ({ scoreId, points: 0, days: WEEKDAYS.map(() => 0) });

export function totalOf(days: number[]): number {
  const best = days.toSorted((a, b) => b - a).slice(0, COUNTED_DAYS);
  return best.reduce((sum, points) => sum + points, 0);
}

export const countAbove = ({ sizes }: WeekTable, points: number): number =>
  sizes.slice(points + 1).reduce((sum, size) => sum + size, 0);

/** The row that one player's results make; nothing if they have none. A day's points from several boards add up. */
function rowOf(results: Result[], scales: WeekTable['scales']): WeekRow | undefined {
  if (!results.length) return undefined;
  const row = emptyRow(results[0].id);
  for (const { day_id, sort_key } of results) {
    const { weekday, steps } = scales[day_id];
    row.days[weekday] += steps.findLast(({ key }) => key <= sort_key)?.points ?? pointsFor(1, 1);
  }
  return { ...row, points: totalOf(row.days) };
}

export function without(table: WeekTable, gone: WeekRow[]): WeekTable {
  const sizes = [...table.sizes];
  for (const { points } of gone) sizes[points] = Math.max(0, sizes[points] - 1);
  return { ...table, sizes, rows: table.rows.filter((row) => !gone.includes(row)) };
}

/** The table with one player's row as their `results` make it now, which may be newer than the rest of it. */
export function withOwnRow(table: WeekTable, results: Result[]): { table: WeekTable; own?: WeekRow } {
  const { scales } = table;
  const own = rowOf(results, scales);
  if (!own) return { table };
  const ids = results.map(({ id }) => id);
  const listed = table.rows.find(({ scoreId }) => ids.includes(scoreId));
  if (listed && `${listed.days}` === `${own.days}`) return { table, own: listed };

  const counted = results.filter(({ id, day_id }) => id <= scales[day_id].lastId);
  const before = listed ?? rowOf(counted, scales);
  const { rows, sizes } = without(table, before ? [before] : []);
  rows.splice(rows.findLastIndex(({ points }) => points >= own.points) + 1, 0, own);
  while (sizes.length <= own.points) sizes.push(0);
  sizes[own.points]++;
  return { table: { rows, sizes, scales }, own };
}
