// Ways up the endless road: the solver's, and those of the model of a person.
import type { Job } from '../../../../core/job.js';
import { Random } from '../../../../core/random.js';
import { fairnessOf, tryFor, type Outing } from '../person/play.js';
import { msUntilReady } from '../play.js';
import { append, BUDGET, noRoute, search, SearchError, type Goal } from '../search.js';
import type { FroggerAction, FroggerDefinition, FroggerState, Stretch } from '../types.js';
import { setOut, travel } from './play.js';
import { personCrosses, provenCrossing, stretchAlone } from './proof.js';
import { topOf } from './road.js';
import { prepareOnRoad, stepOnRoad } from './rules.js';
import { vergeGoal } from './storm.js';

/** The rows that a certificate covers, at least. */
export const CERTIFIED_ROWS = 100;

/** Plays an action that a search gave. A refusal leaves the state as it was. */
export function followOnRoad(state: FroggerState, action: FroggerAction): FroggerState {
  const next = stepOnRoad(state, prepareOnRoad(state, action));
  return typeof next === 'string' ? state : next;
}

function goalOf({ course, frog, journey }: FroggerState): Goal {
  const next = course.endless!.stretches.find(({ row }) => row > frog.row);
  return vergeGoal(next?.row ?? topOf(course), journey!.storm);
}

/** Timed actions that reach the next verge, from any state. Throws a `SearchError`. */
export function* planOnward(from: FroggerState, budget = BUDGET): Job<FroggerAction[]> {
  if (from.status !== 'playing') throw new SearchError(`has no road ahead: the status is ${from.status}`, 0, 0);
  let state = from;
  let waitedMs = 0;
  while (msUntilReady(state) && state.deaths === from.deaths) {
    waitedMs += msUntilReady(state);
    state = travel(state, msUntilReady(state));
  }
  const row = Math.floor(state.frog.row);
  if (state.deaths > from.deaths) throw noRoute(state.course, row, row, ' from this hop');
  return yield* search(state, goalOf(state), budget, state.time - waitedMs);
}

const stretchUnder = ({ course, frog }: FroggerState): Stretch =>
  course.endless!.stretches.findLast(({ row }) => row <= frog.row)!;

/** The proofs' own routes, one after another, checked by playing them. Also the stretches that they cross. */
export function* certifyRoad(course: FroggerDefinition, rows = CERTIFIED_ROWS) {
  const certificate: FroggerAction[] = [];
  const stretches: Stretch[] = [];
  let state = setOut(course);
  while (state.score < rows) {
    const stretch = stretchUnder(state);
    stretches.push(stretch);
    for (const action of yield* provenCrossing(stretchAlone(course.options, stretch), state.frog.x, state.time)) {
      append(certificate, action);
      state = followOnRoad(state, action);
    }
    if (state.deaths) throw new SearchError('has a route that fails when played', state.score, state.score);
  }
  return { certificate, stretches };
}

/** The model's one frog, by the real rules, until it is lost or has come so many rows. */
export function playRoad(course: FroggerDefinition, rows: number, random: Random): Outing & { distance: number } {
  let state = setOut(course);
  let crossings = 0;
  while (!state.deaths && state.score < rows) {
    const { actions, arrived } = tryFor(state, goalOf(state), random);
    state = actions.reduce(followOnRoad, state);
    if (arrived) crossings++;
  }
  const cleared = state.score >= rows;
  return { cleared, crossings, deaths: cleared ? 0 : 1, ms: state.time, distance: state.score };
}

/** How the model fares over a road's first rows, and on each of their stretches, from entries drawn at random. */
export function* roadFairness(course: FroggerDefinition, games: number, rows: number) {
  const outings: Outing[] = [];
  for (let game = 0; game < games; game++) {
    outings.push(playRoad(course, rows, new Random(`person ${game}`)));
    yield game / games;
  }
  const stretches = (yield* certifyRoad(course, rows)).stretches.map(({ index, row, draw }) => {
    const alone = stretchAlone(course.options, { index, row, draw });
    const random = new Random('report');
    let crossed = 0;
    for (let game = 0; game < games; game++) if (personCrosses(alone, random)) crossed++;
    return { row, lanes: alone.field.lanes.length, place: alone.rows[0].place!, crossings: crossed / games };
  });
  return { ...fairnessOf(outings), stretches };
}
