// What happens when the ball reaches a line.
import { clamp, lerp } from '../../../../core/math.js';
import { endShot, markShot, recordGoal } from '../match/events.js';
import { signOf } from '../match/geometry.js';
import { stopPlay } from '../match/possession.js';
import type { Match, Side } from '../match/state.js';
import { isQuick } from '../readings.js';
import { openChance } from './chances.js';
import { BALL, BALL_RADIUS_M, BAR_M, GOAL_AREA_EDGE_M, GOAL_LINE_M, isOut, POST_M, TOUCHLINE_M } from './pitch.js';
import { judgeAdvantage } from './referee.js';
import { award } from './restarts.js';

/** A ball whose middle passes this near the frame comes back off it. */
const WOODWORK_M = 0.13;
const GOAL_KICK_SIDE_M = 4;
const CORNER_INSET_M = 0.5;
export const CORNER_X_M = GOAL_LINE_M - CORNER_INSET_M;
export const CORNER_Y_M = TOUCHLINE_M - CORNER_INSET_M;

const CELEBRATION_S = 38;
const QUICK_CELEBRATION_S = 2.5;
const GOAL_LOST_S = 25;

export type Crossing = 'goal' | 'woodwork' | 'wide';

/** What the ball met at the goal line that it has just crossed. */
export function crossing({ ball }: Match): Crossing {
  const part = clamp((signOf(ball.x) * GOAL_LINE_M - ball.px) / (ball.x - ball.px || 1), 0, 1);
  const outside = Math.max(Math.abs(lerp(ball.py, ball.y, part)) - POST_M, lerp(ball.pz, ball.z, part) - BAR_M);
  if (outside < -WOODWORK_M / 2) return 'goal';
  return outside < WOODWORK_M ? 'woodwork' : 'wide';
}

export function hitWoodwork(match: Match): void {
  const { ball } = match;
  if (match.shot?.outcome === 'missed') markShot(match, 'woodwork');
  endShot(match);
  ball.x = signOf(ball.x) * (GOAL_LINE_M - BALL_RADIUS_M);
  ball.vx *= -BALL.bounce;
  match.thinkAt = match.time;
}

function score(match: Match, side: Side): void {
  recordGoal(match, side, openChance(GOAL_LINE_M - match.touchX * side.dir, match.touchY));
  stopPlay(match, 'goal', side, isQuick(match) ? QUICK_CELEBRATION_S : CELEBRATION_S);
  match.lostTime += GOAL_LOST_S;
}

export function checkLines(match: Match): void {
  const { ball, sides, toucher } = match;
  if (!isOut(ball)) return;
  const attackers = sides[0].dir === signOf(ball.x) ? sides[0] : sides[1];
  const flank = signOf(ball.y);
  const met = Math.abs(ball.x) > GOAL_LINE_M ? crossing(match) : null;
  if (met === 'goal' && !match.indirect) return score(match, attackers);
  if (met === 'woodwork' && !match.carrier) return hitWoodwork(match);
  if (judgeAdvantage(match, true)) return;
  if (!met)
    award(match, 'throw-in', toucher.side.rival, clamp(ball.x, -CORNER_X_M, CORNER_X_M), flank * TOUCHLINE_M, true);
  else if (toucher.side === attackers) {
    award(match, 'goal-kick', attackers.rival, attackers.dir * GOAL_AREA_EDGE_M, flank * GOAL_KICK_SIDE_M);
  } else award(match, 'corner', attackers, attackers.dir * CORNER_X_M, flank * CORNER_Y_M);
}
