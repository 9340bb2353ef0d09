import { isObject } from '../../../core/json.js';
import type { Rules } from '../../../core/types.js';
import { pack, play, prepare, unpack } from './actions.js';
import { advance, start } from './advance.js';
import { define, inputsOf, options, optionsOf, rankedOptions } from './definition.js';
import { benchesOf } from './manager/benches.js';
import { merit } from './merit.js';
import { copy } from './match/copy.js';
import type { Match } from './match/state.js';
import { partOf, type Parts } from './parts.js';
import { outcomeOf, resultOf, scoringSide, snapshot } from './readings.js';
import type { FootballTypes } from './simTypes.js';
import { LATEST, type Version } from './versions.js';

const ended = (match: Match): boolean => match.phase === 'full-time';

/** In the verifier's steps: changing a formation takes a search. */
const TACTICS_COST = 20;

/** The rules of a version in the table. `parts` may be filled in later, before a match that needs them. */
export const rulesWith = (parts: Parts, version: Version = LATEST): Rules<FootballTypes> => ({
  game: 'football-sim',
  version,
  generator: 2,
  versionsOf: (definition) => (isObject(definition) ? { rules: (definition.rules as number | undefined) ?? 1 } : {}),
  inputs: inputsOf(version),
  options: (input) => options(input, parts, version),
  *generate(settings) {
    yield 0;
    return define(settings, parts, version);
  },
  optionsOf,
  rankedOptions,
  validate: (definition) => partOf(parts, 'validate')(definition, parts, version),
  start: (definition) => start(definition, parts),
  prepare,
  step: (match: Match, action) =>
    action.kind === 'advance' ? advance(match, action.ms) : (play(match, action) ?? match),
  copy,
  snapshot: (match: Match) => ({ ...snapshot(match), ...(match.features.managers && { benches: benchesOf(match) }) }),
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
  cost(action, { pitch }) {
    if (action.kind === 'advance') return Math.ceil((action.ms * pitch.hz) / 1000);
    return action.kind === 'tactics' ? TACTICS_COST : 1;
  },
});
