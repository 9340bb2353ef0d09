import { refuse } from '../../../src/core/InputError.js';
import type { Fields } from '../../../src/core/json.js';
import { twistOf } from '../../../src/games/lane-frogger/engine/endless/settings.js';
import { froggerRules } from '../../../src/games/lane-frogger/engine/rules.js';
import type { FroggerSettings } from '../../../src/games/lane-frogger/engine/types.js';
import { withoutPractice, type RankedGame, type RulesTypes } from './RankedGame.js';

/** The seed is a secret, so it is the date that gives a road its frogs and the twist that the start screen has named. */
function dailyRoad(given: Fields, date: string): FroggerSettings {
  const daily = froggerRules.options({ ...given, seed: date });
  return froggerRules.options({ ...daily, twist: twistOf(daily), seed: given.seed });
}

export const ranked: RankedGame<RulesTypes<typeof froggerRules>> = {
  rules: froggerRules,
  maxSteps: 2_000_000,
  msPerInput: 50,
  nudge: 0.1,
  // The classic rules pay for every hop, so a patient player could earn any score on the kerb.
  boardOptions(given, date) {
    const asked = given.rules && froggerRules.inputs.rules(given.rules, 'rules');
    if ((asked as { score?: Fields } | undefined)?.score?.forwardOnly === false) {
      refuse('rules', 'score.forwardOnly: false lets points be farmed on the kerb; leave it out');
    }
    const options = withoutPractice(froggerRules.options(given));
    if (options.mode === 'endless') return date ? dailyRoad(given, date) : options;
    return { ...options, rules: { ...options.rules, score: { ...options.rules.score, forwardOnly: true } } };
  },
  ranksQuitRuns: ({ endless }) => !!endless,
};
