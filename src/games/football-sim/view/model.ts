import type { Shell } from '../../../shell/index.js';
import type { Broadcast } from '../broadcast/index.js';
import type { FootballTypes } from '../engine/simTypes.js';
import type { Touchline } from '../person/Touchline.js';

/** What football's views may read, and the commands that they may give. */
export interface FootballModel {
  readonly game: Shell<FootballTypes>;
  /** There is one from soon after the first kick-off. */
  readonly broadcast: Broadcast | undefined;
  readonly touchline: Touchline;
}
