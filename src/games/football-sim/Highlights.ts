import { footballRules } from './engine/rules.js';
import type { Sim } from './engine/simTypes.js';

/** The pace of an attack, and what each minute of the match's length adds to the pace of quiet play. */
const ATTACK_PACE = 1.6;
const HURRY = 0.7;

/** Seconds of the match that are shown before and after a moment. */
const LEAD = 6;
const TAIL = 1;

/** The pace that is allowed for each second still to go, so that the match brakes smoothly. */
const BRAKING = 9;

/**
 * Paces a watched match. Nobody can change its course, so a copy runs a little ahead and finds the shots to come.
 * All shots are shown alike, which gives no goal away.
 */
export class Highlights {
  #scout?: Sim;
  /** In the match's `time`. The first is the kick-off. */
  #moments = [1];

  reset(): void {
    this.#scout = undefined;
    this.#moments = [1];
  }

  /** The pace for the next `ms`, which never carries the match into a highlight at a run. */
  pace(sim: Sim, ms: number, mostMs: number): number {
    const hurried = Math.max(ATTACK_PACE, sim.definition.minutes * HURRY);
    const seen = this.#scoutAhead(sim, Math.min(ms * hurried, mostMs) + (LEAD + hurried / BRAKING) * 1000, mostMs);
    const moments = this.#moments;
    while (moments[0] + TAIL < sim.time) moments.shift();
    const gap = Math.max(0, (moments[0] ?? seen) - LEAD - sim.time);
    return Math.min(hurried, ATTACK_PACE + gap * Math.min(BRAKING, 1000 / (ms || 1)));
  }

  /** Moves the scout by up to `mostMs` towards being `aheadMs` in front. Returns the time that it has seen up to. */
  #scoutAhead(sim: Sim, aheadMs: number, mostMs: number): number {
    if (!this.#scout || this.#scout.ms < sim.ms) this.#scout = footballRules.copy!(sim);
    const scout = this.#scout;
    const until = Math.min(sim.ms + aheadMs, scout.ms + mostMs);
    while (scout.ms < until && !footballRules.ended(scout)) {
      scout.events = [];
      footballRules.step(scout, { kind: 'advance', ms: 500 });
      if (scout.events.some(({ kind, card }) => /shot|goal|penalty/.test(kind) || card === 'red'))
        this.#moments.push(scout.time);
    }
    return footballRules.ended(scout) ? Infinity : scout.time;
  }
}
