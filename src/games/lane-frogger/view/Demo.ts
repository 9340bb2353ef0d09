import type { Job } from '../../../core/job.js';
import { clamp } from '../../../core/math.js';
import { follow } from '../engine/generate.js';
import { planHome } from '../engine/planner.js';
import type { FroggerAction, FroggerState } from '../engine/types.js';

/** The planner's own pace is too quick to follow. */
const TIME_SCALE = 0.7;
const REST_MS = 700;
const LONGEST_FRAME_MS = 100;

/** The planner at play on a board, on a state of its own that reaches no event, save or result. */
export class Demo {
  #state: FroggerState;
  #actions: FroggerAction[] = [];
  #search?: Job<FroggerAction[]>;
  #last = Infinity;

  constructor(readonly scene: FroggerState) {
    this.#state = scene;
  }

  /** Moves on to this real moment. It does a frame's share of any search, and so needs no timers. */
  stateAt(now: number): FroggerState {
    let left = Math.round(clamp(now - this.#last, 0, LONGEST_FRAME_MS) * TIME_SCALE);
    this.#last = now;
    if (!this.#actions.length) this.#plan();
    while (left > 0 && this.#actions.length) {
      let action = this.#actions.shift()!;
      if (action.kind === 'advance') {
        const ms = Math.min(left, action.ms);
        if (ms < action.ms) this.#actions.unshift({ ...action, ms: action.ms - ms });
        action = { ...action, ms };
        left -= ms;
      }
      this.#state = follow(this.#state, action);
    }
    return this.#state;
  }

  #plan(): void {
    try {
      this.#search ??= planHome(this.#state);
      const step = this.#search.next();
      if (!step.done) return;
      this.#actions = [...step.value, { kind: 'advance', ms: REST_MS }];
    } catch {
      // Every bay is filled, or the rests have cost it the route.
      this.#state = this.scene;
    }
    this.#search = undefined;
  }
}
