// The fixed step, and the match clock.
import { between } from '../geometry.js';
import { danger, halfEnd } from '../readings.js';
import type { Sim } from '../simTypes.js';
import { decide } from './carrier.js';
import { chase, dive, foresee, press } from './chase.js';
import { contactClassic, decideClassic, formUpClassic } from './classic.js';
import { contact } from './contact.js';
import { challenge } from './duels.js';
import { endShot, record } from './events.js';
import { steer, switchPlayer } from './human.js';
import { checkLines, containDeadBall } from './lines.js';
import { collide, dribble, exert, fly, movePlayers, runTo } from './physics.js';
import { awaitRestart, award, kickOff, lineUpForKickOff, mayRestart, stopPlay, takePlaces } from './restarts.js';
import { formUp } from './shape.js';

/** The share of the time with the ball dead that the referee adds on. */
const ADDED_SHARE = 0.12;

/** Players think a few times a second, and only move in between. */
function think(sim: Sim): void {
  const { carrier, ball, spot, sides, phase } = sim;
  const { walls } = sim.pitch;
  sim.thinkAt = sim.time + (walls ? 0.09 : phase === 'play' ? 0.29 : 0.79);
  if (phase === 'goal' || phase === 'half-time') return celebrate(sim);
  if (phase !== 'play') return takePlaces(sim);
  // A shot that has run out of pace is anybody's ball.
  if (sim.shot && sim.time > sim.shot.struckAt + 2.5) endShot(sim, 'missed');
  if (carrier || walls || sim.shot) {
    const lead = carrier ? 0.5 : 0;
    spot.x = ball.x + ball.vx * lead;
    spot.y = ball.y + ball.vy * lead;
  } else foresee(sim);
  for (let i = 0; i < 2; i++) {
    const side = sides[i];
    if (walls) formUpClassic(sim, side);
    else {
      formUp(sim, side);
      if (carrier?.side === side) side.chaser = null;
      else if (carrier) press(sim, side);
      else if (!sim.shot) chase(sim, i);
    }
  }
  if (carrier && sim.inHands) carrier.effort = 0;
}

/** The scorer runs to the corner with his team after him, and then all walk back. */
function celebrate(sim: Sim): void {
  const { toucher, attack, pitch } = sim;
  lineUpForKickOff(sim);
  if (sim.phase !== 'goal' || sim.time > sim.phaseAt + 9 || toucher.side !== attack) return;
  for (const player of attack.squad) {
    if (player.depth)
      runTo(player, toucher.x - attack.dir * player.depth * 2, toucher.y + player.lane * 3, player.topSpeed * 0.7);
  }
  runTo(
    toucher,
    attack.dir * pitch.length * 0.45,
    (toucher.y < 0 ? -0.45 : 0.45) * pitch.width,
    toucher.topSpeed * 0.8,
  );
}

/** The ball rolls on, and then is brought to the spot. */
function deadBall(sim: Sim): void {
  const { ball, spot, phase, sides } = sim;
  const paused = phase === 'goal' || phase === 'half-time';
  if (paused || sim.time < sim.phaseAt + 2) {
    fly(sim, ball);
    containDeadBall(sim);
  } else {
    const part = Math.min(0.2, 0.5 / between(ball, spot));
    ball.x += (spot.x - ball.x) * part;
    ball.y += (spot.y - ball.y) * part;
    ball.z *= 0.8;
  }
  if (!paused) return awaitRestart(sim);
  if (sim.time < sim.phaseUntil) return;
  if (phase === 'goal') return award(sim, 'kick-off', sim.attack.rival, 0, 0);
  sim.clock = halfEnd(sim);
  sim.half++;
  sim.addedTime = sim.deadTime = 0;
  for (const side of sides) side.dir *= -1;
  kickOff(sim, sides[1]);
}

/** Once time is up, the referee lets an attack or a penalty finish, within reason. */
function keepTime(sim: Sim): void {
  const { phase, pitch } = sim;
  sim.clock += 1 / pitch.hz;
  if (phase === 'play') sim.attack.totals.possession += 1 / pitch.hz;
  else sim.deadTime += 1 / pitch.hz;
  const over = sim.clock + 1e-6 - halfEnd(sim);
  if (over < 0) return;
  if (!pitch.walls) {
    const unit = sim.definition.minutes < 30 ? 5 : 60;
    sim.addedTime ||= Math.ceil((sim.deadTime * ADDED_SHARE + 0.01) / unit) * unit;
    const late = over - sim.addedTime;
    if (late < 0 || sim.shot || phase === 'penalty' || (late < unit * 2 && (danger(sim) > 0.3 || phase === 'corner')))
      return;
  }
  const end = pitch.walls || sim.half > 1 ? 'full-time' : 'half-time';
  endShot(sim, 'missed');
  record(sim, end);
  stopPlay(sim, end, sim.attack, 3);
}

function step(sim: Sim): void {
  const { ball, players, sides, pitch } = sim;
  const { walls } = pitch;
  sim.time = ++sim.tick / pitch.hz;
  ball.px = ball.x;
  ball.py = ball.y;
  ball.pz = ball.z;
  if (sim.time >= sim.thinkAt) think(sim);
  const lawful = sim.phase === 'play' || (!!sim.carrier && mayRestart(sim));
  for (let i = 0; i < 2; i++) {
    if (!sides[i].human) continue;
    switchPlayer(sim, sides[i]);
    steer(sim, sides[i], lawful);
  }
  if (sim.carrier && lawful && sim.time >= sim.decideAt) (walls ? decideClassic : decide)(sim, sim.carrier);
  if (sim.shot && !walls) dive(sim, sim.toucher.side.rival.squad[0]);

  movePlayers(sim);
  // On a full-size pitch players tire slowly and seldom meet, so it is enough that each has a turn now and then.
  const stride = walls ? 1 : 5;
  for (let i = sim.tick % stride; i < players.length; i += stride) {
    exert(sim, players[i], stride);
    collide(sim, players[i]);
  }

  const { carrier } = sim;
  if (sim.phase === 'play') {
    if (carrier) {
      collide(sim, carrier);
      dribble(sim, carrier);
    } else fly(sim, ball);
    if (walls) contactClassic(sim);
    else if (!carrier) contact(sim);
    else if (!sim.inHands) challenge(sim, carrier);
    if (sim.phase === 'play') checkLines(sim);
  } else if (!carrier) deadBall(sim);
  if (sim.phase !== 'half-time') keepTime(sim);
}

/** Takes in whole milliseconds and makes the steps that fall in them. Time past the final whistle is dropped. */
export function advance(sim: Sim, ms: number): Sim {
  const { hz } = sim.pitch;
  sim.ms += ms;
  for (const due = Math.floor((sim.ms * hz) / 1000); sim.tick < due;) {
    step(sim);
    if (sim.phase !== 'full-time') continue;
    sim.ms = Math.ceil((sim.tick * 1000) / hz);
    break;
  }
  return sim;
}
