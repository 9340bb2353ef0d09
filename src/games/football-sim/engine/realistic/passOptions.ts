// The passes that are on, and the odds of each.
import { clamp, lerp } from '../../../../core/math.js';
import { distance, ramp, roomFrom } from '../match/geometry.js';
import { REACTION_S } from '../match/possession.js';
import type { Match, Player, Side } from '../match/state.js';
import { buildUpGain, groundGain } from './buildUp.js';
import { HEADER_SHARE, isHeader, openChance } from './chances.js';
import { flightSeconds, groundSpeed, isAerial, sloppiness, type Delivery, type Pass } from './kicks.js';
import { isOffsideWaived, offsideLine } from './offside.js';
import { BALL, BOX_EDGE_M, FINAL_THIRD_M, GOAL_LINE_M, POST_M, TOUCHLINE_M } from './pitch.js';
import { effectiveSeconds, sprintOf } from './running.js';
import { gainAt, weigh } from './value.js';

export interface PassOption extends Pass {
  worth: number;
}

const SHORTEST_M = 4;
const LONGEST_GROUND_M = 42;
const SHORTEST_LOFT_M = 24;
const LONGEST_LOFT_M = 62;
const LONGEST_FIRST_TIME_M = 32;
const LONGEST_HEADER_M = 19;
const LONGEST_THROW_IN_M = 24;

/** A pass is aimed where its receiver will be after this long, and a through ball this far ahead of him. */
const LEAD_S = 0.6;
const THROUGH_M = 11;
const THROUGH_INWARD_SHARE = 0.12;
/** Nothing is aimed nearer to a line than this. */
const MARGIN_M = 1.5;

/** A cross comes from wider than this, to a player who is at least this far forward and this central. */
const CROSS_FROM_M = 13;
const CROSS_TO_FORWARD_M = BOX_EDGE_M - 2;
const CROSS_TO_WIDTH_M = 12;
const CROSS_AHEAD_M = 3;
/** What a cross is worth in corners and loose balls, even if it finds nobody. */
const CROSS_SCRAPS_GOALS = 0.002;
const BUILT_UP_CROSS_SCRAPS_GOALS = 0.0075;
/** What getting behind the last defender adds, and more for each metre by which his line is higher than usual. */
const IN_BEHIND_GOALS = 0.01;
const IN_BEHIND_GOALS_PER_M = 0.004;
/** What a pass gains for each metre that it moves the ball up to a limit, since the defence must shift. */
const SWITCH_GOALS_PER_M = 0.00022;
const LONGEST_SWITCH_M = 40;

/** What a pass to a defender or the keeper adds, since he has the whole pitch in front of him. */
const BUILD_UP_GOALS = 0.0021;
const KEEPER_GOALS = 0.0025;

/** An opponent cuts a pass out at these odds if he can cover its line with this much to spare, and never if as short. */
const CUT_OUT_ODDS = 0.968;
const CUT_OUT_MARGIN_M = 1.1;
const OPPONENT_REACH_M = 0.9;
const OPPONENT_MPS = 7.3;
/** A receiver comes to meet a pass, so he keeps the end of its way to himself. */
const SHIELDED_M = 1.5;
/** A ball in the air can be blocked only this near the kicker. */
const RISING_M = 3;

/** The odds that the ball goes astray, for each metre, at ordinary sloppiness. */
const GROUND_STRAY_PER_M = 0.00408;
const AERIAL_STRAY_PER_M = 0.0068;
/** The odds of keeping a ball that arrives with an opponent at one's back, and the room that makes it safe. */
const MARKED_FEET_ODDS = 0.608;
const SAFE_FEET_M = 4.33;
/** The odds of winning a ball in the air from a marker. */
const MARKED_AERIAL_ODDS = 0.265;
/** A ball in the air is safe from an opponent who could not reach its end at this speed. */
const CLOSING_MPS = 3.45;
/** In a race for a through ball, a start of this much decides it. */
const RACE_M = 4;

