import { define } from '../../shell/element/define.js';
import { addLanguage, ALL_GAMES } from '../../shell/locales/registry.js';
import { vi as sharedVi } from '../../shell/locales/vi.js';
import { NightNinja } from './NightNinja.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export type * from '../../shell/publicTypes.js';
export { NinjaController } from './NinjaController.js';
export { NightNinja };

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'night-ninja': vi });
define('night-ninja', NightNinja);

declare global {
  interface HTMLElementTagNameMap {
    'night-ninja': NightNinja;
  }
}
