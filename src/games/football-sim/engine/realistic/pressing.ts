// Closing down the player who has the ball, or is about to.
import { lerp } from '../../../../core/math.js';
import { between, distance, nearest, ramp, runTo } from '../match/geometry.js';
import type { Match, Player, Side } from '../match/state.js';
import type { Point } from '../simTypes.js';
import { GOAL_LINE_M } from './pitch.js';
import { gaitFor, JOG_MPS, RUN_MPS, sprintOf } from './running.js';

/** The presser is whoever is nearest to a place this far on the goal side of the ball, unless the last is nearly so. */
const APPROACH_M = 3;
const HAND_OVER_M = 1.5;
/** A place on the way to goal is never more than this share of the way. */
const MOST_OF_WAY = 0.7;

/** He gets tight within the first distance of his goal, and from the second stands off as far as the plan says. */
const TIGHT_RANGE_M = 30;
const LOOSE_RANGE_M = 75;
/** A side that sits back lets them come, and then gets tight from this much further out. */
const COVER_TIGHT_M = 16;
const TIGHT_M = 0.9;
const PASSIVE_M = 13.1;
const EAGER_M = 2.42;
/** With `buildsFromBack` he leaves this much more room, from the first range and fully from the second. */
const BUILD_UP_ROOM_M = 1.3;
const BUILD_UP_FROM_M = 20;
const BUILD_UP_BY_M = 40;
/** He edges closer for as long as the carrier dwells on the ball. */
const CLOSING_MPS = 1.23;
/** For this long after losing the ball, a side presses as if it were near its own goal, by as much as its plan does. */
const COUNTER_PRESS_S = 3;
const KEEPER_WITH_BALL_M = 12;
/** Beside a person's player, a team-mate holds off. */
const BESIDE_PERSON_M = 5;
/** How much nearer a unit of the difficulty's edge brings him to a person's carrier. */
const EDGE_M = 3;

/** For his gait, a ball at his goal counts as this much further to go, and more once it is past him. */
const DANGER_NEED_M = 8;
const PASSED_NEED_M = 22;

/** A second player covers this far behind the presser, within this range of goal. */
const COVER_M = 4.2;
const COVER_RANGE_M = 33;
/** A person who keeps the ball longer than this is closed down by two. */
const DOUBLE_UP_S = 2.5;

/** The place some metres from the ball on its way to a side's goal. */
function goalSide({ spot }: Match, side: Side, metres: number): Point {
  const dx = -side.dir * GOAL_LINE_M - spot.x;
  const share = Math.min(MOST_OF_WAY, metres / distance(dx, spot.y));
  return { x: spot.x + dx * share, y: spot.y - spot.y * share };
}

function choosePresser(match: Match, side: Side): Player {
  const { chaser, steered, keeper } = side;
  const place = goalSide(match, side, APPROACH_M);
  const closest = nearest(side, place.x, place.y, steered);
  if (!chaser || chaser === keeper || chaser === steered) return closest;
  return between(chaser, place) < between(closest, place) + HAND_OVER_M ? chaser : closest;
}

/** How far from the ball the presser stops. */
function standOff(match: Match, side: Side, range: number): number {
  const { time, carrier, spot } = match;
  const { plan, steered, rival } = side;
  if (match.inHands) return KEEPER_WITH_BALL_M;
  if (steered && between(steered, spot) < BESIDE_PERSON_M) return BESIDE_PERSON_M;
  const far = ramp(range, TIGHT_RANGE_M + plan.cover * COVER_TIGHT_M, LOOSE_RANGE_M);
  let off = lerp(TIGHT_M, lerp(PASSIVE_M, EAGER_M, plan.pressing), far);
  if (match.features.buildsFromBack && !rival.human)
    off += BUILD_UP_ROOM_M * ramp(range, BUILD_UP_FROM_M, BUILD_UP_BY_M);
  if (time < match.wonAt + COUNTER_PRESS_S) off *= 1 - plan.pressing;
  if (carrier) off -= (time - match.heldAt) * CLOSING_MPS;
  if (rival.human) off -= side.edge * EDGE_M;
  return Math.max(TIGHT_M, off);
}

/** He jogs to shadow the ball, runs to get tight, and goes faster still when it is going past him. */
function paceOf(match: Match, presser: Player, off: number, range: number): number {
  const { side } = presser;
  const passed = (presser.x - match.spot.x) * side.dir > 0;
  if (side.rival.human) return sprintOf(presser);
  if (off > TIGHT_M) return lerp(JOG_MPS, RUN_MPS, side.plan.pressing);
  const danger = ramp(range, LOOSE_RANGE_M, 0);
  return gaitFor(presser, between(presser, match.spot) + danger * (passed ? PASSED_NEED_M : DANGER_NEED_M));
}

/** Two go for the ball itself: one where it is heading, and one half-way there. */
function closeIn({ ball, spot }: Match, first: Player, second: Player): void {
  runTo(first, lerp(ball.x, spot.x, 0.5), lerp(ball.y, spot.y, 0.5), sprintOf(first));
  runTo(second, spot.x, spot.y, sprintOf(second));
}

/** One defender closes the ball down from the goal side, and near goal a second covers him. */
export function press(match: Match, side: Side): void {
  const { spot, carrier } = match;
  const range = distance(-side.dir * GOAL_LINE_M - spot.x, spot.y);
  const presser = choosePresser(match, side);
  const off = standOff(match, side, range);
  const place = goalSide(match, side, off);
  side.chaser = presser;
  runTo(presser, place.x, place.y, paceOf(match, presser, off, range));

  const doublesUp =
    side.rival.human && !!carrier && !match.inHands && match.time > match.heldAt + DOUBLE_UP_S - side.edge;
  if (doublesUp) return closeIn(match, presser, nearest(side, spot.x, spot.y, presser));
  if (range > COVER_RANGE_M) return;
  const behind = goalSide(match, side, COVER_M);
  const cover = nearest(side, behind.x, behind.y, presser);
  runTo(cover, behind.x, behind.y, gaitFor(cover, between(cover, behind)));
}
