import type { Run } from '../../core/Run.js';
import type { GameTypes } from '../../core/types.js';
import type { Change } from './CallQueue.js';
import type { Reporter } from './Reporter.js';

/** What time advances and what is drawn: a run that is being played, or a replay. */
export interface Driver<G extends GameTypes> {
  /** The run so far or, for a replay, the whole of it. */
  readonly run: Run<G>;
  /** What to draw. Never change it. */
  readonly sim: G['sim'];
  readonly state: G['state'];
  readonly score: number;
  readonly report: Reporter;
  /** Whether the player's keys and buttons act on it. */
  readonly takesInput: boolean;
  /** Whether it goes on with nobody at the controls, so that it ignores focus. */
  readonly unattended: boolean;
  /** Whether it needs time on every frame, rather than a few times a second. */
  readonly realTime: boolean;
  /** Game time for each unit of real time, before the game's own `timeScale`. */
  readonly speed: number;
  /** Real time is about to pass. */
  beforeTime(change: Change, realMs: number): void;
  /** Passes whole milliseconds of game time. */
  advance(change: Change, ms: number): void;
}
