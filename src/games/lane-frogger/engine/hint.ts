import type { Job } from '../../../core/job.js';
import { planOnward } from './endless/routes.js';
import { planHome } from './planner.js';
import { ended } from './play.js';
import { SearchError } from './search.js';
import { trackOf } from './track.js';
import type { FroggerAction, FroggerState } from './types.js';
import { flowOf, isTrainDue, lightOf } from './warnings.js';

/** Each reason for a hint, in English. */
export const HINTS = {
  hint_up: 'Hop forward: the way is clear.',
  hint_down: 'Hop back: there is a better way.',
  hint_left: 'Hop left to line up.',
  hint_right: 'Hop right to line up.',
  hint_wait: 'Wait for an opening.',
  hint_train: 'Wait: the signal says that a train is coming.',
  hint_lights: 'Wait for the red light to stop the traffic.',
  hint_tide: 'Wait: the tide is about to turn.',
  hint_ice: 'Hop forward before the ice breaks.',
  hint_next: 'Every bay is filled. On to the next level.',
  hint_over: 'The game is over.',
  hint_none: 'No safe way home was found from here.',
};

type Reason = keyof typeof HINTS;
type Advice = readonly [action: FroggerAction | null, reason: Reason];

/** Timed actions to the next bay or, on an endless road, the next verge. Throws a `SearchError`. */
export const planNext = (state: FroggerState, budget?: number): Job<FroggerAction[]> =>
  (state.journey ? planOnward : planHome)(state, budget);

function reasonFor({ course, frog, time, respawn }: FroggerState, action: FroggerAction): Reason {
  const { rows, first } = trackOf(course);
  const laneOn = (row: number) => (frog.hop || respawn ? undefined : rows[row - first]?.[0]?.lane);
  const here = laneOn(frog.row);
  if (action.kind === 'hop') return here?.holds && action.direction === 'up' ? 'hint_ice' : `hint_${action.direction}`;
  const next = laneOn(frog.row + 1);
  if (next?.signal && isTrainDue(next, course.field.width, time)) return 'hint_train';
  if (next?.lights && ['green', 'amber'].includes(lightOf(next, course.field.width, time))) return 'hint_lights';
  return [here, next].some((lane) => lane && flowOf(lane, time).turning) ? 'hint_tide' : 'hint_wait';
}

/** The first action on a route onwards, and the key of its reason. */
export function* hintFor(state: FroggerState): Job<Advice> {
  if (ended(state)) return [null, 'hint_over'];
  if (state.status !== 'playing') return [{ kind: 'next-level' }, 'hint_next'];
  try {
    const [action] = yield* planNext(state);
    return [action, reasonFor(state, action)];
  } catch (error) {
    if (error instanceof SearchError) return [null, 'hint_none'];
    throw error;
  }
}
