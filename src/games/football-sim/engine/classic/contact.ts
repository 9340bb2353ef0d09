// What the ball meets in classic: players and walls.
import { launch } from '../match/bodies.js';
import { endShot, markShot, recordGoal } from '../match/events.js';
import { between, speedOf } from '../match/geometry.js';
import { blur, chance } from '../match/luck.js';
import { stopPlay, takeBall, touch } from '../match/possession.js';
import type { Match, Player } from '../match/state.js';
import { chanceOfTouch, SOFT_SHOT_PX_PER_S } from './kicks.js';
import { BALL, FRAMES_PER_S, GOAL_LINE_PX, POST_PX, REACH_PX, SIDE_WALL_PX } from './pitch.js';

/** A ball can be controlled below this speed. */
const CONTROL_PX_PER_S = 5 * FRAMES_PER_S;
const CONTROL_PER_SKILL = 0.3;
const REACH_PER_EDGE = 0.15;
/** A player's mass, in balls. */
const PLAYER_MASS = 2;

const STEAL_ODDS = 0.3;
const STEAL_ODDS_PER_SKILL = 0.2;
export const ROBBED_S = 0.6;

/** Near a wall, the ball may stay within this far of one place for this long. Then it pops out over their heads. */
const SCRUM_PX = 60;
const SCRUM_S = 3;
const POP_HEIGHT_PX = 16.5;
const POP_RISE_PX_PER_S = 80;
const POP_STRAY_PX = 150;

const CELEBRATION_S = 2.5;

/** A wall shields a carrier's ball, and a corner traps a scrum, so a ball that gets nowhere there pops out infield. */
export function freeFromWall(match: Match): void {
  const { ball, scrum, carrier, time } = match;
  const toWall = Math.min(GOAL_LINE_PX - Math.abs(ball.x), SIDE_WALL_PX - Math.abs(ball.y));
  if (toWall > SCRUM_PX || between(ball, scrum) > SCRUM_PX) {
    scrum.x = ball.x;
    scrum.y = ball.y;
    scrum.since = time;
  } else if (carrier && time > scrum.since + SCRUM_S) {
    touch(match, carrier);
    launch(match, blur(match) * POP_STRAY_PX, blur(match) * POP_STRAY_PX, SOFT_SHOT_PX_PER_S, POP_RISE_PX_PER_S);
    ball.z = POP_HEIGHT_PX;
    carrier.busyUntil = time + ROBBED_S;
  }
}

function isGoalBound({ ball }: Match, dir: number): boolean {
  return ball.vx * dir > 0 && Math.abs(ball.y + (ball.vy * (dir * GOAL_LINE_PX - ball.x)) / ball.vx) < POST_PX;
}

/** Notes what stopped a shot. If it goes in after all, it is still the shooter's. */
function noteBlock(match: Match, player: Player): void {
  const { shot, shooter } = match;
  if (!shot || !shooter || shot.outcome === 'saved') return;
  if (player !== shooter.side.rival.keeper) markShot(match, 'blocked');
  else if (isGoalBound(match, shooter.side.dir)) markShot(match, 'saved');
}

function steals(match: Match, player: Player, carrier: Player): boolean {
  // A steered player whose stick is at rest only stands in the way.
  if (player === player.side.steered && !(player.side.pad.x || player.side.pad.y)) return false;
  return chance(match, STEAL_ODDS + (player.tackling - carrier.passing) * STEAL_ODDS_PER_SKILL);
}

function nearestChallenger({ players, ball, carrier, time }: Match): Player | null {
  let first = carrier;
  for (const player of players) {
    if (time < player.busyUntil || player.side === carrier?.side) continue;
    if (!first || between(player, ball) < between(first, ball)) first = player;
  }
  return first === carrier ? null : first;
}

/** The nearest player in reach takes a slow ball; a fast one bounces off him, by their masses. */
export function meetPlayers(match: Match): void {
  const { ball, carrier } = match;
  const player = nearestChallenger(match);
  if (!player || ball.z > match.pitch.playerRadius) return;
  const gap = between(player, ball);
  const nx = (ball.x - player.x) / gap;
  const ny = (ball.y - player.y) / gap;
  const closing = (player.vx - ball.vx) * nx + (player.vy - ball.vy) * ny;
  const slow = speedOf(ball) < CONTROL_PX_PER_S * (1 + player.keeping * CONTROL_PER_SKILL);
  if (gap > REACH_PX * (1 + player.side.edge * REACH_PER_EDGE) || (!slow && closing <= 0)) return;
  if (carrier && !steals(match, player, carrier)) return;
  if (carrier) carrier.busyUntil = match.time + ROBBED_S;
  noteBlock(match, player);
  if (slow) return takeBall(match, player);
  const impulse = (closing * (1 + BALL.bounce)) / (1 + PLAYER_MASS);
  touch(match, player);
  ball.vx += nx * impulse * PLAYER_MASS;
  ball.vy += ny * impulse * PLAYER_MASS;
  player.vx -= nx * impulse;
  player.vy -= ny * impulse;
}

/** Bounces the ball off the walls, or counts a goal. */
export function meetWalls(match: Match): void {
  const { ball, pitch, sides, carrier } = match;
  const maxX = GOAL_LINE_PX - pitch.ballRadius;
  const maxY = SIDE_WALL_PX - pitch.ballRadius;
  if (Math.abs(ball.y) > maxY) {
    ball.y = Math.sign(ball.y) * maxY;
    ball.vy *= -BALL.bounce;
  }
  if (Math.abs(ball.x) <= maxX) return;
  const attackers = ball.x > 0 ? sides[0] : sides[1];
  // A defender who has the ball keeps it out of his own goal.
  if (Math.abs(ball.y) >= POST_PX || carrier?.side === attackers.rival) {
    endShot(match);
    ball.x = attackers.dir * maxX;
    ball.vx *= -BALL.bounce;
    match.thinkAt = match.time;
  } else if (Math.abs(ball.x) > GOAL_LINE_PX) {
    recordGoal(match, attackers, chanceOfTouch(match, attackers.dir));
    stopPlay(match, 'goal', attackers, CELEBRATION_S);
  }
}
