import type { Rules } from '../../../core/types.js';
import { merit } from './merit.js';
import type { FootballTypes } from './simTypes.js';
import { footballRules } from './v1/rules.js';

const { olderRules, olderGenerators, rankedOptions, ...frozen } = footballRules;

/** Rules 1, whose results rank as today's do. */
export const firstRules: Rules<FootballTypes> = { ...frozen, merit };
