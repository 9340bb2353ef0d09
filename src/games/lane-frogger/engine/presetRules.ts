// The arcade game on the classic board: all that a first move needs. Anything else takes the whole of `rules.ts`.
import { refuse } from '../../../core/InputError.js';
import { sameJson } from '../../../core/json.js';
import { readOptions } from '../../../core/options.js';
import { arcadeRules } from './arcadeRules.js';
import { formationOf } from './formation.js';
import { certify } from './generate.js';
import { arcadeSettings, PLAIN_INPUTS } from './settings.js';
import type { FroggerDefinition } from './types.js';

const notLoaded = (_: unknown, field: string): never =>
  refuse(field, 'needs code that is not loaded', 'rules-not-loaded');

const inputs = { ...PLAIN_INPUTS, board: notLoaded, rules: notLoaded };

export const presetRules = arcadeRules({
  inputs,
  options(input) {
    const options = readOptions(inputs, input);
    if (options.preset === 'curb-hopper') notLoaded(input, 'preset');
    if (options.combo) notLoaded(input, 'combo');
    return (options.mode ?? 'arcade') === 'arcade' ? arcadeSettings(options) : notLoaded(input, 'mode');
  },
  *generate(settings) {
    return (yield* certify(settings, formationOf)).definition;
  },
  /** Takes only a next level that these rules would make themselves. */
  validate(given) {
    const { options, attempt } = given as FroggerDefinition;
    const own = formationOf(options, attempt);
    return sameJson(own, given) ? own : notLoaded(given, 'definition');
  },
});
