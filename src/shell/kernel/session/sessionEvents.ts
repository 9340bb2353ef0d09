// What a session tells the later parts, the features and the game.
import type { Run } from '../../../core/Run.js';
import type { GameTypes, Summary } from '../../../core/types.js';
import type { Standing, StatusReason } from '../page/events.js';
import type { Ending } from './Recorder.js';

/** Why the sim changed without a step. */
export type Jump = 'start' | 'load' | 'seek';

export interface SessionEvents<G extends GameTypes> {
  /** Something is about to happen, so any time that has passed must come first. */
  'catch-up': [];
  /** The sim has taken a step, in play or in a replay. The place for sounds, effects and `report`. */
  step: [sim: G['sim'], action: G['action']];
  /** After `step`, in play alone. The place for what a replay must not do again, such as storing progress. */
  played: [sim: G['sim'], action: G['action']];
  /** The sim is another one. Forget effects and catch up; on `start` and `load`, report the level's start. */
  jump: [sim: G['sim'], cause: Jump];
  /** A run is about to become the current one. */
  open: [];
  /** The run is the player's, and is to be stored. */
  claim: [];
  /** The player has done something. */
  touch: [];
  /** The run's standing has fallen. */
  standing: [standing: Standing];
  pause: [reason: StatusReason];
  resume: [reason: StatusReason];
  /** A replay has been opened or closed. */
  watch: [watching: boolean];
  /** The run has ended or is being abandoned. Its result and its events follow. */
  end: [summary: Summary, run: Run<G>, reason: StatusReason];
  /** Its result is stored. */
  ended: [ending: Ending];
  /** The game is going back to `waiting`. With `keepsRun`, the run stays stored to be continued. */
  leave: [keepsRun: boolean];
  /** A change and all the calls that it set off are done. */
  idle: [];
}
