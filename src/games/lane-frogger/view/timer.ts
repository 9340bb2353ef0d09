import { isUrgent } from '../engine/play.js';
import type { FroggerState } from '../engine/types.js';

/** The timer as it is shown. The rules refill it as a frog dies, but one that ran out reads 0 until the next appears. */
export function shownTimer(state: FroggerState): { ms: number; urgent: boolean } {
  const ranOut = state.respawn > 0 && state.lastCause === 'timeout';
  return ranOut ? { ms: 0, urgent: true } : { ms: state.remaining, urgent: isUrgent(state) };
}
