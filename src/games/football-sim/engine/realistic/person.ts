// What a person's player does in the realistic preset.
import { clamp, lerp } from '../../../../core/math.js';
import { isHeld } from '../buttons.js';
import { between, ramp, runTo } from '../match/geometry.js';
import {
  aimedReceiver,
  aimOf,
  DEAD_ZONE,
  isIdle,
  switchPlayer,
  takeQueuedKick,
  tiltOf,
  updatePad,
} from '../match/person.js';
import type { Match, Play, Player, Side } from '../match/state.js';
import { DRIBBLE_PACE } from './carrying.js';
import { isHeader } from './chances.js';
import { flightSeconds, pass, type Delivery } from './kicks.js';
import { inBox, rangeOf } from './pitch.js';
import { sprintOf } from './running.js';
import { openCorner, shoot, WIDEST_AIM } from './shots.js';
import { missTackle, tackle } from './tackles.js';

const PASS_RANGE_M = 45;
const LOB_RANGE_M = 60;
const THROW_RANGE_M = 26;
/** A pass is aimed where its receiver will be after this share of its flight, and to a runner all of it. */
const LEAD_SHARE = 0.5;
const INTO_SPACE_M = 18;
/** Beyond this range, Shoot only kicks the ball upfield. */
const SHOT_RANGE_M = 45;
const HOOF_M = 35;
/** A stick tilted half-way aims as wide as any. */
const AIM_FACTOR = 1.5;

/** Without Sprint he runs at this share of his best. */
const RUN_PACE = 0.78;
/** With the ball, a turn right round leaves him this share of his speed. */
const TURNING_PACE = 0.45;
/** Far enough along the stick that he never slows for it. */
const STEER_M = 99;

/** Tackle takes him to a ball within the first distance, and he lunges from the second. */
const CLOSE_DOWN_M = 5;
const LUNGE_M = 2.2;
const LUNGE_PACE = 0.7;
const LUNGE_LEAD_S = 0.2;

function passAlongStick(match: Match, player: Player, lofted: boolean): void {
  const thrown = match.phase === 'throw-in';
  const aerial = lofted || thrown || isHeader(match);
  const range = lofted ? LOB_RANGE_M : PASS_RANGE_M;
  const receiver = aimedReceiver(match, player, lofted, thrown || isHeader(match) ? THROW_RANGE_M : range);
  let delivery: Delivery = aerial ? 'loft' : 'feet';
  if (!receiver) return kickIntoSpace(match, player, INTO_SPACE_M, delivery);
  if (lofted && !thrown && inBox(player.side.rival, receiver)) delivery = 'cross';
  const lead = flightSeconds(delivery, between(receiver, player)) * (match.time < receiver.runUntil ? 1 : LEAD_SHARE);
  pass(match, player, { receiver, x: receiver.x + receiver.vx * lead, y: receiver.y + receiver.vy * lead, delivery });
}

function kickIntoSpace(match: Match, player: Player, length: number, delivery: Delivery): void {
  const [aimX, aimY] = aimOf(player);
  pass(match, player, { receiver: null, x: player.x + aimX * length, y: player.y + aimY * length, delivery });
}

export function kickForPerson(match: Match, player: Player): boolean {
  const { side } = player;
  const { pad } = side;
  const button = takeQueuedKick(side);
  if (!button) return false;
  if (match.phase === 'throw-in' || (button !== 'shoot' && match.phase !== 'penalty')) {
    passAlongStick(match, player, button === 'lob');
  } else if (rangeOf(side, player) > SHOT_RANGE_M) kickIntoSpace(match, player, HOOF_M, 'loft');
  else {
    const aim = pad.y ? clamp(pad.y * AIM_FACTOR, -1, 1) * WIDEST_AIM : openCorner(match, player);
    shoot(match, player, aim, pad.charge);
  }
  return true;
}

/** He closes the last few metres and lunges. From further off he only goes to ground. */
function lunge(match: Match, player: Player, carrier: Player): void {
  const { ball } = match;
  const gap = between(player, ball);
  if (gap > LUNGE_M && gap < CLOSE_DOWN_M) {
    return runTo(player, ball.x + ball.vx * LUNGE_LEAD_S, ball.y + ball.vy * LUNGE_LEAD_S, sprintOf(player));
  }
  player.side.pad.queued = null;
  if (gap > LUNGE_M) return missTackle(match, player);
  player.vx = ((ball.x - player.x) / gap) * player.topSpeed * LUNGE_PACE;
  player.vy = ((ball.y - player.y) / gap) * player.topSpeed * LUNGE_PACE;
  tackle(match, player, carrier);
}

function paceOf(match: Match, player: Player): number {
  const { side } = player;
  const pace = sprintOf(player) * tiltOf(side) * (isHeld(side.pad, 'sprint') ? 1 : RUN_PACE);
  if (player !== match.carrier) return pace;
  if (match.inHands) return 0;
  const [aimX, aimY] = aimOf(player);
  return pace * DRIBBLE_PACE * lerp(TURNING_PACE, 1, ramp(aimX * player.fx + aimY * player.fy, 0, 1));
}

/** One step of the steered player in open play. */
export function steer(match: Match, side: Side): void {
  const { pad, steered: player } = side;
  const { carrier } = match;
  if (!player || (player === carrier && kickForPerson(match, player))) return;
  // He meets a pass by himself, and a loose ball too unless the stick says otherwise.
  if (!carrier && (player === match.receiver || (player === side.chaser && tiltOf(side) < DEAD_ZONE))) return;
  if (player === carrier && isIdle(match, side)) return;
  runTo(player, player.x + pad.x * STEER_M, player.y + pad.y * STEER_M, paceOf(match, player));
  const mayTackle = carrier?.side === side.rival && !match.inHands && match.time >= player.busyUntil;
  if (pad.queued === 'tackle' && mayTackle) lunge(match, player, carrier);
}

function act(match: Match, side: Side): void {
  const facesPenalty = side !== match.attack && (match.phase === 'penalty' || !!match.shootOut);
  if (facesPenalty) side.steered = side.keeper;
  else switchPlayer(match, side);
  updatePad(match, side);
  if (match.phase === 'play' && !match.shootOut) steer(match, side);
}

export const person: Play['person'] = { act, kick: kickForPerson };
