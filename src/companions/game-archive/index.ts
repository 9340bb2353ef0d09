import { define } from '../../shell/define.js';
import { addLanguage } from '../../shell/kernel/texts/registry.js';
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
