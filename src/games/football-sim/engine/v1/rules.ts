import type { Rules } from '../../../../core/types.js';
import { pack, play, prepare, unpack } from './actions.js';
import { generate, inputs, options, optionsOf, validate } from './definition.js';
import { advance } from './play/match.js';
import { resultOf, snapshot } from './readings.js';
import { copy, start } from './sim.js';
import type { FootballTypes, Sim } from './simTypes.js';

export type { FootballTypes };

const ended = (sim: Sim): boolean => sim.phase === 'full-time';

export const footballRules: Rules<FootballTypes> = {
  game: 'football-sim',
  version: 1,
  generator: 1,
  inputs,
  options,
  generate,
  optionsOf,
  validate,
  start,
  prepare,
  step: (sim, action) => (action.kind === 'advance' ? advance(sim, action.ms) : (play(sim, action) ?? sim)),
  copy,
  snapshot,
  clock: (sim) => sim.ms,
  ended,
  summary(sim) {
    const { goals, rival, human } = sim.sides[+(sim.definition.control === 'away')];
    const lead = goals - rival.goals;
    const outcome = human === rival.human ? 'finished' : lead > 0 ? 'won' : lead ? 'lost' : 'draw';
    const { score, stats } = resultOf(sim);
    return {
      outcome: ended(sim) ? outcome : 'abandoned',
      reason: ended(sim) ? 'full-time' : 'quit',
      score: goals,
      stats: { goals: score, home: { ...stats.home }, away: { ...stats.away } },
      assisted: false,
    };
  },
  pack,
  unpack,
  cost: (action, { pitch }) => (action.kind === 'advance' ? Math.ceil((action.ms * pitch.hz) / 1000) : 1),
};
