// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { GameLeaderboard as Element } from '../companions/game-leaderboard/index.js';
import { wrapCompanion, type CompanionComponent } from './wrap.js';

export type * from './types.js';

export const GameLeaderboard: CompanionComponent<'game-leaderboard'> = wrapCompanion(
  'game-leaderboard',
  Element,
  'GameLeaderboard',
);
