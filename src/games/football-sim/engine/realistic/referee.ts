// Fouls: what they give, which bring a card, and when play goes on.
import { clamp, lerp } from '../../../../core/math.js';
import { endShot, eventPlace, record, setPose } from '../match/events.js';
import { ramp } from '../match/geometry.js';
import { chance } from '../match/luck.js';
import type { Match, Player, Side } from '../match/state.js';
import type { Point } from '../simTypes.js';
import type { Offence } from '../types.js';
import { book } from './cards.js';
import { GOAL_AREA_EDGE_M, inBox, PENALTY_SPOT_M, rangeOf, TOUCHLINE_M } from './pitch.js';
import { award } from './restarts.js';
import { injure } from './running.js';

const INDIRECT: ReadonlySet<Offence> = new Set(['dangerous-play', 'back-pass']);

/** The odds of a yellow card for each offence, half-way through a match. */
const YELLOW_ODDS: Record<Offence, number> = {
  tackle: 0.15,
  push: 0.07,
  handball: 0.1,
  'dangerous-play': 0.08,
  'back-pass': 0,
};
// What multiplies those odds: the referee's patience at the start and end, stopping an attack that had no more than a
// few players to beat, each earlier foul, and a card that would be the second.
const EARLY_FACTOR = 0.4;
const LATE_FACTOR = 1.5;
const PROMISING_COVER = 4;
const PROMISING_FACTOR = 1.7;
const REPEAT_SHARE = 0.15;
const SECOND_CARD_FACTOR = 0.33;

/** A foul denies a clear chance within this range, with at most the keeper left. In the box it is mostly a yellow. */
const CLEAR_CHANCE_M = 30;
const DENIAL_RED_ODDS = 0.25;
const BOX_DENIAL_RED_ODDS = 0.1;
const VIOLENT_ODDS = 0.0022;

const FALLEN_S = 1.1;
const INJURY_ODDS = 0.015;
const TREATMENT_S = 60;

/** A player stays on his feet at these odds. Beyond this line the referee then waits this long to see what comes of it. */
const RIDES_FOUL_ODDS = 0.22;
const ADVANTAGE_FROM_M = -15;
const ADVANTAGE_S = 2.5;

/** A free kick for a side. None is taken in a goal area, or on a line. */
export function awardFreeKick(match: Match, side: Side, { x, y }: Point, indirect: boolean): void {
  const inside = TOUCHLINE_M - 1;
  award(match, 'free-kick', side, clamp(x, -GOAL_AREA_EDGE_M, GOAL_AREA_EDGE_M), clamp(y, -inside, inside), indirect);
}

function cardFor(match: Match, offender: Player, offence: Offence, place: Point): 'yellow' | 'red' | null {
  const { side } = offender;
  const cover = side.squad.filter((other) => other !== offender && (place.x - other.x) * side.dir > 0).length;
  const attacked = match.attack !== side && offence !== 'back-pass';
  if (attacked && offence === 'tackle' && cover <= 1 && rangeOf(side.rival, place) < CLEAR_CHANCE_M) {
    if (chance(match, inBox(side, place) ? BOX_DENIAL_RED_ODDS : DENIAL_RED_ODDS)) return 'red';
  }
  if (offence === 'tackle' && chance(match, VIOLENT_ODDS)) return 'red';
  let odds =
    YELLOW_ODDS[offence] * lerp(EARLY_FACTOR, LATE_FACTOR, ramp(match.clock, 0, match.definition.minutes * 60));
  if (attacked && cover <= PROMISING_COVER) odds *= PROMISING_FACTOR;
  odds *= offender.booked ? SECOND_CARD_FACTOR : 1 + offender.fouls * REPEAT_SHARE;
  return chance(match, odds) ? 'yellow' : null;
}

function whistle(match: Match, offender: Player, offence: Offence, place: Point, sentOff = false): void {
  const { side } = offender;
  const { rival } = side;
  endShot(match);
  side.totals.fouls++;
  record(match, 'foul', offender, { offence, ...eventPlace(match, place.x, place.y) });
  if (sentOff) book(match, offender, 'red');
  if (inBox(side, place) && !INDIRECT.has(offence)) award(match, 'penalty', rival, rival.dir * PENALTY_SPOT_M, 0);
  else awardFreeKick(match, rival, place, INDIRECT.has(offence));
}

/** Whether the fouled side may be better off if play goes on. */
function mayPlayOn(match: Match, offender: Player, victim: Player): boolean {
  const promising = victim.x * victim.side.dir > ADVANTAGE_FROM_M && !inBox(offender.side, victim);
  return victim === match.carrier && promising && !match.advantage && chance(match, RIDES_FOUL_ODDS);
}

/** An offence against an opponent or, without one, against the laws of handling the ball. */
export function foul(match: Match, offender: Player, offence: Offence, victim?: Player): void {
  const { x, y } = victim ?? match.ball;
  const card = cardFor(match, offender, offence, { x, y });
  offender.fouls++;
  offender.cardDue ||= card === 'yellow';
  if (victim && card !== 'red' && mayPlayOn(match, offender, victim)) {
    match.advantage = { x, y, offence, until: match.time + ADVANTAGE_S };
    match.offender = offender;
    offender.busyUntil = offender.downUntil = match.time + FALLEN_S;
    return;
  }
  const hurt = victim && chance(match, INJURY_ODDS);
  if (victim) {
    setPose(match, victim, 'fallen', FALLEN_S);
    victim.downUntil = match.time + FALLEN_S;
  }
  whistle(match, offender, offence, { x, y }, card === 'red');
  if (!hurt) return;
  injure(match, victim);
  match.lostTime += TREATMENT_S;
  if (match.definition.control === 'none') match.phaseUntil += TREATMENT_S;
}

/**
 * Brings play back if the fouled side has lost the ball, or is about to have it go dead; waves it on if they have kept
 * it or had a shot. Returns whether he whistled.
 */
export function judgeAdvantage(match: Match, ballDead = false): boolean {
  const { advantage, offender } = match;
  if (!advantage || !offender) return false;
  const lost = !match.shot && (ballDead || match.toucher.side === offender.side);
  if (lost) whistle(match, offender, advantage.offence, advantage);
  else if (match.shot || match.time >= advantage.until) {
    record(match, 'advantage', offender, { offence: advantage.offence });
    match.advantage = match.offender = null;
  }
  return lost;
}

export function callOffside(match: Match, player: Player): void {
  if (judgeAdvantage(match, true)) return;
  endShot(match);
  player.side.totals.offsides++;
  record(match, 'offside', player);
  awardFreeKick(match, player.side.rival, player, true);
}
