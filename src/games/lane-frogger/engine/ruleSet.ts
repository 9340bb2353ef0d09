// The rules that a designer may change: their ranges.
import { keyword } from '../../../core/options.js';
import type { FroggerRules, FroggerRulesInput } from './boardTypes.js';
import { MAX_LEVEL } from './limits.js';
import { mergeRules } from './settings.js';
import { asInput, boolean, each, number, object, stepped, whole } from './schema.js';

export const SCORE_CHECKS = {
  ...each(['hop', 'bay', 'second', 'fly', 'lady', 'clear'], whole(0, 1e6)),
  forwardOnly: boolean,
};

export const RULE_CHECKS = {
  support: (raw: unknown, path: string) => keyword(['footprint', 'centre'])(raw === 'center' ? 'centre' : raw, path),
  drift: number(0, 2),
  bayTolerance: number(0, 1.5),
  vehicleInset: number(0, 1),
  radius: number(0.1, 0.45),
  hopSeconds: stepped(0.1, 0.4, 0.01),
  bufferHops: boolean,
  hopCarry: boolean,
  timer: keyword(['attempt', 'life']),
  homeSpeedUp: number(0, 1),
  levelSpeedUp: number(0, 0.5),
  levelCycle: whole(1, MAX_LEVEL),
  levels: whole(1, MAX_LEVEL),
  hazards: boolean,
  extraLife: whole(0, 1e9),
  score: object({}, SCORE_CHECKS),
};

export const readRules = asInput<FroggerRulesInput>(object({}, RULE_CHECKS));

/** Complete rules: `input` over `base` over the defaults. Throws naming a rule that is wrong. */
export function resolveFroggerRules(input: FroggerRulesInput = {}, base: FroggerRulesInput = {}): FroggerRules {
  return mergeRules(readRules(base, 'rules'), readRules(input, 'rules'));
}
