// Where a keeper stands, and how he goes for a shot. He knows only what he sees of its flight.
import { clamp, lerp } from '../../../../core/math.js';
import { setPose } from '../match/events.js';
import { distance, ramp, runTo, signOf, speedOf } from '../match/geometry.js';
import { blur } from '../match/luck.js';
import type { Match, Player } from '../match/state.js';
import { BOX_EDGE_M, CIRCLE_M, GOAL_LINE_M, inBox, missBy, POST_M } from './pitch.js';
import { JOG_MPS, RUN_MPS, sprintOf } from './running.js';

/** He stands this far out with the ball near, and this far with it at the other end; further to offer a pass. */
const NEAR_OUT_M = 1.81;
const FAR_OUT_M = 19.6;
const NEAR_RANGE_M = 24;
const FAR_RANGE_M = 95;
const SUPPORT_OUT_M = 2.94;
/** Never nearer his line than this, so that what he catches is in play. */
const OFF_LINE_M = 0.7;
/** He comes out at a carrier who is in his box and beyond the last defender, to this share of the way. */
const RUSH_SHARE = 0.538;

/** A loose ball faster than this must be saved rather than gathered. */
const THREAT_MPS = 7;
const REACTION_S = 0.22;
const REACTION_S_PER_SKILL = -0.04;
/** The wall hides a free kick for this long. */
const WALL_S = 0.36;
/** He stays on his feet until the ball is this near in time, and dives for one that will pass between these distances. */
const DIVE_LEAD_S = 0.55;
const LEAST_DIVE_M = 0.5;
const MOST_DIVE_M = 5;
export const DIVE_MPS = 6.4;
const DIVE_PER_SKILL = 0.2;
/** He slows as he slides, so he sets off this many times as fast as the distance needs. */
const DIVE_SURPLUS = 1.3;
const DIVE_S = 1;
/** How far he misreads where the ball will pass. */
const MISREAD_M = 0.3;
/** He gets back to his line, so as not to be lobbed, for a ball that is longer than this in the air. */
const LOB_S = 1.5;

/** At a penalty he commits at the kick, and throws himself at this speed. */
const PENALTY_DIVE_MPS = 5.1;

/** He stands on the line from his goal to the ball, further out when it is far away. */
export function keepGoal({ spot, phase, attack, carrier }: Match, keeper: Player): void {
  const { side } = keeper;
  const goal = -side.dir * GOAL_LINE_M;
  const range = distance(spot.x - goal, spot.y);
  const opponent = phase === 'play' && carrier?.side === side.rival ? carrier : null;
  const beaten =
    opponent &&
    inBox(side, spot) &&
    side.squad.every((mate) => mate === keeper || (mate.x - opponent.x) * side.dir > 0);
  let out = lerp(NEAR_OUT_M, FAR_OUT_M, ramp(range, NEAR_RANGE_M, FAR_RANGE_M));
  const onLine = phase === 'penalty' || (phase === 'free-kick' && range < CIRCLE_M + 2 * NEAR_OUT_M);
  if (attack === side) out += SUPPORT_OUT_M;
  else if (onLine) out = 0;
  else if (beaten && Math.abs(spot.y) < Math.abs(spot.x - goal)) out = range * RUSH_SHARE;
  const share = Math.min(out / range, RUSH_SHARE);
  const x = goal + side.dir * Math.max(Math.abs(spot.x - goal) * share, onLine ? 0 : OFF_LINE_M);
  runTo(keeper, x, spot.y * share, phase === 'play' && range < FAR_RANGE_M / 2 ? RUN_MPS : JOG_MPS);
}

function dive(match: Match, keeper: Player, vx: number, vy: number): void {
  keeper.vx = vx;
  keeper.vy = vy;
  keeper.downUntil = match.time + DIVE_S;
  setPose(match, keeper, 'dive', DIVE_S);
}

/** A person chooses his side with the stick. The computer guesses. */
function facePenalty(match: Match, keeper: Player): void {
  const { human, pad } = keeper.side;
  const way = human && pad.y ? pad.y : blur(match);
  dive(match, keeper, 0, signOf(way) * PENALTY_DIVE_MPS * (1 + keeper.keeping * DIVE_PER_SKILL));
}

/** The keeper, if any, who must face the ball: a shot, or anything else that is flying at his goal. */
export function threatenedKeeper({ ball, sides, carrier, shooter, receiver }: Match): Player | null {
  if (shooter) return shooter.side.rival.keeper;
  if (carrier || Math.abs(ball.x) < BOX_EDGE_M || speedOf(ball) < THREAT_MPS) return null;
  const { keeper, rival } = sides[0].dir * ball.x < 0 ? sides[0] : sides[1];
  return receiver !== keeper && missBy(rival, ball) < 0 ? keeper : null;
}

/** One step of that keeper: once he has seen the ball, he makes for where it will pass him. */
export function faceShot(match: Match, keeper: Player): void {
  const { ball, time, shot } = match;
  if (time < keeper.downUntil) return;
  if (shot?.details.how === 'penalty' && shot.outcome === 'missed' && time < shot.struckAt + REACTION_S) {
    return facePenalty(match, keeper);
  }
  const speed = speedOf(ball);
  const seconds = ((keeper.x - ball.x) * ball.vx + (keeper.y - ball.y) * ball.vy) / speed / speed;
  // A deflection sends him the wrong way, since he must react afresh.
  const unsighted = shot?.details.how === 'free-kick' ? WALL_S : 0;
  if (time < match.touchedAt + REACTION_S + keeper.keeping * REACTION_S_PER_SKILL + unsighted || seconds < 0) return;
  if (time + seconds > match.touchedAt + LOB_S && seconds > DIVE_LEAD_S) {
    // A slow ball that is no shot may be his to come for.
    if (!shot && keeper === keeper.side.chaser) return;
    const line = -keeper.side.dir * (GOAL_LINE_M - OFF_LINE_M);
    const crossing = ball.vx ? ball.y + (ball.vy * (line - ball.x)) / ball.vx : 0;
    return runTo(keeper, line, clamp(crossing, -POST_M, POST_M), sprintOf(keeper));
  }
  const dx = ball.x + ball.vx * seconds - keeper.x;
  const dy = ball.y + ball.vy * seconds - keeper.y;
  const gap = distance(dx, dy);
  runTo(keeper, keeper.x + dx, keeper.y + dy, gap < MOST_DIVE_M ? RUN_MPS : 0);
  if (seconds > DIVE_LEAD_S || gap < LEAST_DIVE_M || gap > MOST_DIVE_M) return;
  const needed = ((gap + blur(match) * MISREAD_M) * DIVE_SURPLUS) / Math.max(seconds, REACTION_S);
  const push = Math.min(needed, DIVE_MPS * (1 + keeper.keeping * DIVE_PER_SKILL)) / gap;
  dive(match, keeper, dx * push, dy * push);
}
