import type { Shell } from '../../shell/index.js';
import { both, scoringSide, shootOutScore, winnerOf } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import type { MatchEvent } from './engine/types.js';

/** The events of a match that are also moments. */
const MOMENTS: MatchEvent['kind'][] = ['shot', 'goal', 'card', 'half-time', 'extra-time', 'shoot-out', 'full-time'];

/** Tells the page of each match's goals and moments. */
export function reportEvents({ session, report }: Shell<FootballTypes>): void {
  let eventsTold = 0;
  /** Those that the page has heard of, which lag the match while one step's are told in turn. */
  let goals = { home: 0, away: 0 };

  function noteScore(sim: Sim): void {
    report.detail = { goals: { ...goals }, winner: winnerOf(sim), shootOut: shootOutScore(sim) };
  }

  function tell(sim: Sim, { kind, ...fields }: MatchEvent): void {
    if (kind === 'goal') goals[fields.team!]++;
    noteScore(sim);
    if (kind === 'goal') report.exactScore(kind, goals[scoringSide(sim).id]);
    if (MOMENTS.includes(kind)) report.moment(kind, fields);
  }

  session.on('jump', (sim) => {
    eventsTold = sim.events.length;
    goals = both(sim, (side) => side.goals);
    noteScore(sim);
  });
  session.on('step', (sim) => {
    while (eventsTold < sim.events.length) tell(sim, sim.events[eventsTold++]);
  });
}
