// Who goes for a free ball. Its flight is played ahead, to find where each side can first reach it.
import { clamp } from '../../../../core/math.js';
import { fly } from '../match/bodies.js';
import { between, runTo } from '../match/geometry.js';
import { Ball, type Match, type Player, type Side } from '../match/state.js';
import type { Point } from '../simTypes.js';
import {
  BALL,
  BOX_EDGE_M,
  GOAL_LINE_M,
  HANDS_HEIGHT_M,
  inBox,
  isOut,
  JUMP_HEIGHT_M,
  STEP_S,
  TOUCHLINE_M,
} from './pitch.js';
import { press } from './pressing.js';
import { effectiveSeconds, JOG_MPS, sprintOf } from './running.js';

interface Meeting extends Point {
  player: Player;
  seconds: number;
}

const HORIZON_S = 7;
/** A side still goes for a ball that the other will reach this much sooner. */
const CONTEST_S = 0.45;

const REACH_M = 0.7;
/** He goes on as he was going for up to this long before he can turn. */
const MOMENTUM_S = 0.4;
/** Shares of a sprint that a player counts on: in a race, and for a ball that is better left to a team-mate. */
const RACE_PACE = 0.92;
const YIELDING_PACE = 0.55;
/** A keeper comes only for what is clearly his, and no further out than this. */
const KEEPER_PACE = 0.7;
const SWEEPING_M = BOX_EDGE_M - 8;
/** Nobody jumps for a ball that is still this high if he can wait for it unchallenged. */
const COMFORTABLE_HEIGHT_M = 2;
/** Unchallenged, he goes at this many times the speed that would just get him there. */
const SPARE_PACE_FACTOR = 1.1;
const UNHURRIED_SHARE = 0.55;

/** Whoever of a side can best be at the ball's place after some seconds. */
function firstThere(match: Match, side: Side, ball: Ball, seconds: number): Player | null {
  const { receiver } = match;
  const { squad } = side;
  const drift = Math.min(seconds, MOMENTUM_S);
  const run = effectiveSeconds(seconds);
  const highest = receiver?.side === side ? COMFORTABLE_HEIGHT_M : JUMP_HEIGHT_M;
  let first: Player | null = null;
  let mostSpare = 0;
  for (let i = -ball.x * side.dir > SWEEPING_M ? 0 : 1; i < squad.length; i++) {
    const player = squad[i];
    const isKeeper = i === 0;
    if (ball.z > (isKeeper && inBox(side, ball) ? HANDS_HEIGHT_M : highest)) continue;
    if (player.busyUntil > match.time + seconds || (player.offside && player !== receiver)) continue;
    let pace = isKeeper ? KEEPER_PACE : RACE_PACE;
    if (receiver?.side === side && player !== receiver) pace = YIELDING_PACE;
    const reach = REACH_M + run * sprintOf(player) * pace;
    const dx = ball.x - player.x - player.vx * drift;
    const dy = ball.y - player.y - player.vy * drift;
    const spare = reach * reach - dx * dx - dy * dy;
    if (spare <= mostSpare) continue;
    mostSpare = spare;
    first = player;
  }
  return first;
}

/** Where each side, home first, can reach the ball in time to contest it. Also makes the first such place the spot. */
function foresee(match: Match): (Meeting | null)[] {
  const { sides, spot } = match;
  const ball = Object.assign(new Ball(), match.ball);
  const meetings: (Meeting | null)[] = [null, null];
  let first: Meeting | null = null;
  for (let seconds = 2 * STEP_S; seconds < (first ? first.seconds + CONTEST_S : HORIZON_S); seconds += 2 * STEP_S) {
    fly(ball, BALL);
    fly(ball, BALL);
    if (isOut(ball)) break;
    for (let i = 0; i < sides.length && ball.z < HANDS_HEIGHT_M; i++) {
      const player = meetings[i] ? null : firstThere(match, sides[i], ball, seconds);
      if (player) meetings[i] = { player, seconds, x: ball.x, y: ball.y };
      first ??= meetings[i];
    }
  }
  spot.x = clamp((first ?? ball).x, -GOAL_LINE_M, GOAL_LINE_M);
  spot.y = clamp((first ?? ball).y, -TOUCHLINE_M, TOUCHLINE_M);
  return meetings;
}

/** He sprints only if he must: in a race, or for a ball that is running away from him. */
function paceFor({ ball }: Match, { player, seconds, ...place }: Meeting, contested: boolean): number {
  const sprint = sprintOf(player);
  if (contested) return sprint;
  const needed = (between(player, place) / seconds) * SPARE_PACE_FACTOR;
  const comingToHim = (player.x - ball.x) * ball.vx + (player.y - ball.y) * ball.vy > 0 && !ball.z;
  return clamp(comingToHim ? needed * UNHURRIED_SHARE : needed, JOG_MPS, sprint);
}

/** Looks ahead, and returns what then sends a side's first player to the ball, or else has it close the receiver down. */
export function planChase(match: Match): (side: Side) => void {
  const meetings = foresee(match);
  return (side) => {
    const own = meetings[match.sides.indexOf(side)];
    const theirs = meetings[match.sides.indexOf(side.rival)];
    const { receiver, spot } = match;
    if (own) {
      side.chaser = own.player;
      runTo(own.player, own.x, own.y, paceFor(match, own, !!theirs));
    } else if (receiver?.side === side) {
      side.chaser = receiver;
      runTo(receiver, spot.x, spot.y, sprintOf(receiver) * RACE_PACE);
    } else if (theirs) press(match, side);
  };
}
