import type { Sim } from '../engine/simTypes.js';
import type { MatchAction } from '../engine/types.js';
import { rulesOf } from './rulesOf.js';

const SLOW_MOTION = 0.5;

/** Match time, in ms, that is shown before a goal (less for a viewer in a hurry) and after it. */
const LEAD = 2600;
const SHORT_LEAD = 800;
const TAIL = 400;

/** The live celebration, before the replay. It is over before the quickest kick-off. */
const CELEBRATION = 2300;

/** A copy of the match, and the inputs that followed it, each with its time. */
interface Take {
  sim: Sim;
  inputs: [ms: number, action: MatchAction][];
}

/** Shows each goal again by playing its last seconds on a copy, so it is as smooth at any speed of the match. */
export class GoalReplay {
  /** The copy on show, while there is a replay. */
  sim?: Sim;
  /** When the goal that is being celebrated or replayed was scored. */
  goalMs?: number;

  #takes: Take[] = [];
  #inputs: Take['inputs'] = [];
  #position = 0;

  reset(sim: Sim): void {
    this.#takes = [{ sim: rulesOf(sim).copy!(sim), inputs: [] }];
    this.end();
  }

  end(): void {
    this.sim = this.goalMs = undefined;
  }

  /** Hears every step of the match. */
  follow(sim: Sim, action: MatchAction, scored: boolean): void {
    const last = this.#takes.at(-1)!;
    if (action.kind !== 'advance') last.inputs.push([sim.ms, { ...action }]);
    else if (sim.phase !== 'goal') {
      this.end();
      if (sim.ms > last.sim.ms + LEAD) this.#takes = [last, { sim: rulesOf(sim).copy!(sim), inputs: [] }];
    } else if (scored) this.goalMs = sim.phaseAt * 1000;
  }

  /** Match time left until the replay starts; without a goal, no end of it. */
  dueIn(sim: Sim): number {
    return (this.goalMs ?? Infinity) + CELEBRATION - sim.ms;
  }

  /** Lets real time pass. */
  play(live: Sim, realMs: number, hurried: boolean): void {
    if (!this.sim) {
      if (this.dueIn(live) >= 1) return;
      this.sim = rulesOf(live).copy!(this.#takes[0].sim);
      this.#inputs = this.#takes.flatMap((take) => take.inputs);
      this.#position = Math.max(this.sim.ms, this.goalMs! - (hurried ? SHORT_LEAD : LEAD));
    }
    const { sim } = this;
    const advanceTo = (ms: number) => rulesOf(sim).step(sim, { kind: 'advance', ms: Math.floor(ms) - sim.ms });
    this.#position += realMs * SLOW_MOTION;
    while (this.#inputs[0]?.[0] <= this.#position) {
      const [ms, input] = this.#inputs.shift()!;
      advanceTo(ms);
      const action = rulesOf(sim).prepare!(sim, input);
      if (action) rulesOf(sim).step(sim, action);
    }
    advanceTo(this.#position);
    if (this.#position > this.goalMs! + TAIL) this.end();
  }
}
