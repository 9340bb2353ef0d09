// Where the side with the ball wants to be. Each job has its own place, which moves with the ball.
import { clamp, lerp } from '../../../../core/math.js';
import { distance, ramp } from '../match/geometry.js';
import { anyBetween, chance } from '../match/luck.js';
import type { Match, Player, Side } from '../match/state.js';
import { BOX_EDGE_M, FINAL_THIRD_M, GOAL_LINE_M } from './pitch.js';

/** The back line stands this far behind halfway with the ball there, and follows a share of its moves, within limits. */
const BACK_LINE_M = -16.8;
const BACK_LINE_FOLLOWS = 0.645;
const DEEPEST_LINE_M = -44;
const HIGHEST_LINE_M = 7.59;
/** The front line does the same, but stays onside. */
const FRONT_LINE_M = 30;
const FRONT_LINE_FOLLOWS = 0.5;
const FURTHEST_M = 46;
const ONSIDE_M = 0.7;

const HALF_WIDTH_M = 27.8;
const SWAY_SHARE = 0.12;
/** Centre-backs split this many times as wide as their lane. */
const SPLIT_FACTOR = 1.33;

/** Midfielders keep inside the wingers, at this share of their lane, and from the far side arrive at this share. */
const ARRIVING_SHARE = 0.25;
const HALF_SPACE_SHARE = 0.88;

/** How much deeper or higher than his line each job plays, as shares of the team's length. */
const FULL_BACK_DEPTH = 0.319;
const OVERLAP_DEPTH = 0.449;
const WEAK_SIDE_DEPTH = 0.12;
const HOLDER_DEPTH = -0.269;
const MIDFIELDER_DEPTH = 0.23;
const LATE_RUN_DEPTH = 0.301;
const URGENT_DEPTH = 0.03;
const ALL_OUT_DEPTH = 0.15;
/** Near goal, the share of his width that a winger gives up: on the ball's side, and away from it for the far post. */
const INSIDE_SHARE = 0.197;
const FAR_POST_SHARE = 0.584;
// With `balancedShapes`: the depth of wingers and wing-backs in any formation, what full-backs and midfielders add to
// theirs, what a midfielder who screens and a striker who comes short give up, and how far the back line steps up.
const WIDE_FORWARD_DEPTH = 0.92;
const WIDE_MIDFIELDER_DEPTH = 0.79;
const WING_BACK_DEPTH = 0.73;
const FULL_BACK_SUPPORT_DEPTH = 0.21;
const MIDFIELDER_SUPPORT_DEPTH = 0.075;
const SCREENING_DEPTH = -0.26;
const COMING_SHORT_DEPTH = -0.16;
const STEP_UP_M = 5.2;
const STEP_UP_OVER_M = 20;
/** The ball is on a wing beyond this. */
const WING_M = 10;

// Looking for space: how far he roams, how often, and what a spot scores for each metre.
const ROAM_M = 7.05;
const DEFENDER_ROAM_M = 3.5;
const LEAST_LOOK_S = 1.8;
const MOST_LOOK_S = 4.5;
const SPOTS_TRIED = 3;
const AMPLE_ROOM_M = 8;
const AMPLE_LANE_M = 3;
const SUPPORT_M = 13;
const SUPPORT_SCORE_PER_M = 0.1;
const INFIELD_SCORE_PER_M = 0.25;
/** Beyond this he is hugging the touchline. */
const FLANK_M = 22;

/** A player this near the offside line may run in behind, at this rate, while the ball is beyond this. */
const RUN_FROM_M = 7;
const RUNS_PER_S = 0.0371;
const PLAYED_RUNS_PER_S = 0.3;
/** Each metre by which the opponents' line is higher than usual adds this share to the rate. */
const RUNS_SHARE_PER_M = 1.3;
/** What it adds from the most patient tactics to the most direct, and in the last minutes. */
const DIRECT_RUNS_SHARE = 0.8;
const LATE_RUNS_SHARE = 0.2;
/** A side that sits back draws its opponents out, and has this share more to run into. */
const COUNTER_RUNS_SHARE = 2;
const RUN_BALL_M = -22;
const RUN_S = 2.4;
const RUN_REST_S = 3;
const RUN_BEYOND_M = 8;
const RUN_INWARD_SHARE = 0.2;

export function startRun({ time }: Match, player: Player): void {
  player.runUntil = time + RUN_S;
}

/** Tries a few spots around his place, and keeps the one that is most open and easiest to pass to. */
function findSpace(match: Match, player: Player): void {
  const { spot } = match;
  const { squad } = player.side.rival;
  const roam = player.depth ? ROAM_M : DEFENDER_ROAM_M;
  let best = -Infinity;
  player.lookAt = match.time + anyBetween(match, LEAST_LOOK_S, MOST_LOOK_S);
  for (let tried = 0; tried < SPOTS_TRIED; tried++) {
    const roamX = anyBetween(match, -roam, roam);
    const roamY = anyBetween(match, -roam, roam);
    const x = player.tx + roamX - spot.x;
    const y = player.ty + roamY - spot.y;
    const length = distance(x, y);
    let roomSquared = AMPLE_ROOM_M * AMPLE_ROOM_M;
    let lane = AMPLE_LANE_M;
    for (let i = 1; i < squad.length; i++) {
      const dx = squad[i].x - spot.x;
      const dy = squad[i].y - spot.y;
      const along = (dx * x + dy * y) / length;
      roomSquared = Math.min(roomSquared, (dx - x) * (dx - x) + (dy - y) * (dy - y));
      if (along > 0 && along < length) lane = Math.min(lane, Math.abs(dx * y - dy * x) / length);
    }
    const cornered = Math.max(0, Math.abs(y + spot.y) - FLANK_M) * INFIELD_SCORE_PER_M;
    const score = Math.sqrt(roomSquared) + lane - Math.abs(length - SUPPORT_M) * SUPPORT_SCORE_PER_M - cornered;
    if (score < best) continue;
    best = score;
    player.roamX = roamX;
    player.roamY = roamY;
  }
}

