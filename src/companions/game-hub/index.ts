import { define } from '../../shell/define.js';
import { addLanguage } from '../../shell/kernel/texts/registry.js';
import { GameHub } from './GameHub.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export { GameHub };

addLanguage('vi', { 'game-hub': vi });
define('game-hub', GameHub);

declare global {
  interface HTMLElementTagNameMap {
    'game-hub': GameHub;
  }
}