/** How far beyond the offside line a passer may take a team-mate to be level, and where passes come from deeper. */
const OFFSIDE_MISJUDGEMENT_M = 0.95;
const DEEP_PASSER_MISJUDGEMENT_M = 1.8;

/** An option is dropped early if at best it comes to less than this share of the best so far. */
const WORTH_A_LOOK_SHARE = 0.85;

/** The odds that no opponent cuts the ball out on its way. */
function laneOdds({ ball }: Match, mate: Player, x: number, y: number, delivery: Delivery): number {
  const { squad } = mate.side.rival;
  const length = distance(x - ball.x, y - ball.y);
  const ux = (x - ball.x) / length;
  const uy = (y - ball.y) / length;
  const speed = groundSpeed(delivery, length);
  const exposed = isAerial(delivery) ? RISING_M : length - SHIELDED_M;
  let odds = 1;
  for (let i = 0; i < squad.length; i++) {
    const dx = squad[i].x + squad[i].vx * REACTION_S - ball.x;
    const dy = squad[i].y + squad[i].vy * REACTION_S - ball.y;
    const along = dx * ux + dy * uy;
    if (along < 0 || along > exposed) continue;
    const seconds = along / (speed - (BALL.groundDrag * along) / 2);
    const cover = OPPONENT_REACH_M + OPPONENT_MPS * effectiveSeconds(seconds - REACTION_S);
    odds *= 1 - CUT_OUT_ODDS * ramp(cover - Math.abs(dx * uy - dy * ux), -CUT_OUT_MARGIN_M, CUT_OUT_MARGIN_M);
  }
  return odds;
}

/** The odds that a runner is first to a place, with the nearest outfield opponent `room` from it. */
function raceOdds(mate: Player, x: number, y: number, room: number): number {
  const { keeper } = mate.side.rival;
  const opponent = Math.min(room, distance(keeper.x - x, keeper.y - y));
  const own = distance(mate.x + mate.vx * LEAD_S - x, mate.y + mate.vy * LEAD_S - y);
  return ramp(opponent - (own * OPPONENT_MPS) / sprintOf(mate), -RACE_M, RACE_M);
}

/** Whether a pass to a place would run on into the side's own goal if its receiver missed it. */
function headsForOwnGoal({ ball }: Match, { dir }: Side, x: number, y: number): boolean {
  if (-x * dir < BOX_EDGE_M || (x - ball.x) * dir >= 0) return false;
  return Math.abs(y + ((y - ball.y) * (-dir * GOAL_LINE_M - x)) / (x - ball.x)) < 2 * POST_M;
}

/** Looks through every team-mate and every way to reach him, and keeps the best. */
class PassSearch {
  best: PassOption | null = null;
  readonly #sloppiness: number;

  constructor(
    readonly match: Match,
    readonly passer: Player,
    readonly longest: number,
    /** A pass must be worth more than this. */
    public least: number,
  ) {
    this.#sloppiness = sloppiness(match, passer, passer.passing);
  }

