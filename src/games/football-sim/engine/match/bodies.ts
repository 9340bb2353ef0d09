// How players and the ball move, by the numbers of either preset.
import { distance, speedOf } from './geometry.js';
import type { Ball, Match, Player } from './state.js';

export interface BallPhysics {
  stepSeconds: number;
  gravity: number;
  /** The share of its speed that the ball loses in a second, rolling and in the air. */
  groundDrag: number;
  airDrag: number;
  /** A rolling ball stops below this speed. */
  stopSpeed: number;
  /** The shares of its upward and onward speed that it keeps in a bounce. */
  bounce: number;
  skid: number;
}

/** A ball that would stay up for less than about this long bounces no more. */
const LEAST_FALL_S = 0.2;

/** A dribbler's touches a second, how far the longest sends the ball, and how quickly it follows his turns. */
const TOUCHES_PER_S = 1.5;
const LONGEST_TOUCH_M = 0.5;
const AT_FEET_M = 0.1;
const FOLLOW_PER_S = 9;
const HELD_HEIGHT_M = 1;
const GROUNDED_M = 0.05;

/** Moves a free ball on by one step. */
export function fly(ball: Ball, physics: BallPhysics): void {
  const { stepSeconds, gravity, stopSpeed } = physics;
  let kept = 1 - physics.groundDrag * stepSeconds;
  ball.x += ball.vx * stepSeconds;
  ball.y += ball.vy * stepSeconds;
  if (ball.z > 0 || ball.vz > 0) {
    kept = 1 - physics.airDrag * stepSeconds;
    ball.z += (ball.vz - (gravity * stepSeconds) / 2) * stepSeconds;
    ball.vz -= gravity * stepSeconds;
    if (ball.z <= 0) {
      ball.z = 0;
      ball.vz = ball.vz < -gravity * LEAST_FALL_S ? -ball.vz * physics.bounce : 0;
      kept = physics.skid;
    }
  } else if (ball.vx * ball.vx + ball.vy * ball.vy < stopSpeed * stopSpeed) kept = 0;
  ball.vx *= kept;
  ball.vy *= kept;
}

/** Sends the ball towards a place at a speed over the ground, and turns the kicker that way. */
export function launch({ ball, toucher }: Match, x: number, y: number, speed: number, rise: number): void {
  const length = distance(x - ball.x, y - ball.y);
  toucher.fx = (x - ball.x) / length;
  toucher.fy = (y - ball.y) / length;
  ball.vx = toucher.fx * speed;
  ball.vy = toucher.fy * speed;
  ball.vz = rise;
}

/** Keeps the ball with its carrier: in his hands, or pushed ahead in touches that grow with his speed. */
export function dribble({ ball, pitch, time, heldAt, inHands }: Match, carrier: Player): void {
  const stride = ((time - heldAt) * TOUCHES_PER_S) % 1;
  const pushed = (4 * stride * (1 - stride) * LONGEST_TOUCH_M * speedOf(carrier)) / carrier.topSpeed;
  const ahead = pitch.playerRadius + (inHands ? 0 : (AT_FEET_M + pushed) * pitch.unit);
  const ease = FOLLOW_PER_S / pitch.hz;
  ball.x += carrier.x - carrier.px;
  ball.y += carrier.y - carrier.py;
  ball.x += (carrier.x + carrier.fx * ahead - ball.x) * ease;
  ball.y += (carrier.y + carrier.fy * ahead - ball.y) * ease;
  ball.z += ((inHands ? HELD_HEIGHT_M : 0) - ball.z) * ease;
  ball.vx = carrier.vx;
  ball.vy = carrier.vy;
  ball.vz = 0;
  if (ball.z < GROUNDED_M) ball.z = 0;
}

/** Changes a player's velocity, by at most `most`, towards his target. He slows as he nears it, by `braking` a second. */
export function accelerate(player: Player, most: number, braking: number): void {
  const dx = player.tx - player.x;
  const dy = player.ty - player.y;
  // This is the hottest code, so a square root is taken only where a limit is passed.
  const gapSquared = dx * dx + dy * dy;
  const { effort } = player;
  const pull = gapSquared * braking * braking > effort * effort ? effort / Math.sqrt(gapSquared) : braking;
  const ax = dx * pull - player.vx;
  const ay = dy * pull - player.vy;
  const changeSquared = ax * ax + ay * ay;
  const share = changeSquared > most * most ? most / Math.sqrt(changeSquared) : 1;
  player.vx += ax * share;
  player.vy += ay * share;
}

/** Moves a player on, within bounds. */
export function stride(player: Player, seconds: number, maxX: number, maxY: number): void {
  player.px = player.x;
  player.py = player.y;
  player.x += player.vx * seconds;
  player.y += player.vy * seconds;
  if (Math.abs(player.x) > maxX) player.x = Math.sign(player.x) * maxX;
  if (Math.abs(player.y) > maxY) player.y = Math.sign(player.y) * maxY;
}

/** Above `turnSpeed` a player faces the way that he goes. */
export function face(player: Player, turnSpeed: number): void {
  const speed = speedOf(player);
  if (speed < turnSpeed) return;
  player.fx = player.vx / speed;
  player.fy = player.vy / speed;
}

/** Parts a player from those he overlaps, each by `give` of the overlap, with an impulse between equal masses. */
export function collide({ players, pitch }: Match, a: Player, give: number, bounce: number): void {
  const span = pitch.playerRadius * 2;
  for (let i = 0; i < players.length; i++) {
    const b = players[i];
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    if (dx * dx + dy * dy >= span * span || a === b) continue;
    const gap = distance(dx, dy);
    const push = ((span - gap) / gap) * give;
    const closing = Math.max(0, (a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / gap;
    const impulse = (closing * (1 + bounce)) / 2 / gap;
    a.x -= dx * push;
    a.y -= dy * push;
    b.x += dx * push;
    b.y += dy * push;
    a.vx -= dx * impulse;
    a.vy -= dy * impulse;
    b.vx += dx * impulse;
    b.vy += dy * impulse;
  }
}
