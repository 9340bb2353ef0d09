import { ninjaRules } from '../../../src/games/night-ninja/engine/rules.js';
import { withoutPractice, type RankedGame, type RulesTypes } from './RankedGame.js';

export const ranked: RankedGame<RulesTypes<typeof ninjaRules>> = {
  rules: ninjaRules,
  maxSteps: 1_500_000,
  msPerInput: 50,
  nudge: 0.05,
  boardOptions: (given) => withoutPractice(ninjaRules.options(given)),
  ranksQuitRuns: ({ endless }) => endless,
};
