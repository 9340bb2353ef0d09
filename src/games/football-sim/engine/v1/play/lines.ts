// What happens when the ball reaches a line.
import { clamp, lerp } from '../../../../../core/math.js';
import type { Side, Sim } from '../simTypes.js';
import { endShot, record, setPose } from './events.js';
import { award, isQuick, stopPlay } from './restarts.js';

/** Half the thickness of the woodwork, with the ball's radius. */
const POST = 0.15;

function score(sim: Sim, side: Side): void {
  const { toucher } = sim;
  const how = toucher.side === side ? (sim.shot?.details.how ?? 'foot') : 'own-goal';
  side.goals++;
  endShot(sim, 'goal');
  record(sim, 'goal', toucher, { team: side.id, how });
  stopPlay(sim, 'goal', side, isQuick(sim) ? 2.5 : 30);
  for (const player of side.squad) setPose(sim, player, 'celebrate', player === toucher ? 9 : 3);
}

export function checkLines(sim: Sim): void {
  const { ball, pitch, toucher } = sim;
  const { walls, ballRadius } = pitch;
  const halfLength = pitch.length / 2;
  const halfWidth = pitch.width / 2;
  const bounce = sim.tuning.bounceLoss - 1;
  // A wall meets the ball's near edge; a line must be crossed by its far edge.
  const edge = walls ? -ballRadius : ballRadius;
  if (Math.abs(ball.y) > halfWidth + edge) {
    const line = Math.sign(ball.y) * halfWidth;
    if (!walls) return award(sim, 'throw-in', toucher.side.rival, clamp(ball.x, -51, 51), line);
    ball.y = line - Math.sign(line) * ballRadius;
    ball.vy *= bounce;
  }
  if (Math.abs(ball.x) <= halfLength + edge) return;
  const end = Math.sign(ball.x);
  const attackers = sim.sides[+(sim.sides[0].dir !== end)];
  const part = clamp((end * halfLength - ball.px) / (ball.x - ball.px || 1), 0, 1);
  // How far outside the frame of the goal it crosses; negative is inside.
  const wide = Math.max(
    Math.abs(lerp(ball.py, ball.y, part)) - pitch.goalWidth / 2,
    lerp(ball.pz, ball.z, part) - pitch.goalHeight,
  );
  // A throw cannot score, and between walls a defender who has the ball keeps it out of his own goal.
  const barred = toucher.pose === 'throw' || (walls && sim.carrier?.side === attackers.rival);
  if (wide < -POST / 2 && !barred) return Math.abs(ball.x) > halfLength ? score(sim, attackers) : undefined;
  if (walls || (Math.abs(wide) < POST && !sim.carrier)) {
    endShot(sim, walls ? 'missed' : 'woodwork');
    ball.x = end * (halfLength - ballRadius);
    ball.vx *= bounce;
    sim.thinkAt = sim.time;
  } else if (toucher.side === attackers) award(sim, 'goal-kick', attackers.rival, end * 47, ball.y < 0 ? -5 : 5);
  else award(sim, 'corner', attackers, end * 52, ball.y < 0 ? -33.5 : 33.5);
}

/** A dead ball stops in the net or at the boards. */
export function containDeadBall({ ball, pitch, phase }: Sim): void {
  const net = phase === 'goal';
  const maxX = pitch.length / 2 + (net ? 1.6 : 3) * pitch.unit;
  const maxY = net ? pitch.goalWidth / 2 - pitch.ballRadius : pitch.width / 2 + 3 * pitch.unit;
  if (Math.abs(ball.x) > maxX || Math.abs(ball.y) > maxY) ball.vx = ball.vy = 0;
  if (net && ball.z > pitch.goalHeight - POST) ball.vz = Math.min(ball.vz, 0);
  ball.x = clamp(ball.x, -maxX, maxX);
  ball.y = clamp(ball.y, -maxY, maxY);
}
