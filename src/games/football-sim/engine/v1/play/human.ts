// A person's stick and buttons.
import { clamp } from '../../../../../core/math.js';
import { between, distance, nearest } from '../geometry.js';
import type { Pad, Player, Side, Sim } from '../simTypes.js';
import type { Button } from '../types.js';
import { tackle } from './duels.js';
import { setPose } from './events.js';
import { openCorner, pass, shoot, takeBall } from './kicks.js';
import { runTo, sprint } from './physics.js';

/** A log stores a button by its place here. */
export const BUTTONS: Button[] = ['sprint', 'pass', 'lob', 'shoot', 'tackle', 'switch'];

/** The seconds that a shot takes to reach full power, and that a press waits for the ball. */
const CHARGE_TIME = 0.6;
const WISH_TIME = 0.6;

/** A carrier whose person does nothing for this long plays on by himself, so that the match never sticks. */
const IDLE_TIME = 6;

export const isHeld = (pad: Pad, button: Button): boolean => (pad.held & (1 << BUTTONS.indexOf(button))) > 0;

export function press(sim: Sim, side: Side, button: Button, down: boolean): void {
  const { pad, steered } = side;
  const bit = 1 << BUTTONS.indexOf(button);
  const defending = sim.phase === 'play' && sim.attack !== side;
  const wish = (deed: Button) => {
    pad.wish = deed;
    pad.wishUntil = sim.time + WISH_TIME;
  };
  pad.held = down ? pad.held | bit : pad.held & ~bit;
  if (!down) {
    if (button === 'shoot' && pad.charge) wish(button);
  } else if (button === 'switch' || (button === 'pass' && defending)) {
    if (steered === sim.carrier) return;
    side.steered = nearest(side, sim.spot, steered);
    pad.keepUntil = sim.time + 1.5;
  } else if (button === 'shoot' && !defending) pad.charge = 0.1;
  else if (button !== 'sprint') wish(defending ? 'tackle' : button);
}

/** Gives the person the carrier, the player going for the ball, or the defender nearest to it. */
export function switchPlayer(sim: Sim, side: Side): void {
  const { carrier, spot } = sim;
  const { steered, chaser } = side;
  if (carrier?.side === side) side.steered = carrier;
  else if (sim.receiver?.side === side && sim.receiver !== side.squad[0]) side.steered = sim.receiver;
  else if (sim.time >= side.pad.keepUntil || !steered) {
    const next = !carrier && chaser && chaser !== side.squad[0] ? chaser : nearest(side, spot);
    if (steered && steered !== side.squad[0] && between(steered, spot) < between(next, spot) + 3 * sim.pitch.unit)
      return;
    side.steered = next;
    side.pad.keepUntil = sim.time + 0.5;
  }
}

/** Passes to the team-mate who lies most nearly where the stick points, or into space if nobody does. */
function passAlong(sim: Sim, player: Player, lofted: boolean): void {
  const { pad, squad, rival } = player.side;
  const { unit } = sim.pitch;
  const tilt = distance(pad.x, pad.y);
  const ux = tilt > 0.1 ? pad.x / tilt : player.fx;
  const uy = tilt > 0.1 ? pad.y / tilt : player.fy;
  const range = (sim.phase === 'throw-in' ? 28 : 60) * unit;
  let receiver: Player | null = null;
  let most = -0.2;
  for (const mate of squad) {
    const length = between(mate, player);
    const room = Math.min(between(mate, nearest(rival, mate)) / unit, 6);
    const worth =
      ((mate.x - player.x) * ux + (mate.y - player.y) * uy) / length -
      Math.abs(length / unit - (lofted ? 30 : 12)) * 0.012 +
      room * 0.02;
    if (mate === player || length > range || worth < most) continue;
    most = worth;
    receiver = mate;
  }
  const lead = lofted ? 1.2 : 0.7;
  if (receiver) pass(sim, player, receiver, receiver.x + receiver.vx * lead, receiver.y + receiver.vy * lead, lofted);
  else pass(sim, player, null, player.x + ux * 15 * unit, player.y + uy * 15 * unit, lofted);
}

/** Carries out the press that is waiting, for a player who has the ball or is meeting it. Returns whether he did. */
export function playWish(sim: Sim, player: Player): boolean {
  const { pad } = player.side;
  const { wish } = pad;
  if (!wish || wish === 'tackle') return false;
  const thrown = sim.phase === 'throw-in';
  pad.wish = null;
  if (wish !== 'shoot' || thrown) passAlong(sim, player, thrown || wish === 'lob');
  else shoot(sim, player, pad.y ? clamp(pad.y * 1.2, -0.75, 0.75) : openCorner(sim, player), pad.charge);
  return true;
}

/** He throws himself at the ball, and challenges if that brings it in reach. */
function lunge(sim: Sim, player: Player): void {
  const { ball, carrier, pitch, time } = sim;
  const gap = between(player, ball);
  if (!carrier || carrier.side === player.side || sim.inHands || gap > pitch.playerRadius * 2 + 1.8 * pitch.unit)
    return;
  player.side.pad.wish = null;
  player.vx = ((ball.x - player.x) / gap) * player.topSpeed * 0.7;
  player.vy = ((ball.y - player.y) / gap) * player.topSpeed * 0.7;
  if (!pitch.walls) return tackle(sim, player, carrier);
  setPose(sim, player, 'tackle', 0.4);
  player.busyUntil = time + 0.5;
  if (sim.random.next() > 0.6 + (player.tackleSkill - carrier.passSkill) * 0.15) return;
  carrier.busyUntil = time + 0.6;
  takeBall(sim, player);
}

/** One step of the steered player. `lawful` is false while a restart may not be taken. */
export function steer(sim: Sim, side: Side, lawful: boolean): void {
  const { pad, steered: player } = side;
  const { time, carrier, ball } = sim;
  if (pad.x || pad.y || pad.wish || pad.charge) pad.usedAt = time;
  if (time > pad.wishUntil) pad.wish = null;
  if (pad.charge && isHeld(pad, 'shoot') && sim.attack === side)
    pad.charge = Math.min(1, pad.charge + 1 / CHARGE_TIME / sim.pitch.hz);
  else if (pad.wish !== 'shoot') pad.charge = 0;
  if (!player || (player === carrier && lawful && playWish(sim, player)) || sim.phase !== 'play') return;
  const tilt = distance(pad.x, pad.y);
  if (player === carrier && !sim.inHands && time < Math.max(pad.usedAt + IDLE_TIME, sim.heldAt + 2))
    sim.decideAt = time + 0.1;
  // He meets a pass by himself, and a loose ball too unless the stick says otherwise.
  if (!carrier && (player === sim.receiver || (player === side.chaser && tilt < 0.1))) return;
  const effort =
    sprint(player) * Math.min(1, tilt) * (isHeld(pad, 'sprint') ? 1 : 0.78) * (player === carrier ? 0.94 : 1);
  runTo(player, player.x + pad.x * 99, player.y + pad.y * 99, sim.inHands && player === carrier ? 0 : effort);
  if (pad.wish !== 'tackle' || time < player.busyUntil) return;
  runTo(player, ball.x + ball.vx * 0.2, ball.y + ball.vy * 0.2, sprint(player));
  lunge(sim, player);
}
