import { refuse } from '../../../src/core/InputError.js';
import type { Fields } from '../../../src/core/json.js';
import { froggerRules } from '../../../src/games/lane-frogger/engine/rules.js';
import { withoutPractice, type RankedGame, type RulesTypes } from './RankedGame.js';

export const ranked: RankedGame<RulesTypes<typeof froggerRules>> = {
  rules: froggerRules,
  maxSteps: 1_000_000,
  msPerInput: 50,
  nudge: 0.1,
  // The classic rules pay for every hop, so a patient player could earn any score on the kerb.
  boardOptions(given) {
    const asked = given.rules && froggerRules.inputs.rules(given.rules, 'rules');
    if ((asked as { score?: Fields } | undefined)?.score?.forwardOnly === false) {
      refuse('rules', 'score.forwardOnly: false lets points be farmed on the kerb; leave it out');
    }
    const options = withoutPractice(froggerRules.options(given));
    return { ...options, rules: { ...options.rules, score: { ...options.rules.score, forwardOnly: true } } };
  },
};
