// Running with the ball.
import { lerp } from '../../../../core/math.js';
import { distance, ramp, roomFrom, runTo } from '../match/geometry.js';
import type { Match, Player } from '../match/state.js';
import { FINAL_THIRD_M, GOAL_LINE_M, TOUCHLINE_M } from './pitch.js';
import { JOG_MPS, RUN_MPS, sprintOf } from './running.js';
import { gainAt, weigh } from './value.js';

/** The ways that he may go, as the cosine and sine of their angle from straight at goal. */
const TURNS = [
  [1, 0],
  [0.8, 0.6],
  [0.8, -0.6],
  [0.2, 0.98],
  [0.2, -0.98],
  [-0.7, 0.71],
  [-0.7, -0.71],
];
const LOOK_AHEAD_M = 4;
const MARGIN_M = 1.2;
/** Further than this from the goal line, "at goal" is straight up the pitch. */
const CUT_INSIDE_M = 25;

/** The odds of keeping the ball when running straight at an opponent, and the room that makes it safe. */
const TAKE_ON_ODDS = 0.549;
const TAKE_ON_ODDS_PER_SKILL = 0.08;
const SAFE_ROOM_M = 6.09;
/** The odds lost by turning right round. */
const TURN_ODDS = 0.08;

const STROLL_MPS = 2.6;
/** With the ball, a player reaches only this share of his sprint. */
export const DRIBBLE_PACE = 0.85;
/** From here he slows, so as not to run the ball over the goal line. */
const EASES_UP_M = 37;
/** He breaks at speed when the last defender is less than this far ahead of him. */
const BREAKAWAY_M = 6;

/** Defenders stroll, attackers run, and a player with the defence at his mercy goes flat out. */
function paceOf(player: Player): number {
  const { side } = player;
  const forward = player.x * side.dir;
  const fastest = lerp(sprintOf(player) * DRIBBLE_PACE, STROLL_MPS, ramp(forward, EASES_UP_M, GOAL_LINE_M));
  if (side.rival.human || (side.offsideLine - forward < BREAKAWAY_M && player.fx * side.dir > 0)) return fastest;
  const usual = forward < 0 ? STROLL_MPS : lerp(JOG_MPS, RUN_MPS, ramp(forward, 0, FINAL_THIRD_M));
  return Math.min(usual, fastest);
}

/** Sets the carrier off on the best way to run with the ball, and returns its worth. */
export function carry(match: Match, player: Player): number {
  const { side } = player;
  const toGoalX = side.dir * GOAL_LINE_M - player.x;
  const toGoalY = Math.abs(toGoalX) > CUT_INSIDE_M ? 0 : -player.y;
  const ux = toGoalX / distance(toGoalX, toGoalY);
  const uy = toGoalY / distance(toGoalX, toGoalY);
  const pace = paceOf(player);
  let best = -Infinity;
  runTo(player, 0, 0, pace);
  for (const [cos, sin] of TURNS) {
    const dx = ux * cos - uy * sin;
    const dy = uy * cos + ux * sin;
    const x = player.x + dx * LOOK_AHEAD_M;
    const y = player.y + dy * LOOK_AHEAD_M;
    if (Math.abs(x) > GOAL_LINE_M - MARGIN_M || Math.abs(y) > TOUCHLINE_M - MARGIN_M) continue;
    const room = roomFrom(side.rival, x, y);
    const turn = (1 - dx * player.fx - dy * player.fy) / 2;
    const takeOn = TAKE_ON_ODDS + player.passing * TAKE_ON_ODDS_PER_SKILL;
    const odds = lerp(takeOn, 1, ramp(room, 0, SAFE_ROOM_M)) - turn * TURN_ODDS;
    const worth = weigh(match, player, odds, gainAt(side, x, y, room), x);
    if (worth <= best) continue;
    best = worth;
    runTo(player, x, y, pace);
  }
  return best;
}
