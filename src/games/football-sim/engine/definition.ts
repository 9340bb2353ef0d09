import { refuse, show } from '../../../core/InputError.js';
import { copyJson } from '../../../core/json.js';
import {
  decimal,
  difficulty,
  flag,
  integer,
  keyword,
  readOptions,
  structured,
  type Parsed,
} from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { partOf, type Parts } from './parts.js';
import { PRESETS } from './presets.js';
import { ownSideOf, TEAM_IDS } from './readings.js';
import { isUnnamed, readTeams, withBench, withoutBench } from './teams/read.js';
import type { Both, MatchDefinition, MatchSettings, TeamId, TeamSheet } from './types.js';
import { LATEST, VERSIONS, type Version } from './versions.js';

const FULL_MINUTES = 90;
const SHORT_MINUTES = 6;

const MATCH_INPUTS = {
  seed: engineSeed,
  preset: keyword(['realistic', 'classic']),
  minutes: decimal(1, 120),
  teams: readTeams,
  control: keyword(['none', 'home', 'away', 'both']),
  difficulty,
  knockout: flag,
  homeAdvantage: flag,
};

/** Its fields are read with the other options, by the part that plays it. */
function scenarioInput(raw: unknown, field: string): object | 'random' {
  if (typeof raw !== 'string' || raw.includes('{')) return structured(raw, field);
  if (raw.trim().toLowerCase() === 'random') return 'random';
  return refuse(field, `${show(raw)} is not known; use random, or an object with minute, score and goal`);
}

const INPUTS = {
  ...MATCH_INPUTS,
  manage: keyword(['none', 'home', 'away']),
  clubs: flag,
  scenario: scenarioInput,
  lead: integer(-99, 99),
};

export const inputsOf = (version: Version) => (VERSIONS[version].managers ? INPUTS : MATCH_INPUTS);

function teamsOf({ home, away }: Both<TeamSheet> = readTeams({}, 'teams')): Both<TeamSheet> {
  return { home: withBench('home', home), away: withBench('away', away) };
}

/** The sides that `clubs` fills: those for which no team was given. */
export const openSides = (teams: Both<TeamSheet>): TeamId[] => TEAM_IDS.filter((id) => isUnnamed(id, teams[id]));

function checkTogether(settings: MatchSettings): void {
  const { preset, control, manage, scenario } = settings;
  if (manage && control !== 'none') {
    refuse('manage', `"${manage}" leaves the playing to the computer, but control is "${control}"; use one of the two`);
  }
  if (manage && preset === 'classic') refuse('manage', 'needs the preset "realistic"');
  if (scenario && preset === 'classic') refuse('scenario', 'needs the preset "realistic"');
}

/** `manage`, `lead`, `clubs` and `scenario` are left out unless set, so that a page keeps its table of results. */
export function options(input: unknown, parts: Parts, version = LATEST): MatchSettings {
  const given: Parsed<typeof INPUTS> = readOptions(inputsOf(version), input);
  const { preset = 'realistic', control = 'none', knockout = false, homeAdvantage = false } = given;
  const { manage = 'none', clubs, scenario, lead } = given;
  const teams = teamsOf(given.teams);
  const isFull = !!scenario || (preset === 'realistic' && control === 'none');
  const settings: MatchSettings = {
    seed: given.seed ?? refuse('seed', 'is missing; use a whole number or text'),
    preset,
    minutes: given.minutes ?? (isFull ? FULL_MINUTES : SHORT_MINUTES),
    teams,
    control,
    difficulty: given.difficulty ?? 'medium',
    knockout,
    homeAdvantage,
    ...(manage !== 'none' && { manage }),
    ...(lead && { lead }),
    ...(clubs && openSides(teams).length > 0 && { clubs }),
  };
  if (scenario === 'random') settings.scenario = scenario;
  else if (scenario)
    settings.scenario = partOf(parts, 'scenarios').read(scenario, ownSideOf(settings), settings.minutes);
  checkTogether(settings);
  return settings;
}

/** Rules 1 had no default substitutes, and a page's results stay in one table across all versions. */
export function rankedOptions(settings: MatchSettings): MatchSettings {
  const { home, away } = settings.teams;
  return { ...settings, teams: { home: withoutBench('home', home), away: withoutBench('away', away) } };
}

/** Makes the draws that the options leave to the seed. */
export function define(settings: MatchSettings, parts: Parts, version = LATEST): MatchDefinition {
  const { clubs, scenario, ...others } = settings;
  const { seed, teams, preset, minutes } = settings;
  const definition: MatchDefinition = { rules: version, ...others, ...PRESETS[preset] };
  if (clubs) {
    definition.drawn = openSides(teams);
    definition.teams = partOf(parts, 'clubs')(seed, teams, openSides(teams));
  }
  if (scenario === 'random') {
    definition.drawn = [...(definition.drawn ?? []), 'scenario'];
    definition.scenario = partOf(parts, 'scenarios').draw(seed, ownSideOf(settings), minutes);
  } else if (scenario) definition.scenario = scenario;
  return copyJson(definition);
}

export function optionsOf({ rules, pitch, tuning, drawn = [], ...played }: MatchDefinition): MatchSettings {
  const settings: MatchSettings = played;
  const given = TEAM_IDS.filter((id) => !drawn.includes(id));
  if (given.length < TEAM_IDS.length) {
    settings.clubs = true;
    settings.teams = teamsOf(readTeams(Object.fromEntries(given.map((id) => [id, played.teams[id]])), 'teams'));
  }
  if (drawn.includes('scenario')) settings.scenario = 'random';
  return settings;
}
