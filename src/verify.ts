import type { GameTypes, Rules } from './core/types.js';
import { verifyAmong, type Expected, type Verdict, type VerifyLimits } from './core/verification.js';
import { footballRules } from './games/football-sim/engine/rules.js';
import { froggerRules } from './games/lane-frogger/engine/rules.js';
import { ninjaRules } from './games/night-ninja/engine/rules.js';
import { sudokuRules } from './games/vim-sudoku/engine/rules.js';

export type { Outcome, Replay } from './core/types.js';
export type { Expected, Verdict, VerifyFailure, VerifyLimits } from './core/verification.js';

const GAMES: Rules<GameTypes>[] = [sudokuRules, froggerRules, footballRules, ninjaRules];

/**
 * Plays a replay again, and says what it really comes to. It never throws. With `expected`, the run must also have
 * been played on exactly what those options generate. This proves that a run is possible under the rules, not that a
 * person played it unaided.
 */
export const verifyReplay = (replayOrText: unknown, expected?: Expected, limits?: VerifyLimits): Verdict =>
  verifyAmong(GAMES, replayOrText, expected, limits);
