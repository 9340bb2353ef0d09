import type { Shell } from '../../../shell/index.js';
import type { Controls } from '../Controls.js';
import type { Director } from '../Director.js';
import type { FootballTypes } from '../engine/simTypes.js';

/** What football's views may read, and the commands that they may give. */
export interface FootballModel {
  readonly game: Shell<FootballTypes>;
  readonly director: Director;
  readonly hands: Pick<Controls, 'touch' | 'tiltTouchStick' | 'holdTouchButton'>;
}
