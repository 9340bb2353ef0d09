// Checks a definition that comes from outside: in a save, a replay or a call.
import { refuse } from '../../../core/InputError.js';
import { isObject, sameJson } from '../../../core/json.js';
import { decimal } from '../../../core/options.js';
import { define, options } from './definition.js';
import type { Parts } from './parts.js';
import { TEAM_IDS } from './readings.js';
import type { MatchDefinition } from './types.js';
import type { Version } from './versions.js';

/** A stored tuning may differ from today's by this factor, within which the physics stay stable. */
const TUNING_RANGE = 3;

function readDrawn(raw: unknown): MatchDefinition['drawn'] {
  const names = [...TEAM_IDS, 'scenario'] as const;
  const drawn = names.filter((name) => Array.isArray(raw) && raw.includes(name));
  return sameJson(drawn, raw) ? drawn : refuse('definition', `has a "drawn" that is not a list of ${names.join(', ')}`);
}

/** A definition holds what was drawn, so checking one needs no clubs. */
export function validate(raw: unknown, parts: Parts, version: Version): MatchDefinition {
  if (!isObject(raw) || !isObject(raw.tuning) || raw.rules !== version) {
    return refuse('definition', 'is not a match; make one with matchDefinition');
  }
  const { rules, pitch, tuning, drawn, ...played } = raw;
  const settings = options(played, parts, version);
  if (settings.clubs || settings.scenario === 'random') refuse('definition', 'leaves something to be drawn');
  const definition = define(settings, parts, version);
  if (drawn !== undefined) definition.drawn = readDrawn(drawn);
  if (!sameJson(pitch, definition.pitch)) refuse('definition', "has a pitch that is not its preset's");
  for (const [name, usual] of Object.entries(definition.tuning)) {
    definition.tuning[name] = decimal(usual / TUNING_RANGE, usual * TUNING_RANGE)(tuning[name], `tuning.${name}`);
  }
  return definition;
}
