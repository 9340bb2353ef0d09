import { isObject } from '../../../core/json.js';
import type { Rules } from '../../../core/types.js';
import { pack, play, prepare, unpack } from './actions.js';
import { advance, start } from './advance.js';
import { generate, inputs, options, optionsOf, rankedOptions, RULES_VERSION, validate } from './definition.js';
import { merit } from './merit.js';
import { copy } from './match/copy.js';
import type { Match } from './match/state.js';
import { outcomeOf, resultOf, scoringSide, snapshot } from './readings.js';
import type { FootballTypes } from './simTypes.js';

const ended = (match: Match): boolean => match.phase === 'full-time';

/** Today's rules alone, which import nothing of the earlier ones. */
export const currentRules: Rules<FootballTypes> = {
  game: 'football-sim',
  version: RULES_VERSION,
  generator: 2,
  versionsOf: (definition) => (isObject(definition) ? { rules: (definition.rules as number | undefined) ?? 1 } : {}),
  inputs,
  options,
  generate,
  optionsOf,
  rankedOptions,
  validate,
  start,
  prepare,
  step: (match: Match, action) =>
    action.kind === 'advance' ? advance(match, action.ms) : (play(match, action) ?? match),
  copy,
  snapshot,
  clock: (match) => match.ms,
  ended,
  summary(match: Match) {
    const { score, winner, shootOut, stats } = resultOf(match);
    return {
      outcome: outcomeOf(match),
      reason: ended(match) ? 'full-time' : 'quit',
      score: scoringSide(match).goals,
      stats: { goals: score, winner, shootOut, home: { ...stats.home }, away: { ...stats.away } },
      assisted: false,
    };
  },
  merit,
  pack,
  unpack,
  cost: (action, { pitch }) => (action.kind === 'advance' ? Math.ceil((action.ms * pitch.hz) / 1000) : 1),
};
