import type { Rules } from '../../../core/types.js';
import { ALL_PARTS } from './allParts.js';
import { firstRules } from './firstRules.js';
import { rulesWith } from './rulesWith.js';
import type { FootballTypes } from './simTypes.js';

export type { FootballTypes };

const OLDER_RULES = [firstRules, rulesWith(ALL_PARTS, 2)];

/** The current rules, with every part and every earlier version at hand. */
export const footballRules: Rules<FootballTypes> = {
  ...rulesWith(ALL_PARTS),
  olderRules: (version) => OLDER_RULES.find((rules) => rules.version === version),
};
