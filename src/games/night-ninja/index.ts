import { addLanguage, ALL_GAMES, define, sharedVi } from '../../shell/index.js';
import { vi } from './locales/vi.js';
import { NightNinja } from './NightNinja.js';

export type * from '../../events/index.js';
export { NinjaController } from './NinjaController.js';
export { NightNinja };

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'night-ninja': vi });
define('night-ninja', NightNinja);

declare global {
  interface HTMLElementTagNameMap {
    'night-ninja': NightNinja;
  }
}
