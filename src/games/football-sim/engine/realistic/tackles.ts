// Challenges on the player who has the ball at his feet.
import { lerp } from '../../../../core/math.js';
import { setPose } from '../match/events.js';
import { between, ramp, speedOf } from '../match/geometry.js';
import { anyBetween, chance } from '../match/luck.js';
import type { Match, Player } from '../match/state.js';
import { harriedAt } from './chances.js';
import { control } from './decisions.js';
import { poke } from './deflections.js';
import { STEP_S, inBox, rangeOf } from './pitch.js';
import { foul } from './referee.js';
import { JOG_MPS } from './running.js';

/** A player within this of the ball tries for it at this rate, and more often near his own goal. */
const REACH_M = 1.6;
const TRIES_PER_S = 1.28;
/** In a dribble longer than this the touches grow loose, and the ball comes within reach from further off. */
const LONG_DRIBBLE_S = 8;
const LOOSENING_MPS = 0.15;
const PERSON_LOOSENING_MPS = 0.8;
/** With `opensUpLate`, an exhausted player tries this share less often. */
const EXHAUSTED_TRIES_SHARE = 0.6;
const DESPERATE_RANGE_M = 25;
const DESPERATE_FACTOR = 1.9;
/** Against a person: the rate is this many times as high, and more for the difficulty's edge and each second he dwells. */
const AGAINST_PERSON_FACTOR = 1.6;
const FACTOR_PER_EDGE = 1;
const FACTOR_PER_DWELT_S = 0.25;

/** The odds of a foul from the front and from behind, and what multiplies them. */
const FOUL_ODDS = 0.086;
const BEHIND_FOUL_ODDS = 0.2;
const FOULS_PER_SKILL = -0.35;
const IN_BOX_FACTOR = 0.18;
const BOOKED_FACTOR = 0.6;
const EXHAUSTED_FACTOR = 1.6;
/** The odds that a keeper who dives at a player's feet brings him down. */
const KEEPER_FOUL_ODDS = 0.06;

/** The odds of reaching the ball from the front and from behind, and what adds to them. */
const WIN_ODDS = 0.52;
const BEHIND_WIN_ODDS = 0.33;
const WIN_ODDS_PER_SKILL = 0.17;
const SPRINTING_CARRIER_ODDS = 0.1;
const EXHAUSTED_WIN_ODDS = -0.2;
const DIVING_IN_ODDS = -0.08;
const HARRIED_ODDS = 0.25;
const SET_DEFENDER_ODDS = 0.15;
/** A person's own tackle counts as this much more skill. */
const PERSON_SKILL = 0.5;

/** The odds that a ball that is won is also kept, by the computer in a watched match and by anybody in a played one. */
const KEEP_ODDS = 0.3;
const PLAYED_KEEP_ODDS = 0.7;
const SOFTEST_POKE_MPS = 4;
const HARDEST_POKE_MPS = 12.8;
const POKE_RISE_MPS = 3;
/** The carrier's run carries the loose ball on, as this many seconds of it would. */
const MOMENTUM_S = 0.2;

const TACKLE_S = 0.5;
const BEATEN_S = 1.1;
const ROBBED_S = 0.7;

function foulOdds(tackler: Player, carrier: Player, fromBehind: boolean): number {
  if (tackler === tackler.side.keeper) return KEEPER_FOUL_ODDS;
  let odds = (fromBehind ? BEHIND_FOUL_ODDS : FOUL_ODDS) * (1 + tackler.tackling * FOULS_PER_SKILL);
  if (inBox(tackler.side, carrier)) odds *= IN_BOX_FACTOR;
  if (tackler.booked) odds *= BOOKED_FACTOR;
  return odds * lerp(EXHAUSTED_FACTOR, 1, tackler.stamina);
}

