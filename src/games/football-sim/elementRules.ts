import { isObject, type Fields } from '../../core/json.js';
import type { Rules } from '../../core/types.js';
import { rulesOfVersion } from '../../core/versions.js';
import type { Parts } from './engine/parts.js';
import { rulesWith } from './engine/rulesWith.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import { loadClubs, loadScenarios } from './late.js';

const parts: Parts = {};
const older = new Map([[2, rulesWith(parts, 2)]]);

const FETCH_PART: { [Name in keyof Parts]-?: () => Promise<unknown> } = {
  classic: async () => (parts.classic = (await import('./engine/classic/step.js')).classic),
  clubs: async () => (parts.clubs = (await loadClubs()).drawClubs),
  scenarios: async () => (parts.scenarios = (await loadScenarios()).scenarios),
};

async function fetchFirstRules(): Promise<void> {
  older.set(1, (await import('./engine/firstRules.js')).firstRules);
}

/** Neither the options nor the envelope have been checked. A definition holds its clubs. */
function fetchCode(options: Fields, envelope?: Fields): Promise<unknown> | undefined {
  if (envelope?.rules === 1) return older.has(1) ? undefined : fetchFirstRules();
  const { preset, clubs, scenario } = isObject(envelope?.definition) ? envelope.definition : options;
  const needed = {
    classic: typeof preset === 'string' && preset.trim().toLowerCase() === 'classic',
    clubs: clubs != null && clubs !== false,
    scenarios: !!scenario,
  };
  const missing = (Object.keys(needed) as (keyof Parts)[]).filter((name) => needed[name] && !parts[name]);
  return missing.length ? Promise.all(missing.map((name) => FETCH_PART[name]())) : undefined;
}

/** The rules that the element plays by, with its way to their parts and their earlier versions. */
export const elementRules: Rules<FootballTypes> = {
  ...rulesWith(parts),
  olderRules: (version) => older.get(version),
  fetchCode,
};

/** The rules that a match on show plays under, which are at hand since it has been opened. */
export const rulesOf = (sim: Sim): Rules<FootballTypes> => rulesOfVersion(elementRules, sim.definition.rules ?? 1)!;
