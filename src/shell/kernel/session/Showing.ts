import type { Run } from '../../../core/Run.js';
import type { GameTypes } from '../../../core/types.js';

/** A replay that lies over the run. */
export interface Showing<G extends GameTypes> {
  /** The whole of it. */
  readonly run: Run<G>;
  readonly sim: G['sim'];
  /** Whether it has shown all that it was asked to, which may be less than the whole run. */
  readonly finished: boolean;
  /** Only a stretch of it is shown. */
  readonly isClip: boolean;
  readonly isAtEndOfRun: boolean;
  /** Viewing time for each unit of real time. */
  readonly speed: number;
  playing: boolean;
  advance(ms: number, onStep: (action: G['action']) => void): void;
}
