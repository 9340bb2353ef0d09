// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { LaneFrogger as Element } from '../games/lane-frogger/index.js';
import { wrapGame, type GameComponent } from './wrap.js';

export type * from './types.js';

export const LaneFrogger: GameComponent<'lane-frogger'> = wrapGame('lane-frogger', Element, 'LaneFrogger');
