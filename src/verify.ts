import { expectedOn } from './core/expectations.js';
import { refuse, show } from './core/InputError.js';
import type { Schedule } from './core/schedule.js';
import type { GameTypes, Rules } from './core/types.js';
import { verifyAmong, type Expected, type Verdict, type VerifyLimits } from './core/verification.js';
import { ALL_RULES } from './games/allRules.js';

export type { Schedule } from './core/schedule.js';
export type { Outcome, Replay } from './core/types.js';
export type { Expected, Verdict, VerifyFailure, VerifyLimits } from './core/verification.js';

/**
 * Plays a replay again, and says what it really comes to. It never throws. With `expected`, the run must also have
 * been played on exactly what those options generate. This proves that a run is possible under the rules, not that a
 * person played it unaided.
 */
export const verifyReplay = (replayOrText: unknown, expected?: Expected, limits?: VerifyLimits): Verdict =>
  verifyAmong(ALL_RULES, replayOrText, expected, limits);

function rulesOf(game: string): Rules<GameTypes> {
  const names = ALL_RULES.map((rules) => rules.game);
  return ALL_RULES[names.indexOf(game)] ?? refuse('game', `${show(game)} is not known; use ${names.join(', ')}`);
}

/**
 * What an element with these inputs and this `schedule` plays on a date, as `expected` for `verifyReplay`. The seed is
 * the date, unless `inputs` has one other than `daily`. It throws naming every bad entry, whatever its day.
 */
export const resolveSchedule = (
  inputs: Expected,
  schedule: Schedule | string | null | undefined,
  date: string,
): Expected => expectedOn(rulesOf(inputs.game), inputs, schedule, date);
