// Passes and clearances: how the ball is struck, and how far it strays from what was meant.
import { launch } from '../match/bodies.js';
import { endShot, setPose } from '../match/events.js';
import { distance, signOf } from '../match/geometry.js';
import { anyBetween, blur, chance } from '../match/luck.js';
import { beginPass, gainPossession, resumePlay, touch } from '../match/possession.js';
import type { Match, Player } from '../match/state.js';
import type { Point, Pose } from '../simTypes.js';
import { harriedAt, isHeader, pressureOn } from './chances.js';
import { noteOffsides } from './offside.js';
import { BALL, GOAL_LINE_M } from './pitch.js';

/** Along the ground to a player or into the space ahead of him; through the air to drop, or flat to a head. */
export type Delivery = 'feet' | 'through' | 'loft' | 'cross';

export interface Pass extends Point {
  /** Without one it is a clearance. */
  receiver: Player | null;
  delivery: Delivery;
}

/** A pass to feet arrives at a base speed and more for its length, up to a limit. A through ball dies in the space. */
const ARRIVAL_MPS = 6.83;
const ARRIVAL_MPS_PER_M = 0.25;
const FIRMEST_ARRIVAL_MPS = 12.2;
const THROUGH_ARRIVAL_MPS = 7;

/** A ball in the air takes a base time and more for its length, and comes down to a height. */
const LOFT_S = 0.6;
const LOFT_S_PER_M = 0.042;
const LOFT_HEIGHT_M = 0.3;
const CROSS_S = 0.45;
const CROSS_S_PER_M = 0.034;
const CROSS_HEIGHT_M = 1.8;

// What each of these adds to the error of a kick, as a share.
const ERROR_PER_SKILL = -0.45;
const PRESSED_ERROR = 0.5;
const FIRST_TIME_ERROR = 0.35;
const HEADER_ERROR = 1.2;
const EXHAUSTED_ERROR = 0.5;
const DIRECT_ERROR = 0.26;
const LONG_BALL_ERROR = 0.45;
const EASE_ERROR = -0.35;
const LEAST_ERROR_SHARE = 0.35;

/** With `buildsFromBack`, a pass to a team-mate has this share of the error. */
const CAREFUL_SHARE = 0.88;

/** What the fullest pressing adds to a pass from a side's own half. */
const HARRIED_ERROR = 0.9;

const PERSON_SKILL = 0.8;
const MISHIT_ODDS = 0.095;
const MISHIT_FACTOR = 3.2;
const CLEARANCE_FACTOR = 2.2;
const BACK_PASS_FACTOR = 0.4;
/** A ball in the air strays this many times as far in length as in direction. */
const LENGTH_ERROR_FACTOR = 1.3;

const KICKED_CLEARANCE_M = 38;
const HEADED_CLEARANCE_M = 17;
/** Of a clearance that goes straight for the touchline, the share of its length that still goes upfield. */
const WIDEST_CLEARANCE_SHARE = 0.465;

const LONGEST_THROW_M = 30;
const POSE_S = 0.4;
/** The kicker may not touch the ball again for this long, or after a restart for longer. */
const FOLLOW_THROUGH_S = 0.5;
const AFTER_RESTART_S = 2.5;

export const isAerial = (delivery: Delivery): boolean => delivery === 'loft' || delivery === 'cross';

/** A rolling ball loses the same speed for every metre. */
export function groundSpeed(delivery: Delivery, length: number): number {
  const toFeet = Math.min(FIRMEST_ARRIVAL_MPS, ARRIVAL_MPS + length * ARRIVAL_MPS_PER_M);
  return (delivery === 'through' ? THROUGH_ARRIVAL_MPS : toFeet) + BALL.groundDrag * length;
}

export function flightSeconds(delivery: Delivery, length: number): number {
  if (delivery === 'loft') return LOFT_S + length * LOFT_S_PER_M;
  if (delivery === 'cross') return CROSS_S + length * CROSS_S_PER_M;
  return length / (groundSpeed(delivery, length) - (BALL.groundDrag * length) / 2);
}

/** What skill, pressure, haste, tiredness and the two sides' plans multiply the error of a kick by. */
export function sloppiness(match: Match, player: Player, skill: number, stamina = player.stamina): number {
  const pressed = match.phase === 'play' ? pressureOn(player) * PRESSED_ERROR : 0;
  const haste = match.carrier ? 0 : FIRST_TIME_ERROR;
  const directError = match.features.directPlay ? LONG_BALL_ERROR : DIRECT_ERROR;
  const tempo =
    match.definition.control === 'none' ? Math.max(0, player.side.plan.directness - 0.5) * 2 * directError : 0;
  const tired = (1 - stamina) * EXHAUSTED_ERROR;
  const suited = Math.max(LEAST_ERROR_SHARE, 1 + player.side.plan.ease * EASE_ERROR);
  return Math.max(LEAST_ERROR_SHARE, 1 + skill * ERROR_PER_SKILL) * (1 + pressed + haste + tired + tempo) * suited;
}

