import type { Entry } from '../../../core/replay.js';

export interface KeyLogEntry {
  key: string;
  /** Milliseconds of game time. */
  timestamp: number;
}

/** The keys in a run's log. Taps and pastes are keystrokes, but no keys. */
export function keyLogOf(log: readonly Entry[]): KeyLogEntry[] {
  let timestamp = 0;
  return log.flatMap((key) => {
    if (typeof key === 'number') timestamp += key;
    return typeof key === 'string' ? { key, timestamp } : [];
  });
}
