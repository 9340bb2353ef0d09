// Classic is measured in pixels. It was made at 60 frames a second, and its speeds read best by the frame.
import type { BallPhysics } from '../match/bodies.js';
import type { Pitch } from '../types.js';

export const FRAMES_PER_S = 60;

export const CLASSIC_PITCH: Pitch = {
  length: 840,
  width: 540,
  margin: 30,
  goalWidth: 320,
  goalHeight: 600,
  boxLength: 120,
  boxWidth: 400,
  circle: 70,
  playerRadius: 15,
  ballRadius: 6,
  unit: 8,
  hz: FRAMES_PER_S,
  walls: true,
};

export const GOAL_LINE_PX = CLASSIC_PITCH.length / 2;
export const SIDE_WALL_PX = CLASSIC_PITCH.width / 2;
export const POST_PX = CLASSIC_PITCH.goalWidth / 2;

/** How near a player must be to take the ball. */
export const REACH_PX = 20;

export const BALL: BallPhysics = {
  stepSeconds: 1 / FRAMES_PER_S,
  gravity: 400,
  groundDrag: 0.03 * FRAMES_PER_S,
  airDrag: 0.01 * FRAMES_PER_S,
  stopSpeed: 0.05 * FRAMES_PER_S,
  bounce: 0.7,
  skid: 0.8,
};
