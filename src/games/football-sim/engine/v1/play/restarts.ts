import { clamp } from '../../../../../core/math.js';
import { between, distance, inBox, nearest } from '../geometry.js';
import type { Player, Side, Sim } from '../simTypes.js';
import type { Phase, Restart } from '../types.js';
import { endShot, record } from './events.js';
import { takeBall } from './kicks.js';
import { runTo } from './physics.js';
import { formUp } from './shape.js';
import { substitute } from './squad.js';

/** The usual seconds that each restart takes. */
const WAITS = { 'kick-off': 12, 'throw-in': 14, corner: 28, 'goal-kick': 27, 'free-kick': 27, penalty: 40 };

/** With a person playing, and in classic, nobody waits for players to walk to their places. */
export const isQuick = (sim: Sim): boolean => sim.pitch.walls || sim.definition.control !== 'none';

export function stopPlay(sim: Sim, phase: Phase, side: Side, seconds: number): void {
  endShot(sim, 'missed');
  sim.phase = phase;
  sim.phaseAt = sim.thinkAt = sim.time;
  sim.phaseUntil = sim.time + seconds;
  sim.attack = side;
  sim.carrier = sim.receiver = null;
  sim.passing = sim.inHands = false;
  sim.packedUntil = 0;
  for (const each of sim.sides) each.chaser = null;
  for (const player of sim.players) player.runUntil = 0;
}

/** Stops play and gives a side a restart at a place. */
export function award(sim: Sim, kind: Restart, side: Side, x: number, y: number): void {
  const { spot } = sim;
  const forward = x * side.dir;
  const packed = kind === 'corner' || (kind === 'free-kick' && forward > 18);
  stopPlay(sim, kind, side, isQuick(sim) ? 1.2 : WAITS[kind] * ((packed ? 0.9 : 0.6) + sim.random.next() * 0.8));
  spot.x = x;
  spot.y = y;
  if (packed) sim.packedUntil = Infinity;
  for (const each of sim.sides) substitute(sim, each);
  if (kind === 'penalty') sim.toucher = side.squad.slice(1).reduce((a, b) => (a.shotSkill > b.shotSkill ? a : b));
  else if (kind === 'kick-off') sim.toucher = side.squad.at(-2)!;
  else sim.toucher = kind !== 'throw-in' && forward < -34 ? side.squad[0] : nearest(side, spot);
  if (kind === 'corner' || kind === 'penalty') record(sim, kind, sim.toucher);
  if (kind === 'corner') side.totals.corners++;
  if (kind === 'throw-in') side.totals.throwIns++;
  if (kind === 'goal-kick') side.totals.goalKicks++;
}

/** Each player's place for a kick-off, in his own half. */
export function lineUpForKickOff({ players, pitch }: Sim): void {
  for (const player of players) {
    const { dir, squad } = player.side;
    const forward = player === squad[0] ? -0.46 : player.depth * 0.24 - 0.33;
    runTo(player, dir * forward * pitch.length, dir * player.lane * pitch.width * 0.36, player.topSpeed * 0.35);
  }
}

/** How far the opponents must stay from the ball. */
const clearance = ({ phase, pitch }: Sim): number => (phase === 'throw-in' ? 2 : pitch.circle);

/** Whether a player stands where the laws forbid at this restart. */
function encroaches(sim: Sim, player: Player): boolean {
  const { phase, attack } = sim;
  if (player === sim.toucher) return false;
  if (phase === 'kick-off' && player.x * player.side.dir > 0) return true;
  if (phase === 'penalty')
    return player !== attack.rival.squad[0] && (inBox(sim, attack.rival, player) || between(player, sim.spot) < 9.15);
  return (
    player.side !== attack &&
    (between(player, sim.spot) < clearance(sim) || (inBox(sim, attack, sim.spot) && inBox(sim, attack, player)))
  );
}

function isLawful(sim: Sim): boolean {
  for (const player of sim.players) if (encroaches(sim, player)) return false;
  return true;
}

