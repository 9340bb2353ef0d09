// What a leaderboard stores of its board, which a hub reads before the leaderboard has been fetched.
import { isObject } from '../core/json.js';
import type { RecordKind } from '../shell/kernel/store/records.js';
import type { Terms } from './game-leaderboard/service/api.js';

export const TERMS: RecordKind<Terms> = {
  format: 1,
  isValid: ({ game, zone, options }) => typeof game === 'string' && typeof zone === 'string' && isObject(options),
};

/** How the names of these records begin. A board's name follows, and for an entry a colon and more. */
export const TERMS_PREFIX = 'terms:';
export const ENTRY_PREFIX = 'entry:';

/** The board checks its entries in full. */
export const ANY_ENTRY: RecordKind<{ unsent?: unknown }> = { format: 1, isValid: () => true };

/** A service's address in full, which is also its namespace in storage. It throws if `src` is no address. */
export const serviceAt = (src: string, base: string): string => new URL(src, base).href.replace(/(?<!\/)\/+$/, '');
