import { define } from '../../shell/element/define.js';
import { addLanguage } from '../../shell/locales/registry.js';
import { GameArchive } from './GameArchive.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export { GameArchive };

addLanguage('vi', { 'game-archive': vi });
define('game-archive', GameArchive);

declare global {
  interface HTMLElementTagNameMap {
    'game-archive': GameArchive;
  }
}
