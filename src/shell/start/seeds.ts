import { refuse, show } from '../../core/InputError.js';
import type { Parser } from '../../core/options.js';
import { isDaily, normalSeed, type Seed } from '../../core/random.js';

export const freshNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const freshId = (): string => (freshNumber().toString(36) + freshNumber().toString(36)).padEnd(14, '0');

/** Today's date for `daily` or `daily@Zone`, and any other seed as it is. */
export function resolveSeed(seed: Seed): Seed {
  if (!isDaily(seed)) return seed;
  const timeZone = seed.split('@')[1]?.trim();
  const format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  const parts = format.formatToParts(new Date());
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)!.value).join('-');
}

export const seedInput: Parser<Seed> = (raw, field) => {
  const seed = normalSeed(raw, field);
  try {
    resolveSeed(seed);
  } catch {
    refuse(field, `${show(seed)} has no known time zone; use daily, or a zone such as daily@Europe/London`);
  }
  return seed;
};
