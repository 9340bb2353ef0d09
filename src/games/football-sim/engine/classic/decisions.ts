// The computer's simple play in classic.
import { clamp, lerp } from '../../../../core/math.js';
import { bestOf, between, distance, nearest, roomFrom, runTo, signOf, speedOf } from '../match/geometry.js';
import { anyBetween, blur } from '../match/luck.js';
import type { Match, Player, Side } from '../match/state.js';
import { pass, shoot } from './kicks.js';
import { FRAMES_PER_S, GOAL_LINE_PX, POST_PX, REACH_PX } from './pitch.js';

/** A free ball is chased below this speed. */
const CHASE_PX_PER_S = 3 * FRAMES_PER_S;

/** The formation: its back line behind halfway, its half width, and the share of the ball's sideways move it follows. */
const ATTACK = { backPx: 190, widthPx: 210, sway: 0.15 };
const DEFENCE = { backPx: 260, widthPx: 150, sway: 0.4 };
const LENGTH_PX = 380;
const FOLLOW_SHARE = 0.4;
const FURTHEST_PX = 370;
const FORMATION_PACE = 0.75;
/** Attackers this near the ball come a share of the way to it. */
const SUPPORT_PX = 220;
const SUPPORT_SHARE = 0.2;

const KEEPER_OFF_LINE_PX = 22;
const KEEPER_RANGE_PX = 140;
const KEEPER_LEAD_S = 0.25;

const KEEPER_HOLDS_S = 20 / FRAMES_PER_S;
const DRIBBLE_S = 40 / FRAMES_PER_S;
const SET_TO_SHOOT_S = 0.2;
/** A dribbler heads this far ahead, swerves from an opponent this near, and otherwise drifts to the middle. */
const DRIBBLE_PX = 60;
const SWERVE_PX = 90;
const DRIFT_SHARE = 0.1;

const SHOT_RANGE_PX = 245;
const SHOT_RANGE_PER_EDGE = 0.1;
const LONGEST_SHOT_PX = 294;
const AIMS = [-0.75, -0.375, 0, 0.375, 0.75];
const CLEAR_LANE_PX = 40;
const LEAST_POWER = 0.5;

// A receiver's score, in pixels.
const AHEAD_PX = 20;
const AHEAD_BONUS_PX = 200;
const AMPLE_ROOM_PX = 120;
const BEST_PASS_PX = 170;
const BEST_KEEPER_PASS_PX = 330;
const WHIM_PX = 25;

function keepFormation({ ball, attack }: Match, player: Player): void {
  const { dir } = player.side;
  const attacking = attack === player.side;
  const { backPx, widthPx, sway } = attacking ? ATTACK : DEFENCE;
  const x = dir * (player.depth * LENGTH_PX - backPx) + ball.x * FOLLOW_SHARE;
  const y = dir * player.lane * widthPx + ball.y * sway;
  const pull = attacking && distance(ball.x - x, ball.y - y) < SUPPORT_PX ? SUPPORT_SHARE : 0;
  const toX = clamp(lerp(x, ball.x, pull), -FURTHEST_PX, FURTHEST_PX);
  runTo(player, toX, lerp(y, ball.y, pull), player.topSpeed * FORMATION_PACE);
}

/** The keeper tracks the ball, the nearest player chases it if it is slow, and the rest keep formation or support. */
export function formUp(match: Match, side: Side): void {
  const { ball, carrier, receiver } = match;
  const chases = carrier ? carrier.side !== side : speedOf(ball) < CHASE_PX_PER_S;
  if (chases) side.chaser = nearest(side, ball.x, ball.y);
  else side.chaser = receiver?.side === side ? receiver : null;
  for (const player of side.squad) {
    if (player === carrier) continue;
    if (player === side.keeper) {
      const y = clamp(ball.y + ball.vy * KEEPER_LEAD_S, -KEEPER_RANGE_PX, KEEPER_RANGE_PX);
      runTo(player, -side.dir * (GOAL_LINE_PX - KEEPER_OFF_LINE_PX), y, player.topSpeed);
    } else if (player !== side.chaser) keepFormation(match, player);
    else if (chases) runTo(player, ball.x, ball.y, player.topSpeed);
    else player.effort = player.topSpeed;
  }
}

/** How near the outfield players stand to the way from the ball to a part of the goal. */
function laneTo(match: Match, shooter: Player, aim: number): number {
  const { ball } = match;
  const dx = shooter.side.dir * GOAL_LINE_PX - ball.x;
  const dy = aim * POST_PX - ball.y;
  const length = distance(dx, dy);
  // A pixel of chance chooses among lanes that are all clear.
  let lane = length < LONGEST_SHOT_PX ? CLEAR_LANE_PX + match.random.next() : 0;
  for (const other of match.players) {
    const x = other.x - ball.x;
    const y = other.y - ball.y;
    if (other === shooter || other === other.side.keeper || x * dx + y * dy <= 0) continue;
    lane = Math.min(lane, Math.abs(x * dy - y * dx) / length);
  }
  return lane;
}

/** Shoots along the clearest lane, if he is near enough and one is open. Returns whether he did. */
function tryShot(match: Match, player: Player): boolean {
  const { dir, edge } = player.side;
  // The goal is so wide that being to one side counts only half.
  const range = distance(dir * GOAL_LINE_PX - player.x, player.y / 2);
  if (range >= SHOT_RANGE_PX * (1 + edge * SHOT_RANGE_PER_EDGE)) return false;
  const lanes = AIMS.map((aim) => ({ aim, width: laneTo(match, player, aim) }));
  const { aim, width } = bestOf(lanes, (lane) => lane.width);
  if (width > REACH_PX) shoot(match, player, aim, anyBetween(match, LEAST_POWER, 1));
  return width > REACH_PX;
}

function runAtGoal(player: Player): void {
  const { side, x, y } = player;
  const marker = nearest(side.rival, x, y);
  const aside = between(marker, player) < SWERVE_PX ? signOf(y - marker.y) * DRIBBLE_PX : -y * DRIFT_SHARE;
  runTo(player, x + side.dir * DRIBBLE_PX, y + aside, player === side.keeper ? 0 : player.topSpeed);
}

function passOn(match: Match, player: Player): void {
  const { dir, squad, rival, keeper } = player.side;
  const bestLength = player === keeper ? BEST_KEEPER_PASS_PX : BEST_PASS_PX;
  const options = squad
    .filter((mate) => mate !== player && mate !== keeper)
    .map((mate) => {
      const ahead = (mate.x - player.x) * dir > AHEAD_PX ? AHEAD_BONUS_PX : 0;
      const room = Math.min(roomFrom(rival, mate.x, mate.y), AMPLE_ROOM_PX);
      return { mate, score: ahead + room - Math.abs(between(mate, player) - bestLength) + blur(match) * WHIM_PX };
    });
  const { mate } = bestOf(options, ({ score }) => score);
  pass(match, player, mate, mate.x, mate.y);
}

/** The carrier dribbles at goal for a moment, and then shoots or passes: forwards if he can, else to anybody. */
export function decide(match: Match, player: Player): void {
  const held = match.time - match.heldAt;
  if (match.phase === 'play') {
    if (held > SET_TO_SHOOT_S && tryShot(match, player)) return;
    if (held < (player === player.side.keeper ? KEEPER_HOLDS_S : DRIBBLE_S)) return runAtGoal(player);
  }
  passOn(match, player);
}
