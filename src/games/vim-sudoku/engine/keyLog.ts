import type { Entry } from '../../../core/replay.js';
import { unpack } from './actions.js';

export interface KeyLogEntry {
  key: string;
  /** Milliseconds of game time. */
  timestamp: number;
}

/** The keys in a run's log. Taps and pastes are keystrokes, but no keys. */
export function keyLogOf(log: readonly Entry[]): KeyLogEntry[] {
  let timestamp = 0;
  return log.flatMap((entry) => {
    if (typeof entry === 'number') {
      timestamp += entry;
      return [];
    }
    const action = unpack(entry);
    return action.kind === 'key' ? { key: action.key, timestamp } : [];
  });
}
