import type { Shell } from '../../../shell/index.js';
import type { Controls } from '../Controls.js';
import type { Director } from '../Director.js';
import type { FootballTypes } from '../engine/simTypes.js';
import type { Touchline } from '../Touchline.js';

/** What football's views may read, and the commands that they may give. */
export interface FootballModel {
  readonly game: Shell<FootballTypes>;
  readonly director: Director;
  readonly touchline: Pick<Touchline, 'open'>;
  readonly hands: Pick<Controls, 'touch' | 'tiltTouchStick' | 'holdTouchButton'>;
}
