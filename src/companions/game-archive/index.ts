import { define } from '../../shell/element/define.js';
import { GameArchive } from './GameArchive.js';

export { GameArchive };

define('game-archive', GameArchive);

declare global {
  interface HTMLElementTagNameMap {
    'game-archive': GameArchive;
  }
}
