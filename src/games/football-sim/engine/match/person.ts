// A person's stick and buttons, in either preset.
import { bitOf, isHeld } from '../buttons.js';
import type { Button } from '../types.js';
import { between, distance, nearest, roomFrom } from './geometry.js';
import type { Match, Player, Side } from './state.js';

/** The time that a shot takes to reach full power, the power of a tap, and how long a press waits for the ball. */
const CHARGE_S = 0.6;
const TAP_POWER = 0.1;
const QUEUE_S = 0.6;

/** A carrier plays on by himself once his person has been idle this long, so that the match never sticks. */
const IDLE_S = 6;
const IDLE_ON_BALL_S = 2;

/** How long a choice of player stands, made by hand or not, and how much nearer another must be to take over. */
const CHOSEN_S = 1.5;
const SWITCHED_S = 0.5;
const SWITCH_MARGIN_M = 3;

/** A stick tilted less than this is at rest. */
export const DEAD_ZONE = 0.1;

/** A receiver scores up to 1 for lying where the stick points, less for an awkward length, and more for room. */
const BEST_PASS_M = 12;
const BEST_LOB_M = 30;
const LENGTH_COST_PER_M = 0.012;
const ROOM_WORTH_PER_M = 0.03;
const AMPLE_ROOM_M = 6;
const LEAST_FIT = -0.2;

export const tiltOf = ({ pad }: Side): number => Math.min(1, distance(pad.x, pad.y));

function queue({ time }: Match, { pad }: Side, button: Button): void {
  pad.queued = button;
  pad.queuedUntil = time + QUEUE_S;
}

export function press(match: Match, side: Side, button: Button, down: boolean): void {
  const { pad, steered } = side;
  const defending = match.phase === 'play' && match.attack !== side;
  pad.held = down ? pad.held | bitOf(button) : pad.held & ~bitOf(button);
  if (!down) {
    if (button === 'shoot' && pad.charge) queue(match, side, 'shoot');
  } else if (button === 'switch' || (button === 'pass' && defending)) {
    if (steered === match.carrier) return;
    side.steered = nearest(side, match.spot.x, match.spot.y, steered);
    pad.switchAt = match.time + CHOSEN_S;
  } else if (button === 'shoot' && !defending) pad.charge = TAP_POWER;
  else if (button === 'lob' && !match.carrier) queue(match, side, button);
  else if (button !== 'sprint') queue(match, side, defending ? 'tackle' : button);
}

/** Gives the person the carrier, the player going for the ball, or the defender nearest to it. */
export function switchPlayer(match: Match, side: Side): void {
  const { carrier, receiver, spot } = match;
  const { steered, chaser, keeper } = side;
  if (carrier?.side === side) side.steered = carrier;
  else if (receiver?.side === side && receiver !== keeper) side.steered = receiver;
  else if (!steered || steered === keeper || match.time >= side.pad.switchAt) {
    const next = !carrier && chaser && chaser !== keeper ? chaser : nearest(side, spot.x, spot.y);
    const margin = SWITCH_MARGIN_M * match.pitch.unit;
    if (steered && steered !== keeper && between(steered, spot) < between(next, spot) + margin) return;
    side.steered = next;
    side.pad.switchAt = match.time + SWITCHED_S;
  }
}

/** One step of the pad: a queued press lapses, a shot gathers power, and the computer keeps off the person's carrier. */
export function updatePad(match: Match, side: Side): void {
  const { pad } = side;
  const { time } = match;
  if (pad.x || pad.y || pad.queued || pad.charge) pad.usedAt = time;
  if (time > pad.queuedUntil) pad.queued = null;
  if (pad.charge && isHeld(pad, 'shoot') && match.attack === side) {
    pad.charge = Math.min(1, pad.charge + 1 / CHARGE_S / match.pitch.hz);
  } else if (pad.queued !== 'shoot') pad.charge = 0;
  if (match.phase === 'play' && match.carrier?.side === side && !match.inHands && !isIdle(match, side)) {
    match.decideAt = time + 2 / match.pitch.hz;
  }
}

export const isIdle = ({ time, heldAt }: Match, { pad }: Side): boolean =>
  time >= pad.usedAt + IDLE_S && time >= heldAt + IDLE_ON_BALL_S;

/** Takes the pass, lob or shot that is waiting for the ball. */
export function takeQueuedKick({ pad }: Side): Button | null {
  const { queued } = pad;
  if (queued === 'tackle') return null;
  pad.queued = null;
  return queued;
}

/** The way that the stick points or, with it at rest, that the player faces. Its length is 1. */
export function aimOf({ side, fx, fy }: Player): [x: number, y: number] {
  const { x, y } = side.pad;
  const tilt = distance(x, y);
  return tilt > DEAD_ZONE ? [x / tilt, y / tilt] : [fx, fy];
}

/** The team-mate within range who lies most nearly where the person aims, if any does. */
export function aimedReceiver({ pitch, phase }: Match, player: Player, lofted: boolean, rangeM: number): Player | null {
  const { squad, rival } = player.side;
  const [aimX, aimY] = aimOf(player);
  let receiver: Player | null = null;
  // Nobody is ahead at a kick-off, and a kick into the space there would only give the ball away.
  let bestFit = phase === 'kick-off' ? -Infinity : LEAST_FIT;
  for (const mate of squad) {
    const length = between(mate, player);
    const metres = length / pitch.unit;
    if (mate === player || metres > rangeM) continue;
    const alignment = ((mate.x - player.x) * aimX + (mate.y - player.y) * aimY) / length;
    const awkwardness = Math.abs(metres - (lofted ? BEST_LOB_M : BEST_PASS_M)) * LENGTH_COST_PER_M;
    const room = Math.min(roomFrom(rival, mate.x, mate.y) / pitch.unit, AMPLE_ROOM_M) * ROOM_WORTH_PER_M;
    if (alignment - awkwardness + room < bestFit) continue;
    bestFit = alignment - awkwardness + room;
    receiver = mate;
  }
  return receiver;
}
