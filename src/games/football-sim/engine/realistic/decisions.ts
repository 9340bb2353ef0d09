// What the computer does with the ball in open play: carry it, pass, shoot or clear.
import { clamp, lerp } from '../../../../core/math.js';
import { between, ramp, roomFrom, runTo } from '../match/geometry.js';
import { anyBetween, blur, chance } from '../match/luck.js';
import { takeBall } from '../match/possession.js';
import type { Match, Player } from '../match/state.js';
import { startRun } from './attacking.js';
import { carry } from './carrying.js';
import { isHeader, pressureOn, shotChance } from './chances.js';
import { clear, pass } from './kicks.js';
import { bestPass, type PassOption } from './passOptions.js';
import { FINAL_THIRD_M, isOut, POST_M, rangeOf } from './pitch.js';
import { WALK_MPS } from './running.js';
import { shootForCorner } from './shots.js';
import { gainAt, weigh } from './value.js';

const DECIDE_S = 0.3;
/** A player needs this long to get the ball under control before he can pass it. */
const CONTROL_S = 0.55;

/** He takes this long to stop, unless he checks his run, which leaves this share of his speed. */
const STOPPING_S = 0.9;
const CHECKED_SHARE = 0.25;

/** How long a player would like to keep the ball, and the share of that which is left under full pressure. */
const LEAST_PATIENCE_S = 1.28;
const MOST_PATIENCE_S = 9;
const PRESSED_PATIENCE_SHARE = 0.773;
/** It runs out between this range and the goal. */
const HURRY_FROM_M = 50;
/** From the most patient plan to the most direct, it falls by this share of the usual. */
const DIRECT_PATIENCE_SHARE = 0.9;
/** With `buildsFromBack`, a forward would rather run at his man than pass. */
const FORWARD_PATIENCE_FACTOR = 1.5;
/** With `directPlay`, the better side takes this share more time for each point of rating, and the worse less. */
const PATIENCE_SHARE_PER_POINT = 0.015;
const WIDEST_RATING_GAP = 30;
/** What each second of patience left adds to carrying the ball, or each second overdue takes from it, up to a limit. */
const PATIENCE_GOALS_PER_S = 0.004;
const MOST_OVERDUE_S = 3;

const LEAST_KEEPER_HOLD_S = 3;
const MOST_KEEPER_HOLD_S = 6;
const PLAYED_KEEPER_HOLD_S = 1.5;

/** A shot is worth its expected goals times this, give or take a share, and more for rebounds and corners. */
const SHOT_APPETITE = 0.46;
const SHOT_WHIM_SHARE = 0.305;
const REBOUND_GOALS = 0.0092;
const URGENT_SHOT_GOALS = 0.0005;
/** Players are tempted by a near goal whatever the angle, from this range in, and by a ball that they can head. */
const TEMPTING_M = 33.3;
const TEMPTATION_GOALS = 0.00769;
const HEADER_GOALS = 0.0023;
/** From this far to one side a shot is also a ball across goal, which adds up to this. */
const ACROSS_GOAL_M = 11;
const ACROSS_GOAL_GOALS = 0.036;
/** Now and then a player beyond this range fancies his chances, and overrates them this many times. */
const SPECULATIVE_M = 23;
const SPECULATIVE_ODDS = 0.007;
const SPECULATIVE_FACTOR = 2.3;
const LONGEST_SHOT_M = 42;
const LONGEST_HEADED_SHOT_M = 16;

/** A clearance keeps the ball at these odds, and else loses it this far upfield. */
const CLEARANCE_ODDS = 0.717;
const CLEARANCE_M = 30;
/** A player clears only behind this line, and under this much pressure. */
const CLEARS_BEHIND_M = -10;
const CLEARS_UNDER_PRESSURE = 0.25;

/** The odds of keeping a ball that is stopped under full pressure, on the ground and from head height. */
const PRESSED_CONTROL_ODDS = 0.795;
const PRESSED_CHEST_ODDS = 0.285;
/** What a player thinks it is worth to take a touch and look up. */
const LOOK_UP_GOALS = 0.007;

/** After a pass this short under this much pressure, the passer runs on for the return at these odds. */
const ONE_TWO_M = 16;
const ONE_TWO_PRESSURE = 0.3;
const ONE_TWO_ODDS = 0.3;

/** A player whose run is taking him over a line checks it, and turns infield with the ball. */
function keepInPlay(player: Player): void {
  const { x, y, vx, vy } = player;
  if (!isOut({ x: x + vx * STOPPING_S, y: y + vy * STOPPING_S })) return;
  player.vx *= CHECKED_SHARE;
  player.vy *= CHECKED_SHARE;
  runTo(player, 0, 0, WALK_MPS);
}

/** With `directPlay` a direct side hurries only in a played match, since in a full one that would add to its passes. */
function patienceOf({ side, role }: Player, played: boolean): number {
  const { plan, features } = side;
  const hurries = played || !features.directPlay;
  const haste = hurries ? (plan.directness - 0.5) * DIRECT_PATIENCE_SHARE : 0;
  const gap = clamp(side.team.rating - side.rival.team.rating, -WIDEST_RATING_GAP, WIDEST_RATING_GAP);
  const composure = hurries ? 0 : gap * PATIENCE_SHARE_PER_POINT;
  return (1 - haste + composure) * (features.buildsFromBack && role === 'forward' ? FORWARD_PATIENCE_FACTOR : 1);
}

