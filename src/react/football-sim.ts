// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { FootballSim as Element } from '../games/football-sim/index.js';
import { wrapGame, type GameComponent } from './wrap.js';

export type * from './types.js';

export const FootballSim: GameComponent<'football-sim'> = wrapGame('football-sim', Element, 'FootballSim');
