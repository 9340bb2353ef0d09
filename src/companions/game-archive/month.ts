// Dates as `2027-01-31`, which belong to no time zone.
import { range } from '../../core/math.js';

export const WEEK_DAYS = 7;
const DAY_MS = 86_400_000;
const MONDAY = 1;

const dateOf = (time: number): string => new Date(time).toISOString().split('T')[0];

export const addDays = (date: string, days: number): string => dateOf(Date.parse(date) + days * DAY_MS);

export const monthOf = (date: string): string => date.slice(0, 'yyyy-mm'.length);

/** The same day of another month, or that month's last if it is shorter. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.split('-').map(Number);
  const lastDay = Date.UTC(year, month + months, 0);
  return dateOf(Math.min(Date.UTC(year, month - 1 + months, day), lastDay));
}

/** The day on which a locale's week starts, from 1 for Monday to 7 for Sunday. */
export function firstDayOf(locale: string): number {
  try {
    return (new Intl.Locale(locale) as Intl.Locale & { getWeekInfo(): { firstDay: number } }).getWeekInfo().firstDay;
  } catch {
    // A page's `lang` need not be a valid tag, and not every browser knows the weeks.
    return MONDAY;
  }
}

export const startOfWeek = (date: string, firstDay: number): string =>
  addDays(date, -((new Date(date).getUTCDay() - firstDay + WEEK_DAYS) % WEEK_DAYS));

/** Six weeks, which hold any month, so that the calendar keeps its height. */
export function weeksOf(date: string, firstDay: number): string[][] {
  const start = startOfWeek(`${monthOf(date)}-01`, firstDay);
  return range(6).map((week) => range(WEEK_DAYS).map((day) => addDays(start, week * WEEK_DAYS + day)));
}

/** Where a key of the date-grid pattern leads. */
export function dateAfterKey({ key, shiftKey }: KeyboardEvent, date: string, firstDay: number): string | undefined {
  const months = shiftKey ? 12 : 1;
  switch (key) {
    case 'ArrowLeft':
      return addDays(date, -1);
    case 'ArrowRight':
      return addDays(date, 1);
    case 'ArrowUp':
      return addDays(date, -WEEK_DAYS);
    case 'ArrowDown':
      return addDays(date, WEEK_DAYS);
    case 'Home':
      return startOfWeek(date, firstDay);
    case 'End':
      return addDays(startOfWeek(date, firstDay), WEEK_DAYS - 1);
    case 'PageUp':
      return addMonths(date, -months);
    case 'PageDown':
      return addMonths(date, months);
  }
  return undefined;
}
