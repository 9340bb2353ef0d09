import type { Rules } from '../../../core/types.js';
import { merit } from './merit.js';
import { snapshot } from './readings.js';
import type { FootballTypes } from './simTypes.js';
import { footballRules } from './v1/rules.js';

const { olderRules, olderGenerators, ...frozen } = footballRules;

/** Rules 1, whose states also have the fields that states have gained since, and whose results rank as today's do. */
export const firstRules: Rules<FootballTypes> = { ...frozen, snapshot, merit };
