// The simple play of the classic preset: no referee, and the ball belongs to whoever is nearest.
import { clamp } from '../../../../../core/math.js';
import { between, blur, chance, distance, nearest } from '../geometry.js';
import type { Player, Side, Sim } from '../simTypes.js';
import { mayChallenge } from './duels.js';
import { endShot, record } from './events.js';
import { deflect, pass, shoot, takeBall, touch } from './kicks.js';
import { runTo } from './physics.js';

/** Near a wall, the ball may stay within this many pixels of one place for this many seconds. */
const SCRUM_RADIUS = 60;
const SCRUM_TIME = 3;

/** The keeper tracks the ball, the nearest player chases it if it is slow, and the rest keep formation or support. */
export function formUpClassic(sim: Sim, side: Side): void {
  const { ball, pitch, tuning, carrier, receiver } = sim;
  const { dir, squad } = side;
  const attacking = sim.attack === side;
  const slow = carrier ? !attacking : distance(ball.vx, ball.vy) < tuning.chaseSpeed;
  side.chaser = receiver?.side === side && !slow ? receiver : slow ? nearest(side, ball) : null;
  for (const player of squad) {
    if (player === carrier) continue;
    const { topSpeed } = player;
    const x = dir * (player.depth * 380 - (attacking ? 190 : 260)) + ball.x * 0.4;
    const y = dir * player.lane * (attacking ? 210 : 150) + ball.y * (attacking ? 0.15 : 0.4);
    const pull = attacking && distance(ball.x - x, ball.y - y) < 220 ? 0.2 : 0;
    if (player === squad[0])
      runTo(player, -dir * (pitch.length / 2 - 22), clamp(ball.y + ball.vy * 0.25, -140, 140), topSpeed);
    else if (player !== side.chaser)
      runTo(player, clamp(x + (ball.x - x) * pull, -370, 370), y + (ball.y - y) * pull, topSpeed * 0.75);
    else runTo(player, slow ? ball.x : player.tx, slow ? ball.y : player.ty, topSpeed);
  }
}

/** Shoots at the part of the goal with the clearest way to it, unless outfield players stand in every way. */
function tryShot(sim: Sim, player: Player, goal: number): boolean {
  const { ball, pitch, tuning } = sim;
  const dx = goal - ball.x;
  let chosen: number | undefined;
  let most = tuning.reach;
  for (let aim = -0.75; aim < 1; aim += 0.375) {
    const dy = (aim * pitch.goalWidth) / 2 - ball.y;
    const length = distance(dx, dy);
    let room = length < tuning.shotRange * 1.2 ? 40 + sim.random.next() : 0;
    for (const other of sim.players) {
      const x = other.x - ball.x;
      const y = other.y - ball.y;
      if (other !== player && other !== other.side.squad[0] && x * dx + y * dy > 0)
        room = Math.min(room, Math.abs(x * dy - y * dx) / length);
    }
    if (room <= most) continue;
    most = room;
    chosen = aim;
  }
  if (chosen !== undefined) shoot(sim, player, chosen, 0.5 + sim.random.next() / 2);
  return !!sim.shot;
}

/** The carrier dribbles at goal for a moment, and then shoots or passes: forwards if he can, else to anybody. */
export function decideClassic(sim: Sim, player: Player): void {
  const { tuning, pitch } = sim;
  const { side } = player;
  const keeper = player === side.squad[0];
  const goal = (side.dir * pitch.length) / 2;
  const held = sim.time - sim.heldAt;
  const marker = nearest(side.rival, player);
  const inRange = distance(goal - player.x, player.y / 2) < tuning.shotRange * (1 + side.edge * 0.1);
  if (sim.phase === 'play' && held > 0.2 && inRange && tryShot(sim, player, goal)) return;
  if (sim.phase === 'play' && held < (keeper ? tuning.keeperTime : tuning.carryTime)) {
    const swerve = between(marker, player) < 90 ? (marker.y > player.y ? -1 : 1) : -player.y / 600;
    return runTo(player, player.x + side.dir * 60, player.y + swerve * 60, keeper ? 0 : player.topSpeed);
  }
  let receiver = player;
  let most = -Infinity;
  for (const mate of side.squad) {
    if (mate === player || mate === side.squad[0]) continue;
    const forward = (mate.x - player.x) * side.dir > 20;
    const worth =
      +forward * 200 +
      Math.min(between(mate, nearest(side.rival, mate)), 120) -
      Math.abs(between(mate, player) - (keeper ? 330 : 170)) +
      blur(sim) * 25;
    if (worth < most) continue;
    most = worth;
    receiver = mate;
  }
  pass(sim, player, receiver, receiver.x, receiver.y, false);
}

/** A wall shields a carrier's ball, and a corner traps a scrum, so a ball that gets nowhere there pops out infield. */
function freeFromWall(sim: Sim): void {
  const { ball, pitch, tuning, carrier } = sim;
  const toWall = Math.min(pitch.length / 2 - Math.abs(ball.x), pitch.width / 2 - Math.abs(ball.y));
  if (toWall > SCRUM_RADIUS || distance(ball.x - sim.scrumX, ball.y - sim.scrumY) > SCRUM_RADIUS) {
    sim.scrumX = ball.x;
    sim.scrumY = ball.y;
    sim.scrumAt = sim.time;
  } else if (carrier && sim.time > sim.scrumAt + SCRUM_TIME) {
    deflect(sim, carrier, -ball.x, -ball.y, tuning.softShot, 0);
    // It goes over their heads.
    ball.z = pitch.playerRadius * 1.1;
    ball.vz = 80;
  }
}

/** The nearest player in reach takes a slow ball; a fast one bounces off him, by their masses. */
export function contactClassic(sim: Sim): void {
  freeFromWall(sim);
  const { ball, tuning, carrier } = sim;
  let first = carrier;
  for (const player of sim.players) {
    if (
      sim.time >= player.busyUntil &&
      player.side !== carrier?.side &&
      (!first || between(player, ball) < between(first, ball))
    )
      first = player;
  }
  if (!first || first === carrier || ball.z > sim.pitch.playerRadius) return;
  const gap = between(first, ball);
  const nx = (ball.x - first.x) / gap;
  const ny = (ball.y - first.y) / gap;
  const closing = (first.vx - ball.vx) * nx + (first.vy - ball.vy) * ny;
  const slow = distance(ball.vx, ball.vy) < tuning.controlSpeed * (1 + first.keepSkill * 0.3);
  if (gap > tuning.reach * (1 + first.side.edge * 0.15) || (!slow && closing <= 0)) return;
  if (carrier && !(mayChallenge(sim, first) && chance(sim, 0.3 + (first.tackleSkill - carrier.passSkill) * 0.2)))
    return;
  if (sim.shot?.onTarget && first === sim.toucher.side.rival.squad[0] && (slow || nx * first.side.dir > 0.7)) {
    endShot(sim, 'saved');
    record(sim, 'save', first);
  }
  if (carrier) carrier.busyUntil = sim.time + 0.6;
  if (slow) return takeBall(sim, first);
  const impulse = (closing * (2 - tuning.bounceLoss)) / (1 + tuning.mass);
  const before = ball.vx;
  ball.vx += nx * impulse * tuning.mass;
  // A shot that only glances off him is still the shooter's.
  if (!sim.shot || ball.vx * before < 0) touch(sim, first);
  ball.vy += ny * impulse * tuning.mass;
  first.vx -= nx * impulse;
  first.vy -= ny * impulse;
}
