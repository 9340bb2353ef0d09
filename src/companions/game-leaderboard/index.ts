import { define } from '../../shell/element/define.js';
import { GameLeaderboard } from './GameLeaderboard.js';

export { GameLeaderboard };

define('game-leaderboard', GameLeaderboard);

declare global {
  interface HTMLElementTagNameMap {
    'game-leaderboard': GameLeaderboard;
  }
}
