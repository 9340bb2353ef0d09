// What a side makes of a pass besides the place that it reaches: who gets it, and the ground that it gains.
import { ramp } from '../match/geometry.js';
import type { Match, Player, Side } from '../match/state.js';
import { GOAL_LINE_M } from './pitch.js';

/** A forward has his back to goal, which takes this from a ball to his feet, less and less from here to the goal line. */
const BACK_TO_GOAL_GOALS = 0.0105;
const TURNS_FROM_M = 22;
/** The share of that for a forward on the wing, who has the touchline behind him too, for a midfielder there, and for a wing-back. */
const WIDE_FORWARD_SHARE = 1.3;
const WIDE_MIDFIELDER_SHARE = 0.6;
const WING_BACK_SHARE = 0.25;
/** What a ball to those who face the play adds. */
const DEFENDER_GOALS = 0.0007;
const KEEPER_GOALS = 0.0026;
/** From the most patient plan to the most direct, all of that falls by this share of the usual. */
const DIRECT_SHARE = 0.3;

/** A ball that stays this deep in a side's own half is worth this much less. */
const OWN_END_M = -25;
const OWN_END_GOALS = 0.0025;
/** Keeping it around the opponents' box adds this, from the first line and fully from the second. */
const SIEGE_GOALS = 0.0043;
const SIEGE_FROM_M = 8;
const SIEGE_BY_M = 20;
/** A ball up the pitch to a midfielder breaks a line, and adds this: from the first cosine, and fully from the second. */
const LINE_BREAKING_GOALS = 0.0025;
const UPFIELD_FROM = 0.5;
const UPFIELD_BY = 0.8;
/** What each metre of its length adds, up to a limit. */
const LENGTH_GOALS_PER_M = 0.00005;
const LONGEST_M = 40;

/** What each metre gained up the pitch adds: usually, from the most patient plan to the most direct, and at the end. */
const GROUND_GOALS_PER_M = 0.000058;
const DIRECT_GOALS_PER_M = 0.00005;
const LATE_GOALS_PER_M = 0.00003;
/** To the most direct side a long ball adds this, from the first gain in ground and fully from the second. */
const LONG_BALL_GOALS = 0.025;
const LONG_BALL_FROM_M = 18;
const LONG_BALL_BY_M = 32;

function backToGoalShare({ role, job, depth }: Player): number {
  if (role === 'forward') return job === 'winger' ? WIDE_FORWARD_SHARE : 1;
  if (job === 'winger') return WIDE_MIDFIELDER_SHARE;
  return job === 'fullBack' && depth > 0 ? WING_BACK_SHARE : 0;
}

function receiverGain(receiver: Player, forward: number): number {
  if (receiver.role === 'goalkeeper') return KEEPER_GOALS;
  if (receiver.role === 'defender') return DEFENDER_GOALS;
  return -BACK_TO_GOAL_GOALS * backToGoalShare(receiver) * ramp(forward, GOAL_LINE_M, TURNS_FROM_M);
}

/** For a pass of some length to a player at `x`, as opposed to one into space. */
export function buildUpGain({ ball }: Match, receiver: Player, x: number, length: number): number {
  const { dir, plan } = receiver.side;
  const forward = x * dir;
  const upfield =
    receiver.role === 'midfielder' ? ramp((forward - ball.x * dir) / length, UPFIELD_FROM, UPFIELD_BY) : 0;
  return (
    upfield * LINE_BREAKING_GOALS +
    receiverGain(receiver, forward) * (1 - (plan.directness - 0.5) * DIRECT_SHARE) +
    Math.min(length, LONGEST_M) * LENGTH_GOALS_PER_M -
    OWN_END_GOALS * ramp(forward, 0, OWN_END_M) +
    SIEGE_GOALS * ramp(Math.min(forward, ball.x * dir), SIEGE_FROM_M, SIEGE_BY_M)
  );
}

export function groundGain({ plan, dir, tactics }: Side, dx: number): number {
  const perMetre = GROUND_GOALS_PER_M + (plan.directness - 0.5) * DIRECT_GOALS_PER_M + plan.abandon * LATE_GOALS_PER_M;
  const longBall = ramp(tactics.directness, 0.5, 1) * ramp(dx * dir, LONG_BALL_FROM_M, LONG_BALL_BY_M);
  return dx * dir * perMetre + longBall * LONG_BALL_GOALS;
}
