// Dates as text, such as `2027-01-31`, without `Date`: they belong to no time zone.

export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const FEBRUARY = 2;
/** Sakamoto's method: how far each month shifts the weekday, in a year that is counted from March. */
const MONTH_SHIFTS = [0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4];

const leapDaysThrough = (year: number) => Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);

function daysIn(year: number, month: number): number {
  const leapDays = month === FEBRUARY ? leapDaysThrough(year) - leapDaysThrough(year - 1) : 0;
  return DAYS_IN_MONTH[month - 1] + leapDays;
}

/** A date in its one spelling, so that `" 2027/1/5"` is `2027-01-05`. Nothing if the calendar has no such day. */
export function readDate(text: string): string | undefined {
  const parts = /^\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*$/.exec(text)?.slice(1);
  if (!parts) return undefined;
  const [year, month, day] = parts.map(Number);
  const exists = day >= 1 && day <= daysIn(year, month);
  return exists ? parts.map((part) => part.padStart(2, '0')).join('-') : undefined;
}

export function weekdayOf(date: string): Weekday {
  const [calendarYear, month, day] = date.split('-').map(Number);
  const year = month > FEBRUARY ? calendarYear : calendarYear - 1;
  return WEEKDAYS[(year + leapDaysThrough(year) + MONTH_SHIFTS[month - 1] + day) % WEEKDAYS.length];
}
