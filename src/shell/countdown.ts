import type { Seed } from '../core/random.js';
import { dateFor } from './kernel/options/seeds.js';

const MINUTE_MS = 60_000;
const HOUR_MINUTES = 60;
/** No day is longer, whatever the clocks do. */
const LONGEST_DAY_MINUTES = 26 * 60;

/** Whole minutes until the date changes, rounded up. A day may have 23 or 25 hours, so they are searched for. */
function minutesLeft(seed: Seed | undefined): number {
  const start = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  const today = dateFor(seed, start);
  let [least, most] = [1, LONGEST_DAY_MINUTES];
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if (dateFor(seed, start + middle * MINUTE_MS) > today) most = middle;
    else least = middle + 1;
  }
  return least;
}

/** Until the first of these dailies has a new day. */
export function timeLeft(...seeds: (Seed | undefined)[]): { hours: number; minutes: number } {
  const left = Math.min(...seeds.map(minutesLeft));
  return { hours: Math.floor(left / HOUR_MINUTES), minutes: left % HOUR_MINUTES };
}

export const msToNextMinute = (): number => MINUTE_MS - (Date.now() % MINUTE_MS);