/** The skill that is added to a person's kicks and touches, since a stick is a blunt tool. */
export const assistance = ({ side }: Player): number => (side.human ? PERSON_SKILL : 0);

function poseFor(match: Match, length: number): Pose {
  if (match.phase === 'throw-in' || (match.inHands && length < LONGEST_THROW_M)) return 'throw';
  return isHeader(match) ? 'header' : 'kick';
}

/** A player plays the ball on purpose, to a place `length` away. It is left for the caller to set it moving. */
export function release(match: Match, player: Player, length: number): void {
  const pose = poseFor(match, length);
  endShot(match);
  // The taker of a restart may play the ball again, now that another has.
  match.toucher.busyUntil = Math.min(match.toucher.busyUntil, match.time + FOLLOW_THROUGH_S);
  touch(match, player);
  noteOffsides(match, player);
  setPose(match, player, pose, POSE_S);
  match.backPass = pose !== 'header';
  player.busyUntil = match.time + (match.phase === 'play' ? FOLLOW_THROUGH_S : AFTER_RESTART_S);
  resumePlay(match);
}

/** Sends the ball through the air, to be at a place and height after some seconds. */
export function flyTo(match: Match, x: number, y: number, z: number, seconds: number): void {
  const { ball } = match;
  const speed = (distance(x - ball.x, y - ball.y) / seconds) * (1 + (BALL.airDrag * seconds) / 2);
  launch(match, x, y, speed, (z - ball.z) / seconds + (BALL.gravity * seconds) / 2);
}

function errorOf(match: Match, player: Player, { receiver, delivery }: Pass): number {
  const { passError, loftError } = match.tuning;
  const error =
    (isAerial(delivery) ? loftError : passError) * sloppiness(match, player, player.passing + assistance(player));
  const headed = isHeader(match) ? 1 + HEADER_ERROR : 1;
  if (!receiver) return error * headed * CLEARANCE_FACTOR;
  if (receiver === player.side.keeper) return error * BACK_PASS_FACTOR;
  const care = match.features.buildsFromBack ? CAREFUL_SHARE : 1;
  const harried = 1 + harriedAt(player) * HARRIED_ERROR;
  return error * headed * care * harried * (chance(match, MISHIT_ODDS * (1 - player.passing)) ? MISHIT_FACTOR : 1);
}

/** With `buildsFromBack`, however badly a keeper lets go of the ball, he does not send it over his own line. */
function shortOfOwnLine({ features, inHands, phase }: Match, { side: { dir } }: Player, x: number): number {
  return features.buildsFromBack && inHands && phase === 'play' ? dir * Math.max(x * dir, -GOAL_LINE_M) : x;
}

/** Kicks, heads or throws the ball to a place. */
export function pass(match: Match, player: Player, intended: Pass): void {
  const { ball } = match;
  const { receiver, delivery } = intended;
  const inOpenPlay = match.phase === 'play';
  const error = errorOf(match, player, intended);
  const along = Math.max(LEAST_ERROR_SHARE, 1 + blur(match) * error * LENGTH_ERROR_FACTOR);
  const across = blur(match) * error;
  const dx = intended.x - ball.x;
  const dy = intended.y - ball.y;
  const x = shortOfOwnLine(match, player, ball.x + dx * along - dy * across);
  const y = ball.y + dy * along + dx * across;
  const length = distance(x - ball.x, y - ball.y);
  release(match, player, length);
  if (isAerial(delivery)) {
    flyTo(match, x, y, delivery === 'cross' ? CROSS_HEIGHT_M : LOFT_HEIGHT_M, flightSeconds(delivery, length));
  } else launch(match, x, y, groundSpeed(delivery, length), 0);
  if (!receiver) return;
  gainPossession(match, player.side);
  beginPass(match, receiver, inOpenPlay);
  receiver.tx = intended.x;
  receiver.ty = intended.y;
}

/** Gets rid of the ball, upfield and towards the nearer touchline. */
export function clear(match: Match, player: Player): void {
  const { ball } = match;
  const length = isHeader(match) ? HEADED_CLEARANCE_M : KICKED_CLEARANCE_M;
  const upfield = anyBetween(match, WIDEST_CLEARANCE_SHARE, 1);
  const x = ball.x + player.side.dir * length * upfield;
  const y = ball.y + signOf(ball.y) * length * Math.sqrt(1 - upfield * upfield);
  pass(match, player, { receiver: null, x, y, delivery: 'loft' });
}
