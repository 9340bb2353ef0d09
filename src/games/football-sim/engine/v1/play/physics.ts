import { distance } from '../geometry.js';
import type { Ball, Player, Sim } from '../simTypes.js';

/** Stamina is spent by the square of speed, and comes back in proportion to what is missing. */
const FATIGUE = 0.000025;
const RECOVERY = 0.0003;

export function runTo(player: Player, x: number, y: number, effort: number): void {
  player.tx = x;
  player.ty = y;
  player.effort = effort;
}

/** Steers everybody towards his target, as fast as his legs allow. */
export function movePlayers(sim: Sim): void {
  const { players, pitch, tuning, time } = sim;
  const dt = 1 / pitch.hz;
  const grip = 1 - tuning.playerDrag * dt;
  const edge = pitch.walls ? -pitch.playerRadius : 2;
  const maxX = pitch.length / 2 + edge;
  const maxY = pitch.width / 2 + edge;
  const brake = pitch.walls ? 10 : 3;
  // Below this squared speed a player shuffles without turning.
  const turning = (pitch.unit * pitch.unit) / 4;
  const home = sim.sides[0].steered;
  const away = sim.sides[1].steered;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    let vx = player.vx * grip;
    let vy = player.vy * grip;
    if (time < player.downUntil) {
      vx *= 1 - 2 * dt;
      vy *= 1 - 2 * dt;
    } else {
      const dx = player.tx - player.x;
      const dy = player.ty - player.y;
      // This is the hottest loop, so a square root is taken only where a limit is passed.
      const gap = dx * dx + dy * dy;
      const pull = gap * brake * brake > player.effort * player.effort ? player.effort / Math.sqrt(gap) : brake;
      const ax = dx * pull - vx;
      const ay = dy * pull - vy;
      const change = ax * ax + ay * ay;
      // A person expects the stick to answer at once.
      const most = player.acceleration * dt * (player === home || player === away ? 2.5 : 1);
      const push = change > most * most ? most / Math.sqrt(change) : 1;
      vx += ax * push;
      vy += ay * push;
    }
    const x = (player.px = player.x) + vx * dt;
    const y = (player.py = player.y) + vy * dt;
    player.x = x > maxX ? maxX : x < -maxX ? -maxX : x;
    player.y = y > maxY ? maxY : y < -maxY ? -maxY : y;
    player.vx = vx;
    player.vy = vy;
    if (vx * vx + vy * vy < turning) continue;
    const scale = 1 / Math.sqrt(vx * vx + vy * vy);
    player.fx = vx * scale;
    player.fy = vy * scale;
  }
}

/** Counts the running of some steps, and tires the player by it. */
export function exert({ pitch }: Sim, player: Player, steps: number): void {
  const speed = distance(player.vx, player.vy);
  const seconds = steps / pitch.hz;
  if (player !== player.side.squad[0]) player.side.totals.outfieldKm += speed * seconds;
  if (!pitch.walls)
    player.stamina += (RECOVERY * (1 - player.stamina) - FATIGUE * player.stamina * speed * speed) * seconds;
}

/** The fastest that a player can run now. */
export const sprint = (player: Player): number => player.topSpeed * (0.8 + 0.2 * player.stamina);

/** Parts a player from those he overlaps, with an impulse between equal masses. */
export function collide({ players, pitch, tuning }: Sim, a: Player): void {
  const span = pitch.playerRadius * 2;
  for (let i = 0; i < players.length; i++) {
    const b = players[i];
    const dx = b.x - a.x;

    const dy = b.y - a.y;
    if (dx * dx + dy * dy >= span * span || a === b) continue;
    const gap = distance(dx, dy);
    // People give a little, and so ease apart; discs do not.
    const overlap = ((span - gap) / gap) * (pitch.walls ? 0.5 : 0.1);
    const impulse = (Math.max(0, (a.vx - b.vx) * dx + (a.vy - b.vy) * dy) * (1 + tuning.playerBounce)) / 2 / gap / gap;
    a.x -= dx * overlap;
    a.y -= dy * overlap;
    b.x += dx * overlap;
    b.y += dy * overlap;
    a.vx -= dx * impulse;
    a.vy -= dy * impulse;
    b.vx += dx * impulse;
    b.vy += dy * impulse;
  }
}

/** Moves a free ball on by one step. */
export function fly({ pitch, tuning }: Sim, ball: Ball): void {
  const dt = 1 / pitch.hz;
  let keep = 1 - tuning.ballDrag * dt;
  ball.x += ball.vx * dt;
  ball.y += ball.vy * dt;
  if (ball.z > 0 || ball.vz > 0) {
    keep = 1 - tuning.airDrag * dt;
    ball.z += (ball.vz - (tuning.gravity * dt) / 2) * dt;
    ball.vz -= tuning.gravity * dt;
    if (ball.z <= 0) {
      ball.z = 0;
      ball.vz = ball.vz < -tuning.gravity / 5 ? -ball.vz * (1 - tuning.bounceLoss) : 0;
      keep = 0.8;
    }
  } else if (ball.vx * ball.vx + ball.vy * ball.vy < tuning.stopSpeed * tuning.stopSpeed) keep = 0;
  ball.vx *= keep;
  ball.vy *= keep;
}

/** Keeps the ball with its carrier: in his hands, or pushed ahead in touches that grow with his speed. */
export function dribble(sim: Sim, carrier: Player): void {
  const { ball, pitch } = sim;
  const stride = ((sim.time - sim.heldAt) * 1.5) % 1;
  const touch = (stride * (1 - stride) * 2 * distance(carrier.vx, carrier.vy)) / carrier.topSpeed;
  const ahead = pitch.playerRadius + pitch.unit * (sim.inHands ? -0.1 : 0.1 + touch);
  const ease = 9 / pitch.hz;
  ball.x += carrier.x - carrier.px;
  ball.y += carrier.y - carrier.py;
  ball.x += (carrier.x + carrier.fx * ahead - ball.x) * ease;
  ball.y += (carrier.y + carrier.fy * ahead - ball.y) * ease;
  ball.z += (+sim.inHands - ball.z) * ease;
  ball.vx = carrier.vx;
  ball.vy = carrier.vy;
  ball.vz = 0;
  if (ball.z < 0.05) ball.z = 0;
}
