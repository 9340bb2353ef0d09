import type { GameModel } from '../../../shell/model.js';
import type { Controls } from '../Controls.js';
import type { Director } from '../Director.js';
import type { FootballTypes } from '../engine/simTypes.js';

/** What football's views may read, and the commands that they may give. */
export interface FootballModel {
  readonly game: GameModel<FootballTypes>;
  readonly director: Omit<Director, 'reset' | 'timeScale' | 'onInputChanged' | 'hostDisconnected'>;
  readonly controls: Pick<Controls, 'touch' | 'tiltTouchStick' | 'holdTouchButton'>;
}
