// Who has the ball, and whether it is in play.
import type { Phase } from '../types.js';
import { endShot, record } from './events.js';
import { TEAM_SIZE, type Match, type Player, type Side } from './state.js';

/** How long players take to see where a kick is going. */
export const REACTION_S = 0.2;

function noteTouch({ side, place }: Player, x: number, y: number): void {
  side.network.touches[place]++;
  side.network.sumX[place] += x * side.dir;
  side.network.sumY[place] += y * side.dir;
}

function completePass(match: Match, receiver: Player): void {
  const { toucher: passer, ball } = match;
  passer.side.totals.passesCompleted++;
  passer.side.network.counts[passer.place * TEAM_SIZE + receiver.place]++;
  noteTouch(passer, match.touchX, match.touchY);
  noteTouch(receiver, ball.x, ball.y);
}

/** Any contact with the ball, meant or not. It ends a pass, but a shot may survive it. */
export function touch(match: Match, player: Player): void {
  if (player !== match.toucher) {
    if (match.passCounts && player.side === match.toucher.side) completePass(match, player);
    match.indirect = false;
  }
  match.passCounts = match.inHands = match.backPass = false;
  match.carrier = match.receiver = null;
  match.toucher = player;
  match.touchedAt = match.time;
  match.touchX = match.ball.x;
  match.touchY = match.ball.y;
  match.thinkAt = match.time + REACTION_S;
}

export function gainPossession(match: Match, side: Side): void {
  if (match.attack !== side) match.wonAt = match.time;
  match.attack = side;
}

export function takeBall(match: Match, player: Player, inHands = false): void {
  endShot(match);
  touch(match, player);
  gainPossession(match, player.side);
  for (const other of match.players) other.offside = false;
  match.carrier = player;
  match.inHands = inHands;
  match.heldAt = match.thinkAt = match.time;
  match.decideAt = match.time + REACTION_S;
  player.runUntil = 0;
}

/** Notes whom the last touch is meant for. Only a pass in open play counts. */
export function beginPass(match: Match, receiver: Player, counts: boolean): void {
  match.receiver = receiver;
  match.passCounts = counts;
  if (counts) receiver.side.totals.passes++;
}

/** Puts the ball back in play, if the last touch was a restart. */
export function resumePlay(match: Match): void {
  if (match.phase === 'play') return;
  if (match.phase === 'kick-off') record(match, 'kick-off', match.toucher);
  match.phase = 'play';
  match.phaseAt = match.time;
}

/** Stops play for at least some seconds, with `side` to go on. */
export function stopPlay(match: Match, phase: Phase, side: Side, seconds: number): void {
  endShot(match);
  match.phase = phase;
  match.phaseAt = match.thinkAt = match.time;
  match.phaseUntil = match.time + seconds;
  match.attack = side;
  match.carrier = match.receiver = null;
  match.passCounts = match.inHands = match.indirect = match.backPass = false;
  match.advantage = match.offender = null;
  match.routine = 'short';
  match.routineUntil = 0;
  for (const each of match.sides) each.chaser = null;
  for (const player of match.players) {
    player.runUntil = 0;
    player.offside = false;
  }
}
