// The types that every element's entry exports.
export type { DispatchResult, Outcome, Replay } from '../core/types.js';
export type * from './page/events.js';
export type { GameResult } from './storage/results.js';
export type { DayState, GameCalendar, GameStatistics } from './storage/statistics.js';
export type { Messages } from './locales/text.js';
