// Where everybody without the ball wants to be. `forward` is a place's distance from halfway towards the goal attacked.
import { clamp, lerp } from '../../../../../core/math.js';
import { chance, distance } from '../geometry.js';
import type { Player, Side, Sim } from '../simTypes.js';
import { offsideLine } from './kicks.js';
import { sprint } from './physics.js';

/** Tries a few spots around his place, and keeps the one that is most open, furthest on and easiest to pass to. */
function findSpace(sim: Sim, player: Player): void {
  const { spot, random } = sim;
  const { dir, rival } = player.side;
  const roam = player.depth && sim.time > sim.packedUntil ? 15 : 7;
  let most = -Infinity;
  player.lookAt = sim.time + 2 + random.next() * 3;
  // Waiting for a restart, nobody keeps his spot: they jostle.
  const first = +(sim.phase !== 'play');
  for (let tries = first; tries < 3; tries++) {
    const ox = tries ? (random.next() - 0.5) * roam : player.ox;
    const oy = tries ? (random.next() - 0.5) * roam : player.oy;
    const x = player.tx + ox - spot.x;
    const y = player.ty + oy - spot.y;
    const length = distance(x, y);
    let room = 64;
    let lane = 3;
    for (let i = 1; i < rival.squad.length; i++) {
      const dx = rival.squad[i].x - spot.x;
      const dy = rival.squad[i].y - spot.y;
      const along = (dx * x + dy * y) / length;
      room = Math.min(room, (dx - x) * (dx - x) + (dy - y) * (dy - y));
      if (along > 0 && along < length) lane = Math.min(lane, Math.abs(dx * y - dy * x) / length);
    }
    const score = Math.sqrt(room) + lane + ox * dir * 0.1 - Math.abs(length - 15) * 0.15;
    if (score < most) continue;
    most = score;
    player.ox = ox;
    player.oy = oy;
  }
}

function support(sim: Sim, player: Player): void {
  const { side } = player;
  const { dir } = side;
  const { carrier, time } = sim;

  const nearLine = player.x * dir > side.offsideLine - 6 && player.x * dir < side.offsideLine;
  if (
    carrier &&
    nearLine &&
    sim.phase === 'play' &&
    time > player.runUntil + 2 &&
    carrier.x * dir > -20 &&
    chance(sim, sim.tuning.runRate / 4)
  ) {
    player.runUntil = time + 2;
  }
  const running = time < player.runUntil;

  player.tx =
    dir *
    (running ? Math.min(side.offsideLine + 8, 47) : Math.min((player.tx + player.ox) * dir, side.offsideLine - 0.8));
  player.ty = running ? player.y * 0.8 : player.ty + player.oy;
}

/** Takes the nearest free opponent in his zone, on the goal side. The back line only leaves its line near goal. */
function mark(sim: Sim, player: Player): void {
  const { dir, rival, team } = player.side;
  let man: Player | undefined;
  let least = 170;
  for (let i = rival.squad.length - 1; i > 0; i--) {
    const other = rival.squad[i];
    const gap = (other.x - player.tx) * (other.x - player.tx) + (other.y - player.ty) * (other.y - player.ty);
    if (gap > least || other.marked || other === sim.carrier) continue;
    least = gap;
    man = other;
  }
  if (!man) return;
  man.marked = true;
  const dx = -dir * 52.5 - man.x;
  const range = distance(dx, man.y);
  const tight = clamp(1.3 - range / 45 - Math.abs(man.y) / 100, 0.2 + team.tactics.pressing * 0.2, 1);
  const x = man.x + man.vx * 0.8 + (dx / range) * 1.5;
  if (player.depth || sim.spot.x * dir < -30) player.tx = lerp(player.tx, x, tight);
  player.ty = lerp(player.ty, man.y + man.vy * 0.8 - (man.y / range) * 1.5, tight);
}

