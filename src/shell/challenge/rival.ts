import type { Job } from '../../core/job.js';
import type { Fields } from '../../core/json.js';
import type { Ranked } from '../../core/merit.js';
import type { Recording } from '../../core/replay.js';
import type { GameTypes, Summary } from '../../core/types.js';
import { fingerprint } from '../storage/runInfo.js';
import { Ghost } from './Ghost.js';
import { isRankedDaily, type RankedDaily } from './rankedDaily.js';

export type RivalResult = Ranked & Pick<Summary, 'assisted'>;

/** What a rival played on, and under which rules. */
export interface Course<G extends GameTypes> extends Pick<Recording<G>, 'rules' | 'current' | 'definition'> {
  /** Inputs that give its options. */
  inputs: Fields;
}

/** Somebody to beat. */
export interface Rival<G extends GameTypes> {
  /** The same each time that the same run is opened, so that a race that is continued finds its rival again. */
  id: string;
  /** Text from outside, and empty if none was given. */
  name: string;
  result: RivalResult;
  course: Course<G> | RankedDaily;
  /** Missing where a link has the result alone, which is then only a claim. */
  ghost?: Ghost<G>;
}

const MAX_NAME_LENGTH = 40;

export const rivalName = (name: unknown): string =>
  typeof name === 'string' ? [...name.trim()].slice(0, MAX_NAME_LENGTH).join('') : '';

export const rivalOf = <G extends GameTypes>(rival: Omit<Rival<G>, 'id' | 'name'>, name: unknown): Rival<G> => ({
  ...rival,
  id: fingerprint([isRankedDaily(rival.course) ? rival.course : rival.course.inputs, rival.result]),
  name: rivalName(name),
});

/** Checks a recording, and makes its player a rival. */
export function* rivalFrom<G extends GameTypes>(course: Recording<G>, name: unknown): Job<Rival<G>> {
  const ghost = yield* Ghost.of(course);
  const inputs: Fields = course.rules.optionsOf(course.definition);
  return rivalOf({ course: { ...course, inputs }, result: ghost.summary, ghost }, name);
}
