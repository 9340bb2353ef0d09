// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { GameHub as Element } from '../companions/game-hub/index.js';
import { wrapCompanion, type CompanionComponent } from './wrap.js';

export type * from './types.js';

export const GameHub: CompanionComponent<'game-hub'> = wrapCompanion('game-hub', Element, 'GameHub');
