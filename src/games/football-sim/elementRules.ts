import { isObject, type Fields } from '../../core/json.js';
import type { Rules } from '../../core/types.js';
import type { Parts } from './engine/parts.js';
import { rulesWith } from './engine/rulesWith.js';
import type { FootballTypes } from './engine/simTypes.js';
import { loadClubs, loadScenarios } from './late.js';

const parts: Parts = {};
const older = new Map([[2, rulesWith(parts, 2)]]);

const FETCH_PART: { [Name in keyof Parts]-?: () => Promise<unknown> } = {
  classic: async () => (parts.classic = (await import('./engine/classic/step.js')).classic),
  clubs: async () => (parts.clubs = (await loadClubs()).drawClubs),
  shootOut: async () => (parts.shootOut = (await import('./engine/realistic/shootOut.js')).penalties),
  validate: async () => (parts.validate = (await import('./engine/validate.js')).validate),
  scenarios: async () => (parts.scenarios = (await loadScenarios()).scenarios),
};

async function fetchFirstRules(): Promise<void> {
  older.set(1, (await import('./engine/firstRules.js')).firstRules);
}

const mayBeOn = (flag: unknown): boolean => flag != null && flag !== false;

/** Neither the options nor the envelope have been checked. A definition holds its clubs. */
function fetchCode(options: Fields, envelope?: Fields): Promise<unknown> | undefined {
  const { preset, clubs, scenario, knockout } = isObject(envelope?.definition) ? envelope.definition : options;
  const needed = {
    classic: typeof preset === 'string' && preset.trim().toLowerCase() === 'classic',
    clubs: mayBeOn(clubs),
    shootOut: mayBeOn(knockout),
    validate: !!envelope,
    scenarios: !!scenario,
  };
  const missing = (Object.keys(needed) as (keyof Parts)[]).filter((name) => needed[name] && !parts[name]);
  const fetches = missing.map((name) => FETCH_PART[name]());
  if (envelope?.rules === 1 && !older.has(1)) fetches.push(fetchFirstRules());
  return fetches.length ? Promise.all(fetches) : undefined;
}

/** The rules that the element plays by, with its way to their parts and their earlier versions. */
export const elementRules: Rules<FootballTypes> = {
  ...rulesWith(parts),
  olderRules: (version) => older.get(version),
  fetchCode,
};