/**
 * From 0 (the back line) to 1 (the front line). `advance` says how far into the attack the ball is, and `wing` how far
 * out on his own wing (1) or the other (-1).
 */
function depthOf({ job, depth, side }: Player, advance: number, wing: number): number {
  const urgency = side.plan.urgency * URGENT_DEPTH + side.plan.commitment * ALL_OUT_DEPTH;
  if (job === 'fullBack') {
    const overlap = wing > 0 ? OVERLAP_DEPTH * wing : WEAK_SIDE_DEPTH;
    return Math.max(depth, FULL_BACK_DEPTH + overlap * advance + urgency);
  }
  if (job === 'holder') return depth + HOLDER_DEPTH + urgency;
  if (job === 'midfielder') return depth + MIDFIELDER_DEPTH + LATE_RUN_DEPTH * advance * Math.abs(wing) + urgency;
  return job === 'winger' ? lerp(depth, 1, advance) : depth;
}

/** The same, where the widest player on each wing goes forward whatever the formation, and the others support him. */
function balancedDepthOf(player: Player, advance: number, wing: number): number {
  const { job, role, depth, lane, noHolder } = player;
  const usual = depthOf(player, advance, wing);
  if (job === 'winger') return lerp(role === 'forward' ? WIDE_FORWARD_DEPTH : WIDE_MIDFIELDER_DEPTH, 1, advance);
  if (job === 'fullBack') return depth ? lerp(WING_BACK_DEPTH, 1, advance) : usual + FULL_BACK_SUPPORT_DEPTH;
  if (job === 'midfielder') return usual + MIDFIELDER_SUPPORT_DEPTH + (noHolder ? SCREENING_DEPTH : 0);
  // Of two strikers before a flat midfield, the one on the ball's side comes short.
  return job === 'striker' && lane && noHolder ? usual + COMING_SHORT_DEPTH * ramp(wing, -1, 1) : usual;
}

function widthOf({ job }: Player, advance: number, wing: number): number {
  if (job === 'centreBack') return HALF_WIDTH_M * SPLIT_FACTOR;
  if (job === 'midfielder') return HALF_WIDTH_M * lerp(HALF_SPACE_SHARE, ARRIVING_SHARE, advance * ramp(wing, 0, -1));
  if (job !== 'winger') return HALF_WIDTH_M;
  return HALF_WIDTH_M * (1 - advance * lerp(INSIDE_SHARE, FAR_POST_SHARE, ramp(wing, 0, -1)));
}

/** Sets his target to his place in the attacking shape, with the ball `ball` metres forward. */
export function takeAttackingPlace({ spot, features }: Match, player: Player, ball: number): void {
  const { dir, offsideLine } = player.side;
  const stepUp = features.balancedShapes ? STEP_UP_M * ramp(ball, -STEP_UP_OVER_M, STEP_UP_OVER_M) : 0;
  const back = clamp(BACK_LINE_M + ball * BACK_LINE_FOLLOWS, DEEPEST_LINE_M, HIGHEST_LINE_M) + stepUp;
  const front = Math.min(FRONT_LINE_M + ball * FRONT_LINE_FOLLOWS, offsideLine, FURTHEST_M);
  const advance = ramp(ball, 0, BOX_EDGE_M);
  const wing = clamp((spot.y * dir * Math.sign(player.lane)) / (2 * WING_M), -1, 1);
  const depth = features.balancedShapes ? balancedDepthOf(player, advance, wing) : depthOf(player, advance, wing);
  player.tx = dir * lerp(back, front, Math.min(1, depth));
  player.ty = dir * player.lane * widthOf(player, advance, wing) + spot.y * SWAY_SHARE;
}

function mayRunInBehind({ carrier, phase, time }: Match, player: Player): boolean {
  const { dir, offsideLine } = player.side;
  const toLine = offsideLine - player.x * dir;
  const placed = toLine > 0 && toLine < RUN_FROM_M && offsideLine < GOAL_LINE_M - FINAL_THIRD_M / 2;
  return placed && !!carrier && phase === 'play' && carrier.x * dir > RUN_BALL_M && time > player.runUntil + RUN_REST_S;
}

function runsPerSecond({ human, rival, plan, tactics, features }: Side): number {
  const invitation = 1 + Math.max(0, rival.plan.height) * RUNS_SHARE_PER_M;
  const directness = features.directPlay ? (tactics.directness - 0.5) * DIRECT_RUNS_SHARE : 0;
  const eagerness = 1 + directness + plan.abandon * LATE_RUNS_SHARE + plan.cover * COUNTER_RUNS_SHARE;
  return (human || rival.human ? PLAYED_RUNS_PER_S : RUNS_PER_S) * invitation * eagerness;
}

/** Moves his target into space and onside, or beyond the line if he is making a run. `seconds` have passed. */
export function offerPass(match: Match, player: Player, seconds: number): void {
  const { side } = player;
  const { dir, offsideLine } = side;
  if (match.time >= player.lookAt) findSpace(match, player);
  if (mayRunInBehind(match, player) && chance(match, runsPerSecond(side) * seconds)) startRun(match, player);
  if (match.time < player.runUntil) {
    player.tx = dir * Math.min(offsideLine + RUN_BEYOND_M, FURTHEST_M);
    player.ty = player.y * (1 - RUN_INWARD_SHARE);
  } else {
    player.tx = dir * Math.min((player.tx + player.roamX) * dir, offsideLine - ONSIDE_M);
    player.ty += player.roamY;
  }
}
