// Where the side without the ball wants to be: a compact block, in which each player watches the opponent in his zone.
import { clamp, lerp } from '../../../../core/math.js';
import { distance, ramp } from '../match/geometry.js';
import type { Match, Player } from '../match/state.js';
import { BOX_EDGE_M, FINAL_THIRD_M, GOAL_LINE_M } from './pitch.js';

/** The back line stands this far behind halfway with the ball there, and follows a share of its moves, within limits. */
const BACK_LINE_M = -22.4;
const BACK_LINE_FOLLOWS = 0.605;
const DEEPEST_LINE_M = -47.5;
const HIGHEST_LINE_M = 0;
/** It always keeps this far behind the ball. */
const BEHIND_BALL_M = 4;

/** The block's length in front of its own box and at the far end, and what the fullest pressing adds there. */
const LOW_BLOCK_M = 20.6;
const HIGH_BLOCK_M = 26.3;
const PRESSING_BLOCK_M = 10;
/** Forwards come back no further than this. */
const FORWARDS_STAY_M = -12.7;
/** Wingers drop, and holders screen the back line, by these shares of the block. */
const WINGER_DROP = 0.25;
const HOLDER_DROP = 0.15;
/** With `balancedShapes`, wide forwards track back, wide midfielders push up, and one who screens drops, by these. */
const TRACKING_DROP = 0.2;
const WIDE_MIDFIELDER_RISE = 0.26;
const SCREENING_DROP = 0.1;
/** A wide midfielder pushes up no further than this. */
const HIGHEST_WING_DEPTH = 0.76;

const LOW_HALF_WIDTH_M = 13.2;
const HIGH_HALF_WIDTH_M = 14;
const SWAY_SHARE = 0.33;

/** He watches an opponent within this of his place, from this far on the goal side, and this far ahead in time. */
const ZONE_M = 12;
const GOAL_SIDE_M = 1.09;
const ANTICIPATION_S = 0.7;
/** He marks fully within the first distance of goal, and from the second only as tightly as the plan presses. */
const TIGHT_RANGE_M = 11.2;
const LOOSE_RANGE_M = 41.9;
const LOOSEST_SHARE = 0.225;
const PRESSING_SHARE = 0.36;
/** A side that sits back has the bodies to mark tightly this much further out. */
const COVER_RANGE_M = 16;
/** With `opensUpLate`, a marker loses this share of his tightness for each unit of stamina that he lacks below this. */
const LAPSE_SHARE = 0.55;
const ALERT_STAMINA = 0.87;
/** When either side goes all out, both have too few to mark with, and lose this share. */
const STRETCHED_SHARE = 0.4;

function balanceOf({ job, role, depth, noHolder }: Player): number {
  if (job === 'winger')
    return role === 'forward' ? -TRACKING_DROP : clamp(HIGHEST_WING_DEPTH - depth, 0, WIDE_MIDFIELDER_RISE);
  return job === 'midfielder' && noHolder ? -SCREENING_DROP : 0;
}

/** Sets his target to his place in the block, with the ball `ball` metres forward. */
export function takeDefendingPlace({ spot, features }: Match, player: Player, ball: number): void {
  const { dir, plan } = player.side;
  const high = ramp(ball, -BOX_EDGE_M, BOX_EDGE_M);
  // A deep line drops early. With the ball near, it stands where any other would, and not on top of its keeper.
  const height =
    features.tacticsHavePrices && plan.height < 0 ? plan.height * ramp(ball, -FINAL_THIRD_M, 0) : plan.height;
  const line = Math.min(BACK_LINE_M + ball * BACK_LINE_FOLLOWS + height, ball - BEHIND_BALL_M);
  const back = clamp(line, DEEPEST_LINE_M, HIGHEST_LINE_M);
  const length = lerp(LOW_BLOCK_M, HIGH_BLOCK_M + (plan.pressing - 0.5) * PRESSING_BLOCK_M, high);
  let { depth } = player;
  if (player.job === 'winger') depth *= 1 - WINGER_DROP * (1 - high);
  if (player.job === 'holder') depth -= HOLDER_DROP;
  if (player.job === 'fullBack') depth *= high;
  if (features.balancedShapes) depth += balanceOf(player);
  // The height of the line is the back line's affair: the forwards stand where they would anyway.
  const forward = back + (length - height) * depth;
  player.tx = dir * (player.depth === 1 ? Math.max(forward, FORWARDS_STAY_M) : forward);
  player.ty = dir * player.lane * lerp(LOW_HALF_WIDTH_M, HIGH_HALF_WIDTH_M, high) + spot.y * SWAY_SHARE;
}

function freeOpponentNear({ carrier }: Match, player: Player): Player | null {
  const { squad } = player.side.rival;
  let found: Player | null = null;
  let least = ZONE_M * ZONE_M;
  for (let i = 1; i < squad.length; i++) {
    const other = squad[i];
    const dx = other.x - player.tx;
    const dy = other.y - player.ty;
    if (dx * dx + dy * dy > least || other.marked || other === carrier) continue;
    least = dx * dx + dy * dy;
    found = other;
  }
  return found;
}

/** Moves his target towards the goal side of the nearest free opponent. The back line keeps its line until near goal. */
export function mark(match: Match, player: Player): void {
  const { dir, plan } = player.side;
  const opponent = freeOpponentNear(match, player);
  if (!opponent) return;
  opponent.marked = true;
  const toGoalX = -dir * GOAL_LINE_M - opponent.x;
  const range = distance(toGoalX, opponent.y);
  const loose = LOOSEST_SHARE + plan.pressing * PRESSING_SHARE;
  const lapse = match.features.opensUpLate ? Math.max(0, ALERT_STAMINA - player.stamina) * LAPSE_SHARE : 0;
  const stretched = Math.max(plan.commitment, player.side.rival.plan.commitment) * STRETCHED_SHARE;
  const tightness =
    lerp(loose, 1, ramp(range - plan.cover * COVER_RANGE_M, LOOSE_RANGE_M, TIGHT_RANGE_M)) * (1 - lapse - stretched);
  const x = opponent.x + opponent.vx * ANTICIPATION_S + (toGoalX / range) * GOAL_SIDE_M;
  const y = opponent.y + opponent.vy * ANTICIPATION_S - (opponent.y / range) * GOAL_SIDE_M;
  const holdsLine = !player.depth && match.spot.x * dir > -BOX_EDGE_M;
  if (!holdsLine) player.tx = lerp(player.tx, x, tightness);
  player.ty = lerp(player.ty, y, tightness);
}
