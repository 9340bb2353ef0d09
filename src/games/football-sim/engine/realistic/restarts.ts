// From the whistle to the moment when a restart may be taken.
import { makeChanges } from '../manager/changes.js';
import { record } from '../match/events.js';
import { between, placeAt } from '../match/geometry.js';
import { anyBetween } from '../match/luck.js';
import { stopPlay, takeBall } from '../match/possession.js';
import type { Match, Side } from '../match/state.js';
import { isQuick } from '../readings.js';
import type { Restart } from '../types.js';
import { showDueCards } from './cards.js';
import { updatePlan } from './plan.js';
import { encroaches, takePlaces } from './restartPlaces.js';
import { chooseRoutine, chooseTaker } from './routines.js';

/** The usual time that each restart takes, give or take a share; a free kick that fills the box takes longer. */
const WAIT_S: Record<Restart, number> = {
  'kick-off': 14,
  'throw-in': 13,
  corner: 27,
  'goal-kick': 27,
  'free-kick': 19,
  penalty: 62,
};
const WAIT_SPREAD_SHARE = 0.45;
const SET_PIECE_EXTRA_S = 22;
/** A side that is chasing the match takes this share less, and one that is protecting a lead this share more. */
const URGENCY_SHARE = 0.25;
const QUICK_WAIT_S = 1.2;
/** The referee does not wait longer than this for players to reach their places. */
const MOST_LATE_S = 12;
const AT_BALL_M = 0.8;
const SUBSTITUTION_LOST_S = 18;

/** Once the taker has the ball, the computer plays it after the first time, and for an idle person after the second. */
const COMPUTER_TAKES_S = 1;
const PERSON_TAKES_S = 6;
/** A person in goal gets this long to choose a side. */
const FACING_PERSON_S = 2.5;
const THROW_HEIGHT_M = 2;
/** Long enough for a side to have changed its shape completely. */
const SETTLED_S = 2;

/** Stops play and gives a side a restart at a place. */
export function award(match: Match, kind: Restart, side: Side, x: number, y: number, indirect = false): void {
  stopPlay(match, kind, side, QUICK_WAIT_S);
  showDueCards(match);
  for (const each of match.sides) {
    const before = each.substitutions;
    updatePlan(match, each);
    makeChanges(match, each);
    match.lostTime += (each.substitutions - before) * SUBSTITUTION_LOST_S;
  }
  match.spot.x = x;
  match.spot.y = y;
  match.indirect = indirect;
  match.routine = chooseRoutine(match, side);
  match.toucher = chooseTaker(match, side);
  if (!isQuick(match)) {
    const fillsBox = kind === 'free-kick' && (match.routine === 'shot' || match.routine === 'cross');
    const usual = WAIT_S[kind] * anyBetween(match, 1 - WAIT_SPREAD_SHARE, 1 + WAIT_SPREAD_SHARE);
    match.phaseUntil =
      match.time + (usual + (fillsBox ? SET_PIECE_EXTRA_S : 0)) * (1 - side.plan.urgency * URGENCY_SHARE);
  }
  if (kind === 'corner' || kind === 'penalty') record(match, kind, match.toucher);
  if (kind === 'corner') side.totals.corners++;
  if (kind === 'throw-in') side.totals.throwIns++;
  if (kind === 'goal-kick') side.totals.goalKicks++;
}

/** Gives the taker the ball on the spot. */
export function handOver(match: Match): void {
  const { ball, spot, toucher: taker, phase } = match;
  const { human, rival } = taker.side;
  placeAt(ball, spot.x, spot.y);
  takeBall(match, taker, phase === 'throw-in');
  ball.z = ball.pz = match.inHands ? THROW_HEIGHT_M : 0;
  ball.vz = 0;
  const computerTakes = phase === 'penalty' && rival.human ? FACING_PERSON_S : COMPUTER_TAKES_S;
  match.decideAt = match.time + (human ? PERSON_TAKES_S : computerTakes);
}

/** Puts players in their places at once: everybody, or only the taker and those who stand where they may not. */
function cutToPlaces(match: Match, everybody: boolean): void {
  takePlaces(match, SETTLED_S);
  for (const player of match.players) {
    if (!everybody && player !== match.toucher && !encroaches(match, player)) continue;
    placeAt(player, player.tx, player.ty);
    player.downUntil = player.busyUntil = 0;
  }
}

export function restartAtOnce(match: Match, kind: Restart, side: Side, x: number, y: number): void {
  award(match, kind, side, x, y);
  cutToPlaces(match, true);
  // Again, since at a set piece each side takes its places from where the other stands.
  if (kind !== 'kick-off') cutToPlaces(match, true);
  handOver(match);
}

export const kickOffAtOnce = (match: Match, side: Side): void => restartAtOnce(match, 'kick-off', side, 0, 0);

export const isLawful = (match: Match): boolean => !match.players.some((player) => encroaches(match, player));

/** Ends the wait for a restart once its time is up and all are in place. */
export function awaitRestart(match: Match): void {
  const late = match.time - match.phaseUntil;
  if (late < 0) return;
  if (isQuick(match)) {
    // Twice, since each side takes its places from where the other stands.
    cutToPlaces(match, match.phase !== 'throw-in');
    cutToPlaces(match, match.phase !== 'throw-in');
  } else if (late > MOST_LATE_S) cutToPlaces(match, false);
  else if (between(match.toucher, match.spot) > AT_BALL_M || !isLawful(match)) return;
  handOver(match);
}

/** The referee moves anybody who has crept too near by the time that the restart is taken. */
export function enforceDistance(match: Match): void {
  if (!isLawful(match)) cutToPlaces(match, false);
}
