// The realistic pitch and ball. Throughout this folder a constant's suffix is its unit: metres, seconds, metres a
// second (MPS), goals, or odds from 0 to 1. `forward` is a place's distance from halfway towards the goal attacked.
import type { BallPhysics } from '../match/bodies.js';
import { distance } from '../match/geometry.js';
import type { Ball, Side } from '../match/state.js';
import type { Point } from '../simTypes.js';
import type { Pitch } from '../types.js';

export const STEP_S = 0.05;
export const GOAL_LINE_M = 52.5;
export const TOUCHLINE_M = 34;
export const POST_M = 3.66;
export const BAR_M = 2.44;
export const BOX_EDGE_M = 36;
export const BOX_SIDE_M = 20.16;
export const GOAL_AREA_EDGE_M = 47;
export const PENALTY_SPOT_M = 41.5;
export const FINAL_THIRD_M = 17.5;
export const CIRCLE_M = 9.15;
export const BALL_RADIUS_M = 0.11;

export const REALISTIC_PITCH: Pitch = {
  length: 2 * GOAL_LINE_M,
  width: 2 * TOUCHLINE_M,
  margin: 0,
  goalWidth: 2 * POST_M,
  goalHeight: BAR_M,
  boxLength: GOAL_LINE_M - BOX_EDGE_M,
  boxWidth: 2 * BOX_SIDE_M,
  circle: CIRCLE_M,
  playerRadius: 0.4,
  ballRadius: BALL_RADIUS_M,
  unit: 1,
  hz: 1 / STEP_S,
  walls: false,
};

export const BALL: BallPhysics = {
  stepSeconds: STEP_S,
  gravity: 9.8,
  groundDrag: 0.3,
  airDrag: 0.15,
  stopSpeed: 0.3,
  bounce: 0.5,
  skid: 0.82,
};

/** Above the first height a ball is headed, and above the second only a keeper's hands reach it. */
export const HEAD_HEIGHT_M = 1.3;
export const JUMP_HEIGHT_M = 2.3;
export const HANDS_HEIGHT_M = 2.7;

/** Whether a place is in the penalty area that a side defends. */
export const inBox = (side: Side, { x, y }: Point): boolean => -x * side.dir > BOX_EDGE_M && Math.abs(y) < BOX_SIDE_M;

/** Whether the whole of a ball at this place is over a line. */
export const isOut = ({ x, y }: Point): boolean =>
  Math.abs(x) > GOAL_LINE_M + BALL_RADIUS_M || Math.abs(y) > TOUCHLINE_M + BALL_RADIUS_M;

/** How far a place is from the middle of the goal that a side attacks. */
export const rangeOf = (side: Side, { x, y }: Point): number => distance(side.dir * GOAL_LINE_M - x, y);

/** How far outside the frame of the goal that a side attacks the ball would pass; negative is inside. */
export function missBy({ dir }: Side, ball: Ball): number {
  if (ball.vx * dir <= 0) return Infinity;
  const seconds = (dir * GOAL_LINE_M - ball.x) / ball.vx;
  const height = ball.z + ball.vz * seconds - (BALL.gravity * seconds * seconds) / 2;
  return Math.max(Math.abs(ball.y + ball.vy * seconds) - POST_M, height - BAR_M);
}
