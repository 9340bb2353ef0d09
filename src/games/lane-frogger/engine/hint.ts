import type { Job } from '../../../core/job.js';
import { planHome, SearchError } from './planner.js';
import { ended } from './play.js';
import type { FroggerAction, FroggerState } from './types.js';

/** Each reason for a hint, in English. */
export const HINTS = {
  hint_up: 'Hop forward: the way is clear.',
  hint_down: 'Hop back: there is a better way.',
  hint_left: 'Hop left to line up.',
  hint_right: 'Hop right to line up.',
  hint_wait: 'Wait for an opening.',
  hint_next: 'Every bay is filled. On to the next level.',
  hint_over: 'The game is over.',
  hint_none: 'No safe way home was found from here.',
};

type Advice = readonly [action: FroggerAction | null, reason: string];

/** The first action on a route home, and the key of its reason. */
export function* hintFor(state: FroggerState): Job<Advice> {
  if (ended(state)) return [null, 'hint_over'];
  if (state.status !== 'playing') return [{ kind: 'next-level' }, 'hint_next'];
  try {
    const [action] = yield* planHome(state);
    return [action, `hint_${action.kind === 'hop' ? action.direction : 'wait'}`];
  } catch (error) {
    if (error instanceof SearchError) return [null, 'hint_none'];
    throw error;
  }
}
