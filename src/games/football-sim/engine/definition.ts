import { refuse } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { copyJson, isObject, sameJson } from '../../../core/json.js';
import { decimal, difficulty, flag, keyword, readOptions } from '../../../core/options.js';
import { engineSeed } from '../../../core/random.js';
import { PRESETS } from './presets.js';
import { readTeams, withBench, withoutBench } from './teams/read.js';
import type { MatchDefinition, MatchSettings } from './types.js';

export const RULES_VERSION = 2;

/** A stored tuning may differ from today's by this factor, within which the physics stay stable. */
const TUNING_RANGE = 3;

const FULL_MINUTES = 90;
const SHORT_MINUTES = 6;

export const inputs = {
  seed: engineSeed,
  preset: keyword(['realistic', 'classic']),
  minutes: decimal(1, 120),
  teams: readTeams,
  control: keyword(['none', 'home', 'away', 'both']),
  difficulty,
  knockout: flag,
  homeAdvantage: flag,
};

export function options(input: unknown): MatchSettings {
  const given = readOptions(inputs, input);
  const { preset = 'realistic', control = 'none', knockout = false, homeAdvantage = false } = given;
  const { home, away } = given.teams ?? readTeams({}, 'teams');
  return {
    seed: given.seed ?? refuse('seed', 'is missing; use a whole number or text'),
    preset,
    minutes: given.minutes ?? (preset === 'realistic' && control === 'none' ? FULL_MINUTES : SHORT_MINUTES),
    teams: { home: withBench('home', home), away: withBench('away', away) },
    control,
    difficulty: given.difficulty ?? 'medium',
    knockout,
    homeAdvantage,
  };
}

/** Rules 1 had no default substitutes, and a page's results stay in one table across both. */
export function rankedOptions(settings: MatchSettings): MatchSettings {
  const { home, away } = settings.teams;
  return { ...settings, teams: { home: withoutBench('home', home), away: withoutBench('away', away) } };
}

export const define = (settings: MatchSettings): MatchDefinition =>
  copyJson({ rules: RULES_VERSION, ...settings, ...PRESETS[settings.preset] });

export function* generate(settings: MatchSettings): Job<MatchDefinition> {
  yield 0;
  return define(settings);
}

export const optionsOf = ({ rules, pitch, tuning, ...settings }: MatchDefinition): MatchSettings => settings;

export function validate(raw: unknown): MatchDefinition {
  if (!isObject(raw) || !isObject(raw.tuning) || raw.rules !== RULES_VERSION) {
    return refuse('definition', 'is not a match; make one with matchDefinition');
  }
  const { rules, pitch, tuning, ...settings } = raw;
  const definition = define(options(settings));
  if (!sameJson(pitch, definition.pitch)) refuse('definition', "has a pitch that is not its preset's");
  for (const [name, usual] of Object.entries(definition.tuning)) {
    definition.tuning[name] = decimal(usual / TUNING_RANGE, usual * TUNING_RANGE)(tuning[name], `tuning.${name}`);
  }
  return definition;
}
