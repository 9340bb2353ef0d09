import { define } from '../../shell/define.js';
import { addLanguage } from '../../shell/kernel/texts/registry.js';
import { GameLeaderboard } from './GameLeaderboard.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export { GameLeaderboard };

addLanguage('vi', { 'game-leaderboard': vi });
define('game-leaderboard', GameLeaderboard);

declare global {
  interface HTMLElementTagNameMap {
    'game-leaderboard': GameLeaderboard;
  }
}
