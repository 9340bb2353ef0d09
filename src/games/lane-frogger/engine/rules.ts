// The whole of the rules: every mode, and any board.
import type { Job } from '../../../core/job.js';
import { isObject } from '../../../core/json.js';
import type { Summary } from '../../../core/types.js';
import { arcadeRules } from './arcadeRules.js';
import { blame } from './blame.js';
import { combos } from './combos.js';
import { courseOf, readDefinition } from './definition.js';
import { packedAway, setOut } from './endless/play.js';
import { generateRoad, prepareOnRoad, readRoad, stepOnRoad } from './endless/rules.js';
import { certify, type Certified } from './generate.js';
import { INPUTS, settingsOf } from './options.js';
import { SearchError } from './search.js';
import { certifyTourBoard } from './tour/certify.js';
import { starsOf } from './tour/settings.js';
import type { FroggerAction, FroggerSettings, FroggerState } from './types.js';

/** Proving a stretch and trying it on the model of a person, in the verifier's steps. */
const STRETCH_COST = 4000;
/** A hop that carries a draw is its letter and that digit. */
const HOP_WITH_DRAW = /^u\d$/;

/** A course with bays, and its proof. */
export function* certifyBoard(settings: FroggerSettings): Job<Certified> {
  try {
    return yield* settings.mode === 'tour' ? certifyTourBoard(settings) : certify(settings, courseOf);
  } catch (error) {
    throw error instanceof SearchError ? blame(error, settings) : error;
  }
}

const arcade = arcadeRules({
  combos,
  inputs: INPUTS,
  options: settingsOf,
  *generate(settings) {
    return settings.mode === 'endless' ? yield* generateRoad(settings) : (yield* certifyBoard(settings)).definition;
  },
  validate: (given) => (isObject(given) && given.endless ? readRoad : readDefinition)(given, 'definition'),
});

const drawOf = (action: FroggerAction) => (action.kind === 'hop' ? action.draw : undefined);

/** What a result says beyond the arcade's figures. */
function statsOf(state: FroggerState): Summary['stats'] {
  const { course, journey } = state;
  if (journey) return { mode: 'endless', distances: [...journey.distances], twist: course.endless!.twist };
  return course.options.mode === 'tour' ? { mode: 'tour', parMs: course.parMs ?? 0, ...starsOf(state) } : {};
}

export const froggerRules: typeof arcade = {
  ...arcade,
  start: (course) => (course.endless ? setOut(course) : arcade.start(course)),
  prepare(state, action) {
    if (state.journey) return prepareOnRoad(state, action);
    return arcade.prepare(state, action.kind === 'hop' ? { kind: 'hop', direction: action.direction } : action);
  },
  step: (state, action) => (state.journey ? stepOnRoad(state, action) : arcade.step(state, action)),
  copy: (state) => (state.journey ? packedAway(state) : state),
  summary(state) {
    const summary = arcade.summary(state);
    return { ...summary, stats: { ...summary.stats, ...statsOf(state) } };
  },
  pack: (action) => (drawOf(action) === undefined ? arcade.pack(action) : `u${drawOf(action)}`),
  unpack(packed) {
    const hasDraw = typeof packed === 'string' && HOP_WITH_DRAW.test(packed);
    return hasDraw ? { kind: 'hop', direction: 'up', draw: Number(packed[1]) } : arcade.unpack(packed);
  },
  asGiven: (action) =>
    action.kind === 'hop' && action.draw !== undefined ? { ...action, draw: undefined } : undefined,
  cost: (action, course) => (drawOf(action) === undefined ? arcade.cost(action, course) : STRETCH_COST),
};
