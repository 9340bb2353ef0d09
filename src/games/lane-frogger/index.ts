import { addLanguage, ALL_GAMES, define, sharedVi } from '../../shell/index.js';
import { LaneFrogger } from './LaneFrogger.js';
import { vi } from './locales/vi.js';

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'lane-frogger': vi });
define('lane-frogger', LaneFrogger);

declare global {
  interface HTMLElementTagNameMap {
    'lane-frogger': LaneFrogger;
  }
}

export { FroggerController } from './FroggerController.js';
export { LaneFrogger };
export type * from '../../events/index.js';
