import type { Shell } from '../../../shell/index.js';
import type { NinjaTypes } from '../engine/createRules.js';
import type { Later } from '../fetched.js';
import type { Menu } from '../Menu.js';
import type { Turns } from '../Turns.js';

/** What the ninja's views may read, and the commands that they may give. */
export interface NinjaModel {
  readonly game: Shell<NinjaTypes>;
  readonly menu: Menu;
  readonly turns: Pick<Turns, 'command' | 'bump' | 'aiming' | 'lacksHint' | 'awaitingLevel' | 'lookahead'>;
  /** The later chapters' art and words, which are fetched if `needed`. */
  later(needed: boolean): Later | undefined;
}
