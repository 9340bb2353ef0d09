import type { Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { GameResult, RankedResult } from '../storage/results.js';
import type { RunInfo } from '../storage/runInfo.js';

/** How a run ended, for the result screen. */
export interface Ending {
  summary: Summary;
  /** The run as text, which a quit has taken from the controller. */
  save: () => string;
  /** What the run is known by. It goes when the replay does. */
  info?: RunInfo;
  /** Only its result is still stored, and `save` gives nothing. */
  hasNoReplay?: boolean;
  rating: Rating | null;
  /** The record that was stored, and the table that it is in. */
  result?: GameResult;
  best: RankedResult[];
  /** Days in a row, for a daily game. */
  streak?: number;
}