/** The keeper stands on the line from his goal to the ball, further out when it is far away. */
function keepGoal({ spot, phase }: Sim, keeper: Player): void {
  const goal = -keeper.side.dir * 52.5;
  const range = distance(spot.x - goal, spot.y);
  const out = phase === 'penalty' && range < 12 ? 0 : clamp(range * range * 0.003, 1.8, 16) / Math.max(range, 2);
  keeper.tx = lerp(goal, spot.x, out) + keeper.side.dir * 0.3;
  keeper.ty = spot.y * out;
  keeper.effort = range < 35 ? 5 : 2.5;
}

/** Sets a side's targets: a block that shifts with the ball, wide and long in attack and compact in defence. */
export function formUp(sim: Sim, side: Side): void {
  const { spot, phase } = sim;
  const { dir, squad } = side;
  const attacking = sim.attack === side;
  const packed = sim.time < sim.packedUntil;
  const stance = (side.stance += (+attacking - side.stance) * 0.2);
  const ball = spot.x * dir + (phase === 'goal-kick' ? (attacking ? 25 : -25) : 0);
  const height = (side.team.tactics.lineHeight - 0.5) * 8;
  side.offsideLine = Math.min(offsideLine(sim, side), packed ? 48 : 52);

  let back = clamp(Math.min(ball * 0.62 + lerp(-22, -15, stance) + height, ball - 3), -47.5, 4 + height / 2);
  let front = lerp(
    back + clamp(27 + ball * 0.2, 18, 25),
    Math.min(ball * 0.45 + (phase === 'play' ? 32 : 27), side.offsideLine + 2),
    stance,
  );
  let width = lerp(clamp(21 + ball * 0.25, 12, 20), 30, stance);
  let shift = spot.y * lerp(0.34, 0.14, stance);
  if (packed) {
    back = attacking ? 30 : Math.max(-48, Math.min(ball - 11, -36));
    front = attacking ? 44 : back + 10;
    width = 9;
    shift = 0;
  }
  for (const other of side.rival.squad) other.marked = false;

  if (squad[0] !== sim.carrier) keepGoal(sim, squad[0]);
  for (let i = 1; i < squad.length; i++) {
    const player = squad[i];
    if (player === sim.carrier) continue;
    const { depth, lane } = player;
    const wide = Math.abs(lane);
    // Wide players overlap, midfielders arrive late, and wingers away from the ball come in to the far post.
    const overlap =
      stance *
      (packed
        ? depth
          ? 0
          : wide * wide * -28
        : Math.min(1 - depth, wide * wide * 0.3 + (ball > 25 ? depth * 0.3 : 0)) * (front - back));
    const narrow = ball > 20 && lane * dir * spot.y < 0 ? 1 - depth * 0.55 : 1;
    player.tx = dir * (lerp(back, front, packed && attacking && wide < 1 ? 0.7 + depth * 0.3 : depth) + overlap);
    player.ty = lane * dir * width * narrow + shift;
    if (sim.time >= player.lookAt && (attacking || phase !== 'play')) findSpace(sim, player);
    // Those near a throw-in come short for it.
    if (phase === 'throw-in' && depth && distance(player.tx - spot.x, player.ty - spot.y) < 30)
      player.ty = lerp(player.ty, spot.y * 0.75, 0.5);
    if (attacking) support(sim, player);
    else if (player !== side.chaser) mark(sim, player);
    if (!attacking && phase !== 'play') player.ty += player.oy * 0.3;
    player.tx = clamp(player.tx, -50, 50);
    player.ty = clamp(player.ty, -32, 32);
    const gap = distance(player.tx - player.x, player.ty - player.y);
    // Nobody hurries, except to run in behind or to get back towards his own goal.
    const urgency =
      sim.time < player.runUntil ? 5 : attacking && ball > 20 ? 1 + depth : !attacking && ball < 0 ? 1 - ball / 12 : 1;
    player.effort = Math.min(
      0.3 + gap * sim.tuning.workRate * urgency,
      sprint(player) * (phase !== 'play' ? 0.42 : urgency > 1 ? 0.95 : 0.65),
    );
  }
}