/** Sets everybody's target for the restart, within the laws. */
export function takePlaces(sim: Sim): void {
  const { phase, spot, attack, toucher, pitch } = sim;
  const dx = (attack.dir * pitch.length) / 2 - spot.x;
  const range = distance(dx, spot.y);
  const keepOff = clearance(sim) + 0.6;
  // The wall is made of those who are needed least for marking.
  let wall = phase === 'free-kick' && range < 33 ? (Math.abs(spot.y) < 14 ? 4 : 2) : 0;
  if (phase === 'kick-off') lineUpForKickOff(sim);
  else for (const side of sim.sides) formUp(sim, side);
  for (let i = sim.players.length; i--;) {
    const player = sim.players[i];
    const { side } = player;
    if (player === side.squad[0]) continue;
    if (phase === 'penalty')
      player.tx = attack.dir * Math.min(player.tx * attack.dir, Math.abs(player.ty) < 9 ? 31.5 : 35);
    if (side === attack) continue;
    if (inBox(sim, attack, spot)) player.tx = side.dir * Math.min(player.tx * side.dir, 34);
    // Once the taker is ready, those near him stay on their own side of the ball.
    if (sim.carrier && between(player, spot) < keepOff + 1) runTo(player, player.x, player.y, 3);
    const gap = distance(player.tx - spot.x, player.ty - spot.y);
    if (wall) {
      const aside = (--wall - 1) * 0.85;
      runTo(
        player,
        spot.x + (dx * keepOff + spot.y * aside) / range,
        spot.y + (dx * aside - spot.y * keepOff) / range,
        3,
      );
    } else if (gap < keepOff) {
      runTo(
        player,
        spot.x + ((player.tx - spot.x) * keepOff) / gap,
        spot.y + ((player.ty - spot.y) * keepOff) / gap,
        3,
      );
      // With no room on that side of the ball, he backs towards his goal instead.
      if (Math.abs(player.ty) > pitch.width / 2 || Math.abs(player.tx) > pitch.length / 2) {
        runTo(player, spot.x + (dx * keepOff) / range, spot.y - (spot.y * keepOff) / range, 3);
      }
    }
  }
  const behind = (pitch.playerRadius + 0.1) / range;
  runTo(
    toucher,
    spot.x - dx * behind,
    spot.y + spot.y * behind,
    sim.carrier ? 0 : clamp(between(toucher, spot) / 4, 1.5, 5),
  );
  toucher.fx = dx / range;
  toucher.fy = -spot.y / range;
}

/** Hands the ball to the taker. After a quick restart's cut everybody is in place; otherwise only those who must be. */
function setUp(sim: Sim, everybody: boolean): void {
  const { ball, spot, toucher } = sim;
  sim.carrier = null;
  takePlaces(sim);
  for (const player of sim.players) {
    if (!everybody && player !== toucher && !encroaches(sim, player)) continue;
    player.x = player.px = player.tx;
    player.y = player.py = player.ty;
    player.vx = player.vy = player.downUntil = 0;
  }
  const { packedUntil } = sim;
  takeBall(sim, toucher, sim.phase === 'throw-in');
  sim.packedUntil = packedUntil;
  sim.decideAt = sim.time + (toucher.side.human ? 5 : 1);
  ball.x = ball.px = spot.x;
  ball.y = ball.py = spot.y;
  ball.z = ball.pz = sim.inHands ? 2 : 0;
  ball.vx = ball.vy = ball.vz = 0;
}

export function kickOff(sim: Sim, side: Side): void {
  award(sim, 'kick-off', side, 0, 0);
  sim.phaseUntil = sim.time;
  setUp(sim, true);
}

/** Ends the wait for a restart once its time is up and all are in place; the referee does not wait for ever. */
export function awaitRestart(sim: Sim): void {
  const late = sim.time - sim.phaseUntil;
  if (late < 0) return;
  if (isQuick(sim)) {
    for (const side of sim.sides) side.stance = +(side === sim.attack);
    // Twice, since each side takes its places from where the other stands.
    setUp(sim, sim.phase !== 'throw-in');
    return setUp(sim, sim.phase !== 'throw-in');
  }
  if ((between(sim.toucher, sim.spot) < 0.7 && isLawful(sim)) || late > 15) setUp(sim, false);
}

/** Whether the restart may be taken now. The referee moves whoever has held it up for two seconds. */
export function mayRestart(sim: Sim): boolean {
  if (isLawful(sim)) return true;
  if (sim.time < sim.decideAt + 2) return false;
  setUp(sim, false);
  sim.decideAt = sim.time;
  return true;
}
