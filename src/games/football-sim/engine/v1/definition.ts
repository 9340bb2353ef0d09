import { refuse } from '../../../../core/InputError.js';
import type { Job } from '../../../../core/job.js';
import { copyJson, isObject, sameJson } from '../../../../core/json.js';
import { decimal, difficulty, keyword, readOptions } from '../../../../core/options.js';
import { engineSeed } from '../../../../core/random.js';
import { PRESETS } from './presets.js';
import { readTeams } from './teams/read.js';
import type { MatchDefinition, MatchSettings } from './types.js';

/** A stored tuning may differ from today's by this factor, within which the physics stay stable. */
const TUNING_RANGE = 3;

export const inputs = {
  seed: engineSeed,
  preset: keyword(['realistic', 'classic']),
  minutes: decimal(1, 120),
  teams: readTeams,
  control: keyword(['none', 'home', 'away', 'both']),
  difficulty,
};

export function options(input: unknown): MatchSettings {
  const given = readOptions(inputs, input);
  const {
    seed = refuse('seed', 'is missing; use a whole number or text'),
    preset = 'realistic',
    control = 'none',
  } = given;
  const { minutes = preset === 'realistic' && control === 'none' ? 90 : 6, teams = readTeams({}, 'teams') } = given;
  return { seed, preset, minutes, teams, control, difficulty: given.difficulty ?? 'medium' };
}

export const define = (settings: MatchSettings): MatchDefinition =>
  copyJson({ ...settings, ...PRESETS[settings.preset] });

export function* generate(settings: MatchSettings): Job<MatchDefinition> {
  yield 0;
  return define(settings);
}

export const optionsOf = ({ pitch, tuning, ...settings }: MatchDefinition): MatchSettings => settings;

export function validate(raw: unknown): MatchDefinition {
  if (!isObject(raw) || !isObject(raw.tuning))
    return refuse('definition', 'is not a match; make one with matchDefinition');
  const { pitch, tuning, ...settings } = raw;
  const definition = define(options(settings));
  if (!sameJson(pitch, definition.pitch)) refuse('definition', "has a pitch that is not its preset's");
  for (const [name, usual] of Object.entries(definition.tuning)) {
    definition.tuning[name] = decimal(usual / TUNING_RANGE, usual * TUNING_RANGE)(tuning[name], `tuning.${name}`);
  }
  return definition;
}
