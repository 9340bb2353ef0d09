'use client';

import { LaneFrogger as Element } from '../games/lane-frogger/index.js';
import { wrapGame, type GameComponent } from './wrap.js';

export type * from './types.js';

export const LaneFrogger: GameComponent<'lane-frogger'> = wrapGame('lane-frogger', Element, 'LaneFrogger');