  consider(receiver: Player, toX: number, toY: number, delivery: Delivery, intoSpace = false): void {
    const { match, passer } = this;
    const { ball } = match;
    const { buildsFromBack, directPlay } = match.features;
    const { side } = passer;
    const x = clamp(toX, MARGIN_M - GOAL_LINE_M, GOAL_LINE_M - MARGIN_M);
    const y = clamp(toY, MARGIN_M - TOUCHLINE_M, TOUCHLINE_M - MARGIN_M);
    const length = distance(x - ball.x, y - ball.y);
    const aerial = isAerial(delivery);
    if (length < SHORTEST_M || length > this.longest || (!aerial && length > LONGEST_GROUND_M)) return;

    const room = roomFrom(side.rival, x, y);
    let odds = 1 - length * this.#sloppiness * (aerial ? AERIAL_STRAY_PER_M : GROUND_STRAY_PER_M);
    let gain = gainAt(side, x, y, room) + Math.min(length, LONGEST_SWITCH_M) * SWITCH_GOALS_PER_M;
    if (!receiver.depth) gain += receiver === side.keeper ? KEEPER_GOALS : BUILD_UP_GOALS;
    if (buildsFromBack && !intoSpace) gain += buildUpGain(match, receiver, x, length);
    if (directPlay) gain += groundGain(side, x - ball.x);
    let scraps = 0;
    if (intoSpace) {
      odds *= raceOdds(receiver, x, y, room) * (aerial ? MARKED_FEET_ODDS : 1);
      if (x * side.dir > side.offsideLine)
        gain += IN_BEHIND_GOALS + Math.max(0, side.rival.plan.height) * IN_BEHIND_GOALS_PER_M;
    } else if (aerial) {
      const closed = CLOSING_MPS * flightSeconds(delivery, length);
      odds *= lerp(MARKED_AERIAL_ODDS, 1, ramp(room, 0, closed));
    } else odds *= lerp(MARKED_FEET_ODDS, 1, ramp(room, 0, SAFE_FEET_M));
    if (receiver !== side.keeper && headsForOwnGoal(match, side, x, y)) return;
    if (delivery === 'cross') {
      gain = openChance(GOAL_LINE_M - x * side.dir, y) * HEADER_SHARE;
      scraps = buildsFromBack ? BUILT_UP_CROSS_SCRAPS_GOALS : CROSS_SCRAPS_GOALS;
    }
    // Most options fail even with a clear lane, which saves looking along it.
    if (odds * gain + scraps < this.least * WORTH_A_LOOK_SHARE) return;
    odds *= laneOdds(match, receiver, x, y, delivery);
    const worth = weigh(match, passer, odds, gain, (x + ball.x) / 2) + scraps;
    if (worth <= this.least) return;
    this.least = worth;
    this.best = { receiver, x, y, delivery, worth };
  }
}

function longestPass(match: Match): number {
  if (match.phase === 'throw-in') return LONGEST_THROW_IN_M;
  if (isHeader(match)) return LONGEST_HEADER_M;
  return match.carrier ? LONGEST_LOFT_M : LONGEST_FIRST_TIME_M;
}

/** The best pass that is worth more than `least`: to feet or into space, on the ground or in the air. */
export function bestPass(match: Match, passer: Player, least: number): PassOption | null {
  const { ball, time } = match;
  const { side } = passer;
  const { dir } = side;
  const search = new PassSearch(match, passer, longestPass(match), least);
  const onlyAerial = match.phase === 'throw-in' || isHeader(match);
  const mayCross = ball.x * dir > FINAL_THIRD_M && Math.abs(ball.y) > CROSS_FROM_M;
  const misjudged =
    (match.features.buildsFromBack ? DEEP_PASSER_MISJUDGEMENT_M : OFFSIDE_MISJUDGEMENT_M) * match.random.next();
  const line = isOffsideWaived(match) ? Infinity : offsideLine(match, side) + misjudged;
  for (const mate of side.squad) {
    if (mate === passer || mate.x * dir > line || time < mate.downUntil) continue;
    const x = mate.x + mate.vx * LEAD_S;
    const y = mate.y + mate.vy * LEAD_S;
    // A back-pass is played softly, in case the keeper misses it.
    if (!onlyAerial) search.consider(mate, x, y, mate === side.keeper ? 'through' : 'feet');
    if (mate === side.keeper) continue;
    if (onlyAerial) search.consider(mate, x, y, 'loft');
    else if (mayCross && x * dir > CROSS_TO_FORWARD_M && Math.abs(y) < CROSS_TO_WIDTH_M) {
      search.consider(mate, x + dir * CROSS_AHEAD_M, y, 'cross');
    } else if (distance(x - ball.x, y - ball.y) > SHORTEST_LOFT_M) search.consider(mate, x, y, 'loft');
    if (onlyAerial || time >= mate.runUntil) continue;
    const spaceX = mate.x + dir * THROUGH_M;
    const spaceY = mate.y * (1 - THROUGH_INWARD_SHARE);
    search.consider(mate, spaceX, spaceY, 'through', true);
    if (distance(spaceX - ball.x, spaceY - ball.y) > SHORTEST_LOFT_M)
      search.consider(mate, spaceX, spaceY, 'loft', true);
  }
  return search.best;
}
