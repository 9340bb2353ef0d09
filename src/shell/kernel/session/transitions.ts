import type { Summary } from '../../../core/types.js';
import type { GameStatus } from '../page/events.js';

const ANY: readonly GameStatus[] = ['waiting', 'started', 'paused', 'game-won', 'game-over', 'replaying'];

/** Every way in which the status changes. */
const TRANSITIONS = {
  start: { from: ANY, to: 'started' },
  pause: { from: ['started'], to: 'paused' },
  resume: { from: ['paused'], to: 'started' },
  /** A save is opened, or a replay that lay over a run is closed. */
  restore: { from: ANY, to: 'paused' },
  /** A run ends, or one that had ended is shown again. */
  win: { from: ANY, to: 'game-won' },
  finish: { from: ANY, to: 'game-over' },
  watch: { from: ANY, to: 'replaying' },
  quit: { from: ANY, to: 'waiting' },
} satisfies Record<string, { from: readonly GameStatus[]; to: GameStatus }>;

export type Trigger = keyof typeof TRANSITIONS;

/** The status that a trigger leads to, which is the same one where the trigger makes no sense. */
export function statusAfter(status: GameStatus, trigger: Trigger): GameStatus {
  const { from, to }: { from: readonly GameStatus[]; to: GameStatus } = TRANSITIONS[trigger];
  return from.includes(status) ? to : status;
}

export const hasEnded = (status: GameStatus): boolean => status === 'game-won' || status === 'game-over';

/** What leads to the status of a run that is not being played. */
export function restingTrigger(run?: { ended: boolean; summary(): Summary }): Trigger {
  if (!run) return 'quit';
  if (!run.ended) return 'restore';
  return run.summary().outcome === 'won' ? 'win' : 'finish';
}