function winOdds(tackler: Player, carrier: Player, fromBehind: boolean): number {
  const { keeper, steered } = tackler.side;
  const skill = (tackler === keeper ? tackler.keeping : tackler.tackling) + (tackler === steered ? PERSON_SKILL : 0);
  return (
    (fromBehind ? BEHIND_WIN_ODDS : WIN_ODDS) +
    (skill - carrier.passing) * WIN_ODDS_PER_SKILL +
    ramp(speedOf(carrier), JOG_MPS, carrier.topSpeed) * SPRINTING_CARRIER_ODDS +
    (carrier.stamina - tackler.stamina) * EXHAUSTED_WIN_ODDS +
    Math.max(0, tackler.side.plan.pressing - 0.5) * 2 * DIVING_IN_ODDS +
    harriedAt(carrier) * HARRIED_ODDS +
    tackler.side.plan.cover * SET_DEFENDER_ODDS
  );
}

/** He has gone to ground and got nothing. */
export function missTackle(match: Match, tackler: Player): void {
  setPose(match, tackler, 'tackle', TACKLE_S);
  tackler.downUntil = match.time + TACKLE_S;
  tackler.busyUntil = match.time + BEATEN_S;
}

/** A foul, the ball won or knocked loose, or a miss that leaves the tackler behind. */
export function tackle(match: Match, tackler: Player, carrier: Player): void {
  const { ball } = match;
  const { side } = tackler;
  const fromBehind = between(tackler, carrier) < between(tackler, ball);
  setPose(match, tackler, 'tackle', TACKLE_S);
  if (chance(match, foulOdds(tackler, carrier, fromBehind))) return foul(match, tackler, 'tackle', carrier);
  if (!chance(match, winOdds(tackler, carrier, fromBehind))) return missTackle(match, tackler);
  carrier.busyUntil = match.time + ROBBED_S;
  if (tackler === side.keeper && inBox(side, ball)) return control(match, tackler, true);
  if (chance(match, match.definition.control === 'none' ? KEEP_ODDS : PLAYED_KEEP_ODDS)) return control(match, tackler);
  const dx = ball.x - tackler.x + carrier.vx * MOMENTUM_S;
  const dy = ball.y - tackler.y + carrier.vy * MOMENTUM_S;
  // A defender stands on the inside, so the ball mostly goes towards the nearer line.
  poke(match, tackler, dx, dy, anyBetween(match, SOFTEST_POKE_MPS, HARDEST_POKE_MPS), POKE_RISE_MPS);
}

function triesPerSecond(match: Match, { side }: Player, { stamina }: Player): number {
  const usual = TRIES_PER_S * (rangeOf(side, match.ball) < DESPERATE_RANGE_M ? DESPERATE_FACTOR : 1);
  if (!side.human) return match.features.opensUpLate ? usual * (1 - (1 - stamina) * EXHAUSTED_TRIES_SHARE) : usual;
  const dwelt = match.time - match.heldAt;
  return usual * (AGAINST_PERSON_FACTOR + side.rival.edge * FACTOR_PER_EDGE + dwelt * FACTOR_PER_DWELT_S);
}

/** Any opponent in reach of the carrier's ball may try for it. A person's player whose stick is at rest does not. */
export function challenge(match: Match, carrier: Player): void {
  const { ball, time } = match;
  const { squad, steered, pad } = carrier.side.rival;
  const loosening = match.features.shortDribbles && carrier.side.human ? PERSON_LOOSENING_MPS : LOOSENING_MPS;
  const reach = REACH_M + Math.max(0, time - match.heldAt - LONG_DRIBBLE_S) * loosening;
  for (let i = 0; i < squad.length; i++) {
    const player = squad[i];
    const dx = player.x - ball.x;
    const dy = player.y - ball.y;
    if (dx * dx + dy * dy > reach * reach || time < player.busyUntil) continue;
    if (player === steered && !pad.x && !pad.y) continue;
    if (chance(match, triesPerSecond(match, carrier, player) * STEP_S)) return tackle(match, player, carrier);
  }
}
