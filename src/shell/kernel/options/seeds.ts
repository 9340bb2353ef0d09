import { refuse, show } from '../../../core/InputError.js';
import type { Parser } from '../../../core/options.js';
import { isDaily, normalSeed, type Seed } from '../../../core/random.js';

const MINUTE_MS = 60_000;

export const freshNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const freshId = (): string => (freshNumber().toString(36) + freshNumber().toString(36)).padEnd(14, '0');

/** By time zone. They are slow to make. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The date in the zone of `daily@Zone`, and for any other seed the player's own. */
export function dateFor(seed: Seed | undefined, now = Date.now()): string {
  const timeZone = isDaily(seed) ? seed.split('@')[1]?.trim() : undefined;
  if (timeZone === undefined)
    return new Date(now - new Date(now).getTimezoneOffset() * MINUTE_MS).toISOString().split('T')[0];
  if (!dateFormats.has(timeZone)) {
    const format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    dateFormats.set(timeZone, format);
  }
  const parts = dateFormats.get(timeZone)!.formatToParts(now);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)!.value).join('-');
}

export const seedInput: Parser<Seed> = (raw, field) => {
  const seed = normalSeed(raw, field);
  try {
    dateFor(seed);
  } catch {
    refuse(field, `${show(seed)} has no known time zone; use daily, or a zone such as daily@Europe/London`);
  }
  return seed;
};
