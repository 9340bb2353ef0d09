// The one currency in which the player on the ball weighs his options: the goals that each is likely to bring or cost.
import { lerp } from '../../../../core/math.js';
import { ramp } from '../match/geometry.js';
import type { Match, Player, Side } from '../match/state.js';
import { openChance } from './chances.js';
import { BOX_SIDE_M, FINAL_THIRD_M, GOAL_LINE_M, TOUCHLINE_M } from './pitch.js';

/** What merely having the ball is worth, and by how much less to the most direct side than to the most patient. */
const BALL_GOALS = 0.0197;
const DIRECTNESS_GOALS = 0.014;
/** What carrying it the length of the pitch adds, mostly in the second half of the way. */
const TERRITORY_GOALS = 0.0477;
/** The share of an open shot from a place that having the ball there is worth. */
const CHANCE_SHARE = 0.312;
/** What a place wide of the box adds at the goal line, where there is no shot but there is a cross. */
const CROSSING_GOALS = 0.0146;

/** A touchline halves a player's options, so being within this of the middle adds this at the far end. */
const CENTRE_M = 15;
const CENTRE_GOALS = 0.0119;

/** A player with no room keeps this share of a place's worth, and all of it with ample room. */
const CROWDED_SHARE = 0.643;
const AMPLE_ROOM_M = 10.2;

/** What losing the ball costs at one's own goal line. At the far one it costs nothing. */
const OWN_END_TURNOVER_GOALS = 0.025;

/** How far a player of ordinary skill misjudges an option, and the share of that which a unit of skill removes. */
const MISJUDGEMENT_GOALS = 0.0091;
const JUDGEMENT_PER_SKILL = 0.6;

const progressOf = (side: Side, x: number): number => ramp(x * side.dir, -GOAL_LINE_M, GOAL_LINE_M);

/** The worth of having the ball at a place, with the nearest opponent `room` away. */
export function gainAt(side: Side, x: number, y: number, room: number): number {
  const forward = x * side.dir;
  const progress = progressOf(side, x);
  const ball = BALL_GOALS - (side.plan.directness - 0.5) * DIRECTNESS_GOALS;
  const shot = CHANCE_SHARE * openChance(GOAL_LINE_M - forward, y);
  const cross = CROSSING_GOALS * ramp(forward, FINAL_THIRD_M, GOAL_LINE_M) * ramp(Math.abs(y), 0, BOX_SIDE_M);
  const centre = CENTRE_GOALS * progress * ramp(Math.abs(y), TOUCHLINE_M, CENTRE_M);
  const worth = ball + TERRITORY_GOALS * progress * progress + shot + cross + centre;
  return worth * lerp(CROWDED_SHARE, 1, ramp(room, 0, AMPLE_ROOM_M));
}

/** The cost of the opponents having it there. */
export function lossAt(side: Side, x: number): number {
  const behind = 1 - progressOf(side, x);
  return OWN_END_TURNOVER_GOALS * behind * behind;
}

/** An option's worth as a player sees it: `gain` if it comes off, and the ball lost at `x` if not. */
export function weigh(match: Match, player: Player, odds: number, gain: number, x: number): number {
  const misjudgement = MISJUDGEMENT_GOALS * Math.max(0, 1 - player.passing * JUDGEMENT_PER_SKILL);
  return odds * gain - (1 - odds) * lossAt(player.side, x) + (match.random.next() - 0.5) * misjudgement;
}
