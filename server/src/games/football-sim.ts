import { refuse } from '../../../src/core/InputError.js';
import { matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { isContest } from '../../../src/games/football-sim/engine/readings.js';
import { footballRules } from '../../../src/games/football-sim/engine/rules.js';
import type { MatchSettings } from '../../../src/games/football-sim/engine/types.js';
import type { RankedGame, RulesTypes } from './RankedGame.js';

const DISTINCTIVE_FOOTBALL_INPUTS = 20;
/** Two newcomers may each press one or two buttons, and nothing else, as often as the other. */
const DISTINCTIVE_FOOTBALL_KINDS = 5;

/** The seed is a secret, so it is the date that draws the clubs and the scenario that the start screen shows. */
function drawnOn(date: string, options: MatchSettings): MatchSettings {
  if (!options.clubs && options.scenario !== 'random') return options;
  const { teams, scenario } = matchDefinition({ ...options, seed: date });
  return footballRules.options({ ...options, clubs: false, teams, scenario });
}

export const ranked: RankedGame<RulesTypes<typeof footballRules>> = {
  rules: footballRules,
  maxSteps: 2_000_000,
  // An analogue stick may change on every frame.
  msPerInput: 4,
  nudge: 0.1,
  // The margin.
  chartedFigure: 1,
  boardOptions(given, date) {
    const options = footballRules.options({ ...(!given.manage && { control: 'home' }), ...given });
    if (!isContest(options)) refuse('control', `"${options.control}" has no one player; use home or away`);
    return date ? drawnOn(date, options) : options;
  },
  isDistinctive: (_, inputs) =>
    inputs.length >= DISTINCTIVE_FOOTBALL_INPUTS && new Set(inputs.map(String)).size >= DISTINCTIVE_FOOTBALL_KINDS,
};
