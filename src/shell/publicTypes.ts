// The types that every element's entry exports.
export type { DispatchResult, Outcome, Replay } from '../core/types.js';
export type * from './kernel/page/events.js';
export type { GameResult } from './kernel/store/results.js';
export type { DayState, GameCalendar, GameStatistics } from './kernel/store/statistics.js';
export type { Messages } from './kernel/texts/text.js';
export type { WatchOptions } from './features/commands.js';
