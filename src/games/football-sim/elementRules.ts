import type { Rules } from '../../core/types.js';
import { rulesOfVersion } from '../../core/versions.js';
import { currentRules } from './engine/currentRules.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';

let firstRules: Rules<FootballTypes> | undefined;

async function fetchFirstRules(): Promise<void> {
  ({ firstRules } = await import('./engine/firstRules.js'));
}

/** The rules that the element plays by, with its way to their earlier versions. */
export const elementRules: Rules<FootballTypes> = {
  ...currentRules,
  olderRules: (version) => (version === 1 ? firstRules : undefined),
  fetchCode: (_, envelope) => (envelope?.rules === 1 && !firstRules ? fetchFirstRules() : undefined),
};

/** The rules that a match on show plays under, which are at hand since it has been opened. */
export const rulesOf = (sim: Sim): Rules<FootballTypes> => rulesOfVersion(elementRules, sim.definition.rules ?? 1)!;
