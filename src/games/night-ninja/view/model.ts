import type { GameModel } from '../../../shell/model.js';
import type { NinjaTypes } from '../engine/rules.js';
import type { Menu } from '../Menu.js';
import type { Turns } from '../Turns.js';

/** What the ninja's views may read, and the commands that they may give. */
export interface NinjaModel {
  readonly game: GameModel<NinjaTypes>;
  readonly menu: Omit<Menu, 'pressPrimary'>;
  readonly turns: Pick<Turns, 'command' | 'bump' | 'awaitingLevel' | 'lookahead'>;
}
