// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.
'use client';

import { FootballCompetition as Element } from '../companions/football-competition/index.js';
import { wrapCompanion, type CompanionComponent } from './wrap.js';

export type * from './types.js';

export const FootballCompetition: CompanionComponent<'football-competition'> = wrapCompanion(
  'football-competition',
  Element,
  'FootballCompetition',
);
