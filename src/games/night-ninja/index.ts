import { define } from '../../shell/element/define.js';
import { NightNinja } from './NightNinja.js';

export type * from '../../shell/publicTypes.js';
export { NinjaController } from './NinjaController.js';
export { NightNinja };

define('night-ninja', NightNinja);

declare global {
  interface HTMLElementTagNameMap {
    'night-ninja': NightNinja;
  }
}
