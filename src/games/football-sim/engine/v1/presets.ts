import type { Pitch, Preset } from './types.js';

/** Lengths are in the pitch's units and times in seconds. Drags are the share of speed lost in a second. */
const REALISTIC = {
  keeperSpeed: 7.9,
  defenderSpeed: 7.9,
  midfielderSpeed: 7.9,
  forwardSpeed: 8.2,
  keeperAcceleration: 8,
  defenderAcceleration: 7,
  midfielderAcceleration: 7,
  forwardAcceleration: 7,
  playerDrag: 0,
  playerBounce: 0.1,
  ballDrag: 0.33,
  airDrag: 0.15,
  bounceLoss: 0.5,
  stopSpeed: 0.2,
  gravity: 9.8,
  reach: 0.8,
  /** The speed at which a pass arrives, and the least and most of a shot. */
  passSpeed: 9.5,
  softShot: 17,
  hardShot: 30,
  /** How far a kick strays for each unit that it travels. */
  passError: 0.047,
  loftError: 0.075,
  shotError: 0.225,
  /** How long an unhurried carrier keeps the ball. */
  carryTime: 3.1,
  /** How much a rating counts. */
  skillWeight: 0.48,
  /** What keeping the ball is worth, in goals. */
  ballValue: 0.032,
  /** What each metre of width is worth, in goals. */
  wingValue: 0.0005,
  shotAppetite: 1.3,
  /** What a shot is worth in rebounds and corners. */
  reboundValue: 0.0175,
  /** The speed at which a player makes up each metre to his place. */
  workRate: 0.21,
  /** Runs in behind that a forward starts in a second, and how far a passer misjudges the offside line. */
  runRate: 0.2,
  offsideError: 1.0,
  /** Tackles that a player in reach tries in a second, the share that are fouls, and of those the share booked. */
  tackleRate: 1.5,
  foulChance: 0.1,
  cardChance: 0.175,
  blockReach: 0.8,
  keeperReach: 0.82,
  diveSpeed: 4.8,
};

/** Classic was made at 60 frames a second, and its numbers read best by the frame. */
const FRAME = 60;

const CLASSIC = {
  keeperSpeed: 1.5 * FRAME,
  defenderSpeed: 2 * FRAME,
  midfielderSpeed: 2.3 * FRAME,
  forwardSpeed: 2.5 * FRAME,
  keeperAcceleration: 0.25 * FRAME * FRAME,
  defenderAcceleration: 0.35 * FRAME * FRAME,
  midfielderAcceleration: 0.4 * FRAME * FRAME,
  forwardAcceleration: 0.45 * FRAME * FRAME,
  playerDrag: 0.12 * FRAME,
  playerBounce: 0.3,
  ballDrag: 0.03 * FRAME,
  airDrag: 0.01 * FRAME,
  bounceLoss: 0.3,
  stopSpeed: 0.05 * FRAME,
  gravity: 400,
  reach: 20,
  passSpeed: 2.5 * FRAME,
  softShot: 6 * FRAME,
  hardShot: 10 * FRAME,
  passError: 0.06,
  loftError: 0.08,
  shotError: 0.35,
  carryTime: 40 / FRAME,
  skillWeight: 0.5,
  keeperTime: 20 / FRAME,
  /** A ball is chased below the first speed, and can be controlled below the second. */
  chaseSpeed: 3 * FRAME,
  controlSpeed: 5 * FRAME,
  /** A player's, in balls. */
  mass: 2,
  shotRange: 245,
};

/** A preset has the numbers that its own play reads. */
export type Tuning = typeof REALISTIC & typeof CLASSIC;

export const PRESETS: Record<Preset, { pitch: Pitch; tuning: Record<string, number> }> = {
  realistic: {
    pitch: {
      length: 105,
      width: 68,
      margin: 0,
      goalWidth: 7.32,
      goalHeight: 2.44,
      boxLength: 16.5,
      boxWidth: 40.32,
      circle: 9.15,
      playerRadius: 0.4,
      ballRadius: 0.11,
      unit: 1,
      hz: 20,
      walls: false,
    },
    tuning: REALISTIC,
  },
  classic: {
    pitch: {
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
      hz: FRAME,
      walls: true,
    },
    tuning: CLASSIC,
  },
};
