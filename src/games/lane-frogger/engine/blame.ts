import { sameJson } from '../../../core/json.js';
import { presetOf } from './presets.js';
import { SearchError } from './search.js';
import { DEFAULT_SECONDS, mergeRules } from './settings.js';
import type { FroggerSettings } from './types.js';

/** A built-in board can be won, so the fault is in what the host has changed. */
export function blame(error: SearchError, settings: FroggerSettings): SearchError {
  const preset = presetOf(settings);
  if (!preset) return error;
  const { problem, furthest, stood } = error;
  const { seconds, rules } = settings;
  if (problem.includes('in time') && seconds < DEFAULT_SECONDS) {
    const task = rules.timer === 'life' ? 'to fill every bay, as rules.timer "life" asks' : 'to reach a bay';
    return new SearchError(`${seconds} is too few ${task}; use more, or 0 for no timer`, furthest, stood, 'seconds');
  }
  const field = sameJson(rules, mergeRules(preset.rules)) ? 'options' : 'rules';
  return new SearchError(`with these, ${problem}`, furthest, stood, field);
}
