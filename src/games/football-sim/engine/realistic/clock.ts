// The match clock: added time, the intervals, extra time and the final whistle.
import { endShot, record } from '../match/events.js';
import { stopPlay } from '../match/possession.js';
import type { Match } from '../match/state.js';
import { halfEnd, isQuick, LAST_EXTRA_HALF, LAST_HALF, leadOf } from '../readings.js';
import { showDueCards } from './cards.js';
import { rangeOf, STEP_S } from './pitch.js';
import { kickOffAtOnce } from './restarts.js';

/** The share of all time with the ball dead that is added on, besides what goals, cards, changes and injuries lose. */
const DEAD_TIME_SHARE = 0.05;
/** Time is added in whole minutes or, in a match shorter than this, in these seconds. */
const SHORT_MATCH_MINUTES = 30;
const SHORT_UNIT_S = 5;
/** With quick restarts far less is lost. */
const QUICK_LOST_SHARE = 0.1;
/** An attack within this range of goal may finish, for up to this many units of added time. */
const ATTACK_RANGE_M = 30;
const GRACE_UNITS = 2;

const INTERVAL_S = 3;
/** The share of lost stamina that comes back at half-time. */
const HALF_TIME_RECOVERY = 0.25;

function endHalf(match: Match): void {
  const { half, sides, definition } = match;
  const undecided = definition.knockout && !leadOf(match, sides[0]);
  const over = (half === LAST_HALF || half === LAST_EXTRA_HALF) && !undecided;
  endShot(match);
  showDueCards(match);
  stopPlay(match, over ? 'full-time' : 'half-time', match.attack, INTERVAL_S);
  if (over) record(match, 'full-time');
  else if (half === LAST_HALF) record(match, 'extra-time');
  else if (half !== LAST_EXTRA_HALF) record(match, 'half-time');
}

/** The teams change ends for the next half, or go to the shoot-out. */
export function endInterval(match: Match): void {
  if (match.half === LAST_EXTRA_HALF) return match.play.shootOut!.nextKick(match);
  match.clock = halfEnd(match);
  match.half++;
  match.addedTime = match.lostTime = 0;
  for (const side of match.sides) side.dir *= -1;
  for (const player of match.players) player.stamina += (1 - player.stamina) * HALF_TIME_RECOVERY;
  kickOffAtOnce(match, match.sides[match.half % 2 ? 0 : 1]);
}

/** Once time is up, the referee lets a shot or a penalty finish, and an attack too, within reason. */
export function keepTime(match: Match): void {
  const { phase, attack } = match;
  match.clock += STEP_S * match.clockRate;
  if (phase === 'play') attack.totals.possession += STEP_S;
  else match.lostTime += STEP_S * DEAD_TIME_SHARE;
  const over = match.clock - halfEnd(match);
  if (over < 0) return;
  const short = match.definition.minutes < SHORT_MATCH_MINUTES;
  const unit = short ? SHORT_UNIT_S : 60;
  const lost = match.lostTime * (short || isQuick(match) ? QUICK_LOST_SHARE : 1);
  match.addedTime ||= Math.max(1, Math.round(lost / unit)) * unit;
  const late = over - match.addedTime;
  const attacking = phase === 'corner' || (phase !== 'goal' && rangeOf(attack, match.spot) < ATTACK_RANGE_M);
  if (late < 0 || match.shot || phase === 'penalty' || (attacking && late < unit * GRACE_UNITS)) return;
  endHalf(match);
}
