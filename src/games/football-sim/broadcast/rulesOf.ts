import type { Rules } from '../../../core/types.js';
import { rulesOfVersion } from '../../../core/versions.js';
import { elementRules } from '../elementRules.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';

/** The rules that a match on show plays under, which are at hand since it has been opened. */
export const rulesOf = (sim: Sim): Rules<FootballTypes> => rulesOfVersion(elementRules, sim.definition.rules ?? 1)!;
