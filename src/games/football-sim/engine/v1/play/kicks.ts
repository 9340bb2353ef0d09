// Every way that the ball changes hands or is sent on its way.
import { clamp, lerp } from '../../../../../core/math.js';
import { between, blur, chance, distance, nearest } from '../geometry.js';
import { fromCorner, rounded } from '../readings.js';
import type { Player, Side, Sim } from '../simTypes.js';
import { endShot, record, setPose } from './events.js';

/** How long the others take to see where a kick is going. */
const REACTION = 0.2;

/** The share of passes that come off the boot badly. */
const MISHIT = 0.11;

/** Any touch ends the pass or shot before it. */
export function touch(sim: Sim, player: Player): void {
  const { side } = player;
  endShot(sim, player === side.squad[0] ? 'missed' : 'blocked');
  if (sim.passing && sim.toucher.side === side && sim.toucher !== player) side.totals.passesCompleted++;
  if (player.pose === 'throw') player.pose = 'run';
  sim.passing = sim.inHands = false;
  sim.carrier = sim.receiver = null;
  sim.toucher = player;
  sim.thinkAt = sim.time + REACTION;
}

/** Notes who of a player's team-mates stands offside as he plays the ball. A deflection changes nothing. */
function flag(sim: Sim, player: Player): void {
  const { side } = player;
  const line = offsideLine(sim, side);
  for (const other of sim.players) other.flagged = other.side === side && other !== player && other.x * side.dir > line;
}

/** The halfway line, the ball or the second-last opponent, whichever is furthest forward for a player's side. */
export function offsideLine({ ball, phase }: Sim, side: Side): number {
  if (phase === 'throw-in' || phase === 'corner' || phase === 'goal-kick') return Infinity;
  const { squad } = side.rival;
  let last = 0;
  let second = 0;
  for (let i = 0; i < squad.length; i++) {
    const forward = squad[i].x * side.dir;
    second = Math.max(second, Math.min(last, forward));
    last = Math.max(last, forward);
  }
  return Math.max(second, ball.x * side.dir);
}

export function takeBall(sim: Sim, player: Player, inHands = false): void {
  touch(sim, player);
  for (const other of sim.players) other.flagged = false;
  sim.carrier = player;
  sim.inHands = inHands;
  sim.attack = player.side;
  sim.heldAt = sim.thinkAt = sim.time;
  sim.decideAt = sim.time + (inHands ? 4 : 0.2);
  sim.packedUntil = player.runUntil = 0;
}

/** The ball flies off a player at a speed, roughly along a direction. */
export function deflect(sim: Sim, player: Player, dx: number, dy: number, speed: number, lift: number): void {
  const { ball } = sim;
  const length = distance(dx, dy);
  const x = dx / length + blur(sim) * 0.6;
  const y = dy / length + blur(sim) * 0.6;
  touch(sim, player);
  ball.vx = (x * speed) / distance(x, y);
  ball.vy = (y * speed) / distance(x, y);
  ball.vz = lift * sim.random.next();
  player.busyUntil = sim.time + 0.5;
}

export const isHeader = ({ carrier, ball }: Sim): boolean => !carrier && ball.z > 1.2;

/** Sends the ball at a speed to pass through a point, or along the ground if `z` is negative. */
function launch(sim: Sim, player: Player, x: number, y: number, z: number, speed: number): void {
  const { ball, tuning, phase } = sim;
  const length = distance(x - ball.x, y - ball.y);
  const seconds = Math.max(0.1, length / Math.max(speed / 2, speed - (tuning.airDrag * length) / 2));
  const pose = phase === 'throw-in' || (sim.inHands && length < 30) ? 'throw' : isHeader(sim) ? 'header' : 'kick';
  touch(sim, player);
  flag(sim, player);
  setPose(sim, player, pose, 0.4);
  player.fx = (x - ball.x) / length;
  player.fy = (y - ball.y) / length;
  ball.vx = player.fx * speed;
  ball.vy = player.fy * speed;
  ball.vz = z < 0 ? 0 : Math.min((z - ball.z) / seconds + (tuning.gravity * seconds) / 2, tuning.gravity * 1.5);
  player.busyUntil = sim.time + (phase === 'play' ? 0.5 : 1.5);
  if (phase === 'play') return;
  if (phase === 'kick-off') record(sim, phase, player);
  sim.phase = 'play';
  sim.phaseAt = sim.time;
  if (sim.packedUntil > sim.time) sim.packedUntil = sim.time + 3;
}

/** From 0 (left alone) to 1 (an opponent at his shoulder). */
export const pressureOn = ({ pitch }: Sim, player: Player): number =>
  pitch.walls ? 0 : clamp((4 - between(player, nearest(player.side.rival, player))) / 3, 0, 1);

