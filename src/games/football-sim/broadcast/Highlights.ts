import type { Sim } from '../engine/simTypes.js';
import type { MatchDefinition, MatchEvent } from '../engine/types.js';
import { rulesOf } from './rulesOf.js';

/** The pace of an attack, and what each minute of the match's length adds to the pace of quiet play. */
const ATTACK_PACE = 1.6;
const HURRY = 0.7;

/** Seconds of the match that are shown before and after a moment. */
const LEAD = 6;
const TAIL = 1;

/** The pace that is allowed for each second still to go, so that the match brakes smoothly. */
const BRAKING = 9;

const SCOUT_STEP_MS = 500;
const HIGHLIGHTS: ReadonlySet<MatchEvent['kind']> = new Set(['shot', 'goal', 'penalty', 'shoot-out']);

/** A scenario is short, so its added time counts for much. */
const ADDED_MINUTES = 5;

const minutesPlayed = ({ minutes, scenario }: MatchDefinition): number =>
  scenario ? minutes - scenario.minute + ADDED_MINUTES : minutes;

const isHighlight = ({ kind, card }: MatchEvent) => HIGHLIGHTS.has(kind) || card === 'red';

/**
 * Paces a watched match. Only a manager's order changes its course, so a copy runs a little ahead and finds the shots to come.
 * All shots are shown alike, which gives no goal away.
 */
export class Highlights {
  #scout?: Sim;
  /** In the match's `time`. The first is the kick-off. */
  #moments = [1];

  /** After a jump, or an order. */
  reset(): void {
    this.#scout = undefined;
    this.#moments = [1];
  }

  /** The pace for the next `ms`, which never carries the match into a highlight at a run. */
  pace(sim: Sim, ms: number, mostMs: number): number {
    const hurried = Math.max(ATTACK_PACE, minutesPlayed(sim.definition) * HURRY);
    const seen = this.#scoutAhead(sim, Math.min(ms * hurried, mostMs) + (LEAD + hurried / BRAKING) * 1000, mostMs);
    const moments = this.#moments;
    while (moments[0] + TAIL < sim.time) moments.shift();
    const gap = Math.max(0, (moments[0] ?? seen) - LEAD - sim.time);
    return Math.min(hurried, ATTACK_PACE + gap * Math.min(BRAKING, 1000 / (ms || 1)));
  }

  /** Moves the scout by up to `mostMs` towards being `aheadMs` in front. Returns the time that it has seen up to. */
  #scoutAhead(sim: Sim, aheadMs: number, mostMs: number): number {
    const rules = rulesOf(sim);
    if (!this.#scout || this.#scout.ms < sim.ms) this.#scout = rules.copy!(sim);
    const scout = this.#scout;
    const until = Math.min(sim.ms + aheadMs, scout.ms + mostMs);
    while (scout.ms < until && !rules.ended(scout)) {
      scout.events = [];
      rules.step(scout, { kind: 'advance', ms: SCOUT_STEP_MS });
      if (scout.events.some(isHighlight)) this.#moments.push(scout.time);
    }
    return rules.ended(scout) ? Infinity : scout.time;
  }
}
