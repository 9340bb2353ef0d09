// The way home from wherever a game stands.
import type { Job } from '../../../core/job.js';
import { enterBay } from './motion.js';
import { advance, msUntilReady } from './play.js';
import { BUDGET, noRoute, search, SearchError, type Goal } from './search.js';
import type { FroggerAction, FroggerState } from './types.js';

/** Any free bay, before the timer runs out. */
export function homeGoal({ course, homes, time, remaining }: FroggerState): Goal {
  const deadline = course.options.seconds ? time + remaining : Infinity;
  return {
    row: course.rows.length - 1,
    columns: course.homes.filter((_, bay) => !homes[bay]),
    accepts: (x, then) => typeof enterBay({ course, homes, time: then }, x) === 'number',
    deadline: () => deadline,
  };
}

/** Timed actions that fill one more bay with no death. Throws a `SearchError`. */
export function* planHome(from: FroggerState, budget = BUDGET): Job<FroggerAction[]> {
  if (from.status !== 'playing') throw new SearchError(`has no bay to fill: the status is ${from.status}`, 0, 0);
  let state = from;
  while (msUntilReady(state) && state.deaths === from.deaths) state = advance(state, msUntilReady(state));
  if (state.deaths > from.deaths) {
    const row = Math.floor(from.respawn ? 0 : from.frog.row);
    throw noRoute(state.course, row, row, ' from this hop');
  }
  if (state.bays > from.bays) return [{ kind: 'advance', ms: state.time - from.time }];
  return yield* search(state, homeGoal(state), budget, from.time);
}