/** What skill, pressure and tiredness do to the error of a kick. */
const sloppiness = (sim: Sim, player: Player, skill: number): number =>
  Math.max(0.3, 1 - skill * 0.35) * (1.1 + pressureOn(sim, player) * 0.5 - player.stamina * 0.3);

/** Kicks, heads or throws the ball to a place. Without a receiver it is a clearance, which is not a pass. */
export function pass(sim: Sim, player: Player, receiver: Player | null, x: number, y: number, lofted: boolean): void {
  const { ball, tuning, pitch } = sim;
  const counts = !!receiver && sim.phase === 'play';
  const length = distance(x - ball.x, y - ball.y);
  const error =
    length *
    (lofted ? tuning.loftError : tuning.passError) *
    sloppiness(sim, player, player.passSkill) *
    (receiver && !chance(sim, MISHIT * (1 - player.passSkill)) ? 1 : 3);
  const toX = x + blur(sim) * error;
  const toY = y + blur(sim) * error;
  const reach = distance(toX - ball.x, toY - ball.y);
  // A ball into the box arrives at head height.
  const height = x * player.side.dir > pitch.length / 2 - pitch.boxLength && !pitch.walls ? 1.7 : 0.4;
  if (lofted) launch(sim, player, toX, toY, height, pitch.walls ? reach * 1.6 : reach / (0.6 + reach / 30));
  else launch(sim, player, toX, toY, -1, Math.min(tuning.hardShot, tuning.passSpeed + tuning.ballDrag * reach));
  if (counts) player.side.totals.passes++;
  sim.passing = counts;
  sim.receiver = receiver;
  if (!receiver) return;
  receiver.tx = x;
  receiver.ty = y;
}

/** The chance of an unhindered shot from a place, by how wide the goal looks from there. */
export function openChance(toLine: number, y: number): number {
  const angle = (7.32 * (toLine + 1)) / (toLine * toLine + y * y + 12);
  const cube = angle * angle * angle;
  return cube / (cube + 0.8);
}

/** The expected goals of a shot from where the ball is: less for a header, and for each body in the way. */
export function shotChance(sim: Sim, player: Player): number {
  const { ball, pitch } = sim;
  const { dir, rival } = player.side;
  const toLine = Math.max(0, pitch.length / 2 - ball.x * dir);
  if (pitch.walls) return openChance(toLine / 14, ball.y / 24);
  if (sim.phase === 'penalty') return 0.75;
  // A free kick goes over the wall.
  if (sim.phase === 'free-kick') return openChance(toLine, ball.y) * 2;
  const length = distance(toLine, ball.y);
  let xg = openChance(toLine, ball.y) * (isHeader(sim) ? 0.45 : 1);
  for (let i = 1; i < rival.squad.length; i++) {
    const dx = (rival.squad[i].x - ball.x) * dir;
    const dy = rival.squad[i].y - ball.y;
    if (dx * toLine > dy * ball.y && Math.abs(dx * ball.y + dy * toLine) < length * 1.2) xg *= 0.75;
  }
  return xg;
}

/** Shoots at a part of the goal's width (-1 to 1) with a power from 0 to 1. The hardest shots rise and stray. */
export function shoot(sim: Sim, player: Player, aim: number, power: number): void {
  const { ball, tuning, pitch, phase } = sim;
  const { dir } = player.side;
  const header = isHeader(sim);
  const goal = (dir * pitch.length) / 2;
  const length = distance(goal - ball.x, ball.y);
  const placed = phase === 'penalty' || phase === 'free-kick';
  const error =
    length *
    tuning.shotError *
    sloppiness(sim, player, player.shotSkill + +(player === player.side.steered) * 0.6) *
    (header ? 1.5 : phase === 'penalty' ? 0.3 : 0.55 + power * 0.3);
  const y = (aim * pitch.goalWidth) / 2 + blur(sim) * error;
  const z = pitch.walls
    ? -1
    : Math.max(0.1, (phase === 'free-kick' ? 2 : 0.4 + power * 0.7) + blur(sim) * error * 0.55);
  const details = {
    ...fromCorner(sim, ball.x * sim.sides[0].dir, ball.y * sim.sides[0].dir),
    xg: rounded(shotChance(sim, player)),
    how: placed ? phase : header ? ('header' as const) : ('foot' as const),
  };
  launch(
    sim,
    player,
    goal,
    y,
    z,
    lerp(tuning.softShot, tuning.hardShot, power) * (header ? 0.6 : 1) * (1 + player.shotSkill * 0.05),
  );
  sim.shot = { details, onTarget: Math.abs(y) < pitch.goalWidth / 2 && z < pitch.goalHeight, struckAt: sim.time };
}

/** The side of the goal, as `shoot` takes it, that the keeper leaves more open. */
export const openCorner = (sim: Sim, { side }: Player): number =>
  side.rival.squad[0].y + blur(sim) * 0.7 > sim.ball.y * 0.15 ? -0.75 : 0.75;
