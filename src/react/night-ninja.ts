// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { NightNinja as Element } from '../games/night-ninja/index.js';
import { wrapGame, type GameComponent } from './wrap.js';

export type * from './types.js';

export const NightNinja: GameComponent<'night-ninja'> = wrapGame('night-ninja', Element, 'NightNinja');
