import { define } from '../../shell/element/define.js';
import { LaneFrogger } from './LaneFrogger.js';

define('lane-frogger', LaneFrogger);

declare global {
  interface HTMLElementTagNameMap {
    'lane-frogger': LaneFrogger;
  }
}

export { FroggerController } from './FroggerController.js';
export { LaneFrogger };
export type * from '../../shell/publicTypes.js';
