import type { Rules } from '../../../core/types.js';
import { currentRules } from './currentRules.js';
import { firstRules } from './firstRules.js';
import type { FootballTypes } from './simTypes.js';

export type { FootballTypes };

/** The current rules, with every earlier version at hand. */
export const footballRules: Rules<FootballTypes> = {
  ...currentRules,
  olderRules: (version) => (version === firstRules.version ? firstRules : undefined),
};
