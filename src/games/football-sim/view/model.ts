import type { Shell } from '../../../shell/index.js';
import type { Broadcast } from '../broadcast/index.js';
import type { FootballTypes } from '../engine/simTypes.js';
import type { Person } from '../person/index.js';

/** What football's views may read, and the commands that they may give. */
export interface FootballModel {
  readonly game: Shell<FootballTypes>;
  /** There is one from soon after the first kick-off. */
  readonly broadcast?: Broadcast;
  /** There is one from the first match that a person plays or manages. */
  readonly person?: Person;
}
