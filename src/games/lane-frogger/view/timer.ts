import { isUrgent } from '../engine/play.js';
import type { FroggerState } from '../engine/types.js';
import type { Scene } from './scene.js';

/** The timer as it is shown. The rules refill it as a frog dies, but one that ran out reads 0 until the next appears. */
export function shownTimer(state: FroggerState): { ms: number; urgent: boolean } {
  const ranOut = state.respawn > 0 && state.lastCause === 'timeout';
  return ranOut ? { ms: 0, urgent: true } : { ms: state.remaining, urgent: isUrgent(state) };
}

/** Room under the board for the timer's bar. */
export const TIMER_HEIGHT = 14;

export function drawTimer({ pen, state }: Scene, width: number, height: number): void {
  const { colors } = pen;
  const { seconds } = state.course.options;
  if (!seconds) return;
  const { ms, urgent } = shownTimer(state);
  const filled = ((width - 28) * ms) / seconds / 1000;
  pen.box(colors.ink, 12, height + 2, width - 24, 10, 5);
  pen.box(urgent ? colors.paintRed : colors.frog, 14, height + 4, filled, 6, 3);
}
