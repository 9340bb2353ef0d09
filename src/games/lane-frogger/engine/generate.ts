// Courses that come with a proof.
import type { Job } from '../../../core/job.js';
import { ATTEMPTS } from './formation.js';
import { planHome } from './planner.js';
import { advance, hop, start } from './play.js';
import { append, BUDGET, SearchError } from './search.js';
import type { FroggerAction, FroggerDefinition, FroggerSettings, FroggerState } from './types.js';

/** Later formations are there for bad luck. Searching each as deeply would make a broken board slow to refuse. */
const RETRY_BUDGET = BUDGET / 8;

/** Plays a planner's action. A refusal leaves the state as it was, and the proof then fails. */
export function follow(state: FroggerState, action: FroggerAction): FroggerState {
  if (action.kind === 'advance') return advance(state, action.ms);
  if (action.kind !== 'hop') return state;
  const next = hop(state, action.direction);
  return typeof next === 'string' ? state : next;
}

/** Actions that fill every bay with no death, checked by playing them from the start. Throws a `SearchError`. */
export function* solve(course: FroggerDefinition, budget = BUDGET): Job<FroggerAction[]> {
  const certificate: FroggerAction[] = [];
  let state = start(course);
  for (const bay of course.homes.keys()) {
    yield bay / course.homes.length;
    for (const action of yield* planHome(state, budget)) {
      append(certificate, action);
      state = follow(state, action);
    }
  }
  const { deaths, homes, frog } = certificate.reduce(follow, start(course));
  if (deaths || homes.includes(false)) throw new SearchError('has a route that fails when played', frog.row, frog.row);
  return certificate;
}

export interface Certified {
  definition: FroggerDefinition;
  certificate: FroggerAction[];
}

/** Makes one of the formations for these settings. */
export type CourseOf = (settings: FroggerSettings, attempt: number) => FroggerDefinition;

/** The first formation that can be won. Otherwise throws the `SearchError` of the one that got furthest. */
export function* certify(settings: FroggerSettings, courseOf: CourseOf): Job<Certified> {
  let closest: SearchError | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const definition = courseOf(settings, attempt);
    const job = solve(definition, attempt === 0 ? BUDGET : RETRY_BUDGET);
    try {
      for (let step = job.next(); ; step = job.next()) {
        if (step.done) return { definition, certificate: step.value };
        yield (attempt + step.value) / ATTEMPTS;
      }
    } catch (error) {
      if (!(error instanceof SearchError)) throw error;
      if (!closest || error.furthest > closest.furthest) closest = error;
    }
  }
  throw closest!;
}

export const nextSettings = ({ course: { options } }: FroggerState): FroggerSettings => ({
  ...options,
  level: options.level + 1,
});

/** The course after this state's, or why it cannot be won: a designer's board may outgrow the frog. */
export function* nextCourse(
  state: FroggerState,
  generate: (settings: FroggerSettings) => Job<FroggerDefinition>,
): Job<FroggerDefinition | SearchError> {
  try {
    return yield* generate(nextSettings(state));
  } catch (error) {
    if (error instanceof SearchError) return error;
    throw error;
  }
}
