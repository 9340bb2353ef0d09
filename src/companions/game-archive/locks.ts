import { readDate } from '../../core/calendar.js';
import { refuse, show } from '../../core/InputError.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../core/limits.js';
import { text } from '../../core/options.js';
import type { StartEvent } from '../../shell/kernel/page/beforeStartEvent.js';
import { addDays } from './month.js';

/** `past`, a number of days that stay open, dates and ranges, or a function of the date. */
export type LockedDays =
  'past' | `${string}..${string}` | `${number}-${string}` | number | readonly string[] | ((date: string) => boolean);

export type Locks = (date: string, today: string) => boolean;

const longText = text(MAX_INPUT_MB * MEGABYTE);
const LAST_DATE = '9999-12-31';

function rangeOf(item: string, field: string): [first: string, last: string] {
  const ends = item.split('..');
  const [first, last] = [ends[0], ends.at(-1)!].map((end, i) => (end ? readDate(end) : ['', LAST_DATE][i]));
  if (ends.length <= 2 && first !== undefined && last !== undefined && first <= last) return [first, last];
  return refuse(field, `${show(item)} is not a date or a range; use past, 7, 2027-01-31 or 2027-01-01..2027-01-31`);
}

/** An attribute without a value locks every past day. */
export function locksInput(raw: unknown, field: string): Locks {
  if (typeof raw === 'function') return (date) => !!raw(date);
  const given = longText(Array.isArray(raw) || typeof raw === 'boolean' ? `${raw}` : raw, field).toLowerCase();
  if (given === 'false') return () => false;
  if (given === 'past' || given === 'true') return (date, today) => date < today;
  if (/^\d{1,4}$/.test(given)) return (date, today) => date < addDays(today, -Number(given));
  const items = given
    .split('..')
    .map((part) => part.trim())
    .join('..')
    .split(/[\s,;"[\]]+/);
  const ranges = items.filter(Boolean).map((item) => rangeOf(item, field));
  return (date) => ranges.some(([first, last]) => first <= date && date <= last);
}

/** Two archives of one game must not wait for each other. */
const verdicts = new WeakSet<object>();

/** Stops the start of a locked day, unless the page has unlocked it by the time that its own waits are over. */
export function guardStart(event: StartEvent, isLocked: () => boolean, reason: string): void {
  if (!isLocked()) return;
  const verdict = (async () => {
    // The page's listeners may come after this one.
    await Promise.resolve();
    await Promise.all(event.waits.filter((wait) => !verdicts.has(wait as object)));
    if (isLocked()) throw new Error(reason);
  })();
  verdicts.add(verdict);
  // If the page cancels the start, nobody waits for this.
  verdict.catch(() => {});
  event.waitUntil(verdict);
}
