// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { GameArchive as Element } from '../companions/game-archive/index.js';
import { wrapCompanion, type CompanionComponent } from './wrap.js';

export type * from './types.js';

export const GameArchive: CompanionComponent<'game-archive'> = wrapCompanion('game-archive', Element, 'GameArchive');