/** Brings the ball under control, at his feet or in his hands. */
export function control(match: Match, player: Player, inHands = false): void {
  const played = match.definition.control !== 'none';
  takeBall(match, player, inHands);
  match.routineUntil = 0;
  if (!inHands) keepInPlay(player);
  match.patience = anyBetween(match, LEAST_PATIENCE_S, MOST_PATIENCE_S) * patienceOf(player, played);
  if (!inHands) return;
  const computerHold = played ? PLAYED_KEEPER_HOLD_S : anyBetween(match, LEAST_KEEPER_HOLD_S, MOST_KEEPER_HOLD_S);
  match.decideAt = match.time + (player.side.human ? MOST_KEEPER_HOLD_S : computerHold);
}

function shotWorth(match: Match, player: Player): number {
  const { side } = player;
  const range = rangeOf(side, match.ball);
  if (match.inHands || range > (isHeader(match) ? LONGEST_HEADED_SHOT_M : LONGEST_SHOT_M)) return -Infinity;
  const temptation = ramp(range, TEMPTING_M, 0) * TEMPTATION_GOALS + (isHeader(match) ? HEADER_GOALS : 0);
  const acrossGoal =
    ramp(Math.abs(match.ball.y), POST_M, ACROSS_GOAL_M) * ramp(range, LONGEST_SHOT_M, 0) * ACROSS_GOAL_GOALS;
  const extras = REBOUND_GOALS + acrossGoal + temptation + side.plan.urgency * URGENT_SHOT_GOALS;
  const worth = shotChance(match, player) * SHOT_APPETITE + extras;
  const fancied = player.job !== 'centreBack' && range > SPECULATIVE_M && chance(match, SPECULATIVE_ODDS);
  return worth * (1 + blur(match) * SHOT_WHIM_SHARE) * (fancied ? SPECULATIVE_FACTOR : 1);
}

function clearanceWorth(match: Match, player: Player): number {
  const { side } = player;
  if (player.x * side.dir > CLEARS_BEHIND_M || pressureOn(player) < CLEARS_UNDER_PRESSURE) return -Infinity;
  const x = player.x + side.dir * CLEARANCE_M;
  return weigh(match, player, CLEARANCE_ODDS, gainAt(side, x, player.y, 0), x);
}

function playPass(match: Match, player: Player, option: PassOption): void {
  const short = option.delivery === 'feet' && between(option, player) < ONE_TWO_M;
  const attacker = player.depth > 0 && player.x * player.side.dir > 0;
  if (short && attacker && pressureOn(player) > ONE_TWO_PRESSURE && chance(match, ONE_TWO_ODDS))
    startRun(match, player);
  pass(match, player, option);
}

/** Shoots, passes or clears, if any is worth more than keeping the ball. Returns whether he did. */
function playIfBetter(match: Match, player: Player, keepWorth: number, mayPass = true): boolean {
  const shot = shotWorth(match, player);
  const clearance = clearanceWorth(match, player);
  const option = mayPass ? bestPass(match, player, Math.max(keepWorth, shot, clearance)) : null;
  if (option) playPass(match, player, option);
  else if (shot > keepWorth) shootForCorner(match, player);
  else if (clearance > keepWorth) clear(match, player);
  else return false;
  return true;
}

/** The carrier's choice, made again a few times a second. */
export function decide(match: Match, player: Player): void {
  const held = match.time - match.heldAt;
  match.decideAt = match.time + DECIDE_S;
  if (match.inHands) {
    if (!playIfBetter(match, player, -Infinity)) clear(match, player);
    return;
  }
  const nearGoal = ramp(rangeOf(player.side, player), HURRY_FROM_M, 0);
  const patience = match.patience * lerp(1, PRESSED_PATIENCE_SHARE, pressureOn(player)) * (1 - nearGoal);
  const keepWorth = carry(match, player) + Math.max(-MOST_OVERDUE_S, patience - held) * PATIENCE_GOALS_PER_S;
  playIfBetter(match, player, keepWorth, held >= CONTROL_S);
}

/**
 * A player chooses as the ball comes to him, so he can play it with his first touch: a lay-off, the return of a
 * one-two, a volley or a header. Returns whether he did.
 */
export function playFirstTime(match: Match, player: Player): boolean {
  const { side, x, y } = player;
  const pressedOdds = isHeader(match) ? PRESSED_CHEST_ODDS : PRESSED_CONTROL_ODDS;
  const odds = lerp(1, pressedOdds, pressureOn(player));
  const gain = gainAt(side, x, y, roomFrom(side.rival, x, y));
  // Near goal there is no time to look up.
  const lookUp = LOOK_UP_GOALS * ramp(rangeOf(side, player), 0, FINAL_THIRD_M);
  return playIfBetter(match, player, weigh(match, player, odds, gain, x) + lookUp);
}
