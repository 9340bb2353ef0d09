// The DOM-free part of the kit: all that a game's rules, its tests and a server need.
import { expectedOn } from '../../core/expectations.js';
import { finish } from '../../core/job.js';
import type { Seed } from '../../core/random.js';
import type { Schedule } from '../../core/schedule.js';
import { createTimeline as timelineOn } from '../../core/timeline.js';
import type { Timeline } from '../../core/types.js';
import { verifyAmong, type Expected, type Verdict, type VerifyLimits } from '../../core/verification.js';
import { fullRules } from './fullRules.js';
import type { AnyAction, Definition, Rules, Timed } from './types.js';

export { decimal, difficulty, flag, integer, keyword, text } from '../../core/options.js';
export { Random } from '../../core/random.js';
export type { Replay, Timeline } from '../../core/types.js';
export type { Expected, Verdict } from '../../core/verification.js';
export { checkRules } from './checkRules.js';
export type { Result, Rules } from './types.js';

/** A run on the puzzle that these options give. */
export function createTimeline<State, Action extends AnyAction, Options extends object>(
  rules: Rules<State, Action, Options>,
  options: Partial<Options> & { seed?: Seed } = {},
): Timeline<Definition<State, Options>, State, Timed<Action>> {
  const full = fullRules(rules);
  return timelineOn(full, finish(full.generate(full.options(options))));
}

/** As `verifyReplay` of `arcade-elements/verify`, for a game of your own. */
export const verifyReplay = <State, Action extends AnyAction, Options extends object>(
  rules: Rules<State, Action, Options>,
  replayOrText: unknown,
  expected?: Expected,
  limits?: VerifyLimits,
): Verdict => verifyAmong([fullRules(rules)], replayOrText, expected, limits);

/** As `resolveSchedule` of `arcade-elements/verify`, for a game of your own. */
export const resolveSchedule = <State, Action extends AnyAction, Options extends object>(
  rules: Rules<State, Action, Options>,
  inputs: Record<string, unknown>,
  schedule: Schedule | string | null | undefined,
  date: string,
): Expected => expectedOn(fullRules(rules), inputs, schedule, date);
