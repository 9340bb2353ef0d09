// The endless road, in the shape of a game's rules.
import { refuse } from '../../../../core/InputError.js';
import { finish, type Job } from '../../../../core/job.js';
import { isWhole, sameJson, type Fields } from '../../../../core/json.js';
import { settingsOf } from '../options.js';
import { asInput, fieldsOf, list, whole } from '../schema.js';
import type { FroggerAction, FroggerDefinition, FroggerSettings, FroggerState } from '../types.js';
import { hopOnRoad, newStretchOn, travel } from './play.js';
import { drawFor } from './proof.js';
import { extended, LAST_DRAW, needsStretch, nextIndexOf, openingOf, roadOf } from './road.js';

/** More than the opening of any road has. */
const MAX_OPENING_STRETCHES = 16;

export function* generateRoad(options: FroggerSettings): Job<FroggerDefinition> {
  let course = roadOf(options, []);
  while (needsStretch(course, 0)) course = extended(course, yield* drawFor(options, nextIndexOf(course)), 0);
  return course;
}

/** A road's definition follows from its options and its draws, so it is checked by laying it out again. */
export const readRoad = asInput<FroggerDefinition>((raw) => {
  const given = fieldsOf(raw, '');
  const options = settingsOf(given.options);
  if (options.mode !== 'endless') refuse('options.mode', 'is not "endless", though the course is an endless road');
  const stretches = list(
    fieldsOf,
    1,
    MAX_OPENING_STRETCHES,
  )(fieldsOf(given.endless, 'endless').stretches, 'endless.stretches');
  const drawOf = (index: number) =>
    whole(0, LAST_DRAW)((stretches as Fields[]).at(index)?.draw, `endless.stretches[${index}].draw`);
  const course = openingOf(options, (index) => drawOf(index) as number);
  return sameJson(course, given)
    ? course
    : refuse('endless', 'is not the road that its seed gives; it cannot be edited');
});

/** Gives a hop the draw that it needs, and no other. */
export function prepareOnRoad(state: FroggerState, action: FroggerAction): FroggerAction {
  if (action.kind !== 'hop') return action;
  const { kind, direction } = action;
  const index = newStretchOn(state, direction);
  if (index === undefined) return { kind, direction };
  return { kind, direction, draw: finish(drawFor(state.course.options, index)) };
}

export function stepOnRoad(state: FroggerState, action: FroggerAction): FroggerState | string {
  if (action.kind === 'advance') return isWhole(action.ms, 0, Infinity) ? travel(state, action.ms) : 'bad-advance';
  if (action.kind === 'hop') return hopOnRoad(state, action.direction, action.draw);
  return action.kind === 'next-level' ? 'level-not-complete' : 'unknown-action';
}
