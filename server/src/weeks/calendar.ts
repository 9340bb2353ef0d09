import { weekdayOf, WEEKDAYS } from '../../../src/core/calendar.js';
import type { Database, Day } from '../database/tables.js';

const DAY_MS = 86_400_000;

export type WeekDay = Pick<Day, 'id' | 'date'>;

/** One week of one board, or of several. */
export interface Week {
  from: string;
  to: string;
  /** Their names, joined. */
  boards: string;
  /** Those that anybody had a ticket for. */
  days: WeekDay[];
}

export const daysSinceMonday = (date: string): number => (WEEKDAYS.indexOf(weekdayOf(date)) + 6) % WEEKDAYS.length;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const mondayOf = (date: string): string => addDays(date, -daysSinceMonday(date));

/** The week that holds a date. */
export async function findWeek(database: Database, boards: string[], date: string): Promise<Week> {
  const from = mondayOf(date);
  const to = addDays(from, WEEKDAYS.length - 1);
  const days = await database
    .selectFrom('days')
    .select(['id', 'date'])
    .where('board', 'in', boards)
    .where('date', '>=', from)
    .where('date', '<=', to)
    .orderBy('id')
    .execute();
  return { from, to, boards: boards.toSorted().join(), days };
}
