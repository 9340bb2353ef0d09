// A ball that comes off a player without his meaning it to. Where it goes follows from how it hit him.
import { clamp } from '../../../../core/math.js';
import { distance, speedOf } from '../match/geometry.js';
import { anyBetween, blur, chance } from '../match/luck.js';
import { touch } from '../match/possession.js';
import type { Match, Player } from '../match/state.js';
import { missBy } from './pitch.js';

/** The shares of its speed that the ball keeps into a body, and along it. */
const RESTITUTION = 0.35;
const GLANCE_SHARE = 0.82;
/** Limbs are not round: how far the point of contact strays, as a share of the way from his middle to his edge. */
const UNEVENNESS = 0.22;
const THINNEST_CONTACT = 0.97;
/** The most that the surface it hits tilts upwards, as the sine of the angle. */
const MOST_TILT = 0.55;
const AWARE_ODDS = 0.95;
const OFF_BALANCE_S = 0.45;

/** How far to the left of a player's middle the ball's line passes, looking along it; negative is to the right. */
export const passesBy = ({ ball }: Match, player: Player): number =>
  ((player.x - ball.x) * ball.vy - (player.y - ball.y) * ball.vx) / speedOf(ball);

/**
 * Bounces the ball off a body as off a post. `offset` is where it hits him, from -1 to 1 and signed as `passesBy`:
 * at 0 it comes straight back, and near either end it only changes course.
 */
function rebound(match: Match, offset: number, tilt: number): void {
  const { ball } = match;
  const speed = speedOf(ball);
  const ux = ball.vx / speed;
  const uy = ball.vy / speed;
  const aside = clamp(offset + blur(match) * UNEVENNESS, -THINNEST_CONTACT, THINNEST_CONTACT);
  const square = Math.sqrt(1 - aside * aside);
  const level = Math.sqrt(1 - tilt * tilt);
  // The surface's normal.
  const nx = (-ux * square - uy * aside) * level;
  const ny = (-uy * square + ux * aside) * level;
  const into = Math.min(0, ball.vx * nx + ball.vy * ny + ball.vz * tilt);
  const push = -into * (GLANCE_SHARE + RESTITUTION);
  ball.vx = ball.vx * GLANCE_SHARE + nx * push;
  ball.vy = ball.vy * GLANCE_SHARE + ny * push;
  ball.vz = ball.vz * GLANCE_SHARE + tilt * push;
}

/** The ball comes off a player. One who sees it coming mostly turns so that it does not go at his own goal. */
export function deflect(match: Match, player: Player, offset: number, tilt = anyBetween(match, 0, MOST_TILT)): void {
  const { ball } = match;
  const { vx, vy, vz } = ball;
  rebound(match, offset, tilt);
  if (!match.shot && missBy(player.side.rival, ball) < 0 && chance(match, AWARE_ODDS)) {
    Object.assign(ball, { vx, vy, vz });
    rebound(match, -offset, tilt);
  }
  touch(match, player);
  player.busyUntil = match.time + OFF_BALANCE_S;
}

/** How far a poked ball strays from its line, for each metre. */
const POKE_STRAY = 0.5;

/** Knocks the ball away at a speed, roughly along a direction. */
export function poke(match: Match, player: Player, dx: number, dy: number, speed: number, rise: number): void {
  const { ball } = match;
  const length = distance(dx, dy);
  const x = dx / length + blur(match) * POKE_STRAY;
  const y = dy / length + blur(match) * POKE_STRAY;
  ball.vx = (x * speed) / distance(x, y);
  ball.vy = (y * speed) / distance(x, y);
  ball.vz = anyBetween(match, 0, rise);
  touch(match, player);
  player.busyUntil = match.time + OFF_BALANCE_S;
}
