import type { Direction } from '../../core/types.js';
import { msUntilReady } from './engine/play.js';
import type { FroggerAction, FroggerState } from './engine/types.js';

/** Short enough that no two deaths fall in one step, so each gets its event. */
const LONGEST_STEP_MS = 500;

/** Tells one frog from the next: it changes with each death and each bay. */
const frogNumber = ({ deaths, bays }: FroggerState): number => deaths + bays;

/** Time passes in steps that end at each landing, so that a waiting hop leaves on that very tick. */
export const longestAdvance = (state: FroggerState): number =>
  state.frog.hop ? msUntilReady(state) - state.remainder : LONGEST_STEP_MS;

/** Hops that are asked for in mid-air or by a key that is held. None carries over to another frog. */
export class Hops {
  #queue: Direction[] = [];
  #queuedFor = -1;
  #keyHeldFor = -1;

  /** Queues a hop that has to wait for the landing. Returns whether it had to. */
  queue(direction: Direction, state: FroggerState): boolean {
    const { frog, course } = state;
    const rulesCanBufferIt = course.options.rules.bufferHops && !frog.queued && !this.#queue.length;
    if (!frog.hop || rulesCanBufferIt) return false;
    this.#queue.push(direction);
    this.#queuedFor = frogNumber(state);
    return true;
  }

  /** The next hop in the queue, once the frog has landed. */
  take(state: FroggerState): FroggerAction | undefined {
    if (frogNumber(state) !== this.#queuedFor) this.clear();
    if (state.frog.hop || !this.#queue.length) return undefined;
    return { kind: 'hop', direction: this.#queue.shift()! };
  }

  clear(): void {
    this.#queue.length = 0;
  }

  /** Whether a key's press, or one of its repeats, should hop. */
  acceptsKey(repeat: boolean, state: FroggerState): boolean {
    if (repeat) return !state.frog.hop && this.#keyHeldFor === frogNumber(state);
    this.#keyHeldFor = frogNumber(state);
    return true;
  }
}
