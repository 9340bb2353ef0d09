import type { Rules } from '../../core/types.js';
import { rulesOfVersion } from '../../core/versions.js';
import { late } from '../../shell/late/late.js';
import { currentRules } from './engine/currentRules.js';
import { firstRules } from './engine/firstRules.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';

const rules1 = late({ firstRules }, 'on-demand');

/** The rules that the element plays by, with its way to their earlier versions. */
export const elementRules: Rules<FootballTypes> = {
  ...currentRules,
  olderRules: (version) => (version === 1 ? rules1.code?.firstRules : undefined),
  fetchOlderRules: () => rules1.load(),
};

/** The rules that a match on show plays under, which are at hand since it has been opened. */
export const rulesOf = (sim: Sim): Rules<FootballTypes> => rulesOfVersion(elementRules, sim.definition.rules ?? 1)!;
