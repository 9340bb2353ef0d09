// Where everybody stands for a restart.
import { clamp, lerp } from '../../../../core/math.js';
import { lineUpForKickOff } from '../match/celebration.js';
import { between, distance, runTo, signOf } from '../match/geometry.js';
import type { Match, Player, Side } from '../match/state.js';
import type { Job } from '../teams/formation.js';
import { BOX_EDGE_M, CIRCLE_M, GOAL_LINE_M, inBox, PENALTY_SPOT_M, rangeOf, TOUCHLINE_M } from './pitch.js';
import { JOG_MPS, RUN_MPS, WALK_MPS } from './running.js';
import { formUp } from './shape.js';

const THROW_CLEARANCE_M = 2;
/** Players keep this much further off than the laws ask. */
const SPARE_M = 0.6;

/** For a long kick the teams form up as if the ball were here, and for a short goal kick as if it were here. */
const LONG_KICK_BALL_M = -4;
const SHORT_KICK_BALL_M = -40;
/** Those within this of a throw-in come a share of the way to it. */
const THROW_SUPPORT_M = 28;
const THROW_SUPPORT_SHARE = 0.4;

/** Who goes up for a cross, the first in the list first. The last few guard against the break. */
const GOES_UP: Job[] = ['centreBack', 'striker', 'winger', 'midfielder', 'holder', 'fullBack'];
/** Their places, as metres behind the line that they attack and metres towards the ball's side. */
const ATTACKING_PLACES = [
  [3, 2],
  [4, -3],
  [1, 5],
  [2, -7],
  [7, 0],
  [13, 3],
  [14, -7],
  [34, 8],
  [38, -5],
];
/** The defenders who mark nobody, in the same terms. One more stays upfield. */
const ZONAL_PLACES = [
  [-2, 3],
  [-2, -1],
];
const MARKING_M = 0.9;
const MARKED_WITHIN_M = 20;
/** At a corner they attack a line this far from halfway; at a free kick, one this far ahead of the ball. */
const CORNER_LINE_M = 46;
const FREE_KICK_LINE_M = 10;
/** The share of his roaming that a player does while jostling in the box. */
const JOSTLE_SHARE = 0.15;

const WALL_RANGE_M = 34;
const CENTRAL_WALL = 4;
const WIDE_WALL = 2;
const SHOULDER_M = 0.85;
const RUN_UP_M = 0.5;

/** How far the opponents must stay from the ball. */
const clearance = ({ phase }: Match): number => (phase === 'throw-in' ? THROW_CLEARANCE_M : CIRCLE_M);

/** Whether a player stands where the laws forbid at this restart. */
export function encroaches(match: Match, player: Player): boolean {
  const { phase, attack, spot } = match;
  if (player === match.toucher) return false;
  if (phase === 'kick-off' && player.x * player.side.dir > 0) return true;
  if (phase === 'penalty') {
    return player !== attack.rival.keeper && (inBox(attack.rival, player) || between(player, spot) < CIRCLE_M);
  }
  // Defenders may stand on their own goal line, however near the ball that is.
  if (player.side === attack || player === player.side.keeper) return false;
  return between(player, spot) < clearance(match) || (inBox(attack, spot) && inBox(attack, player));
}

/** The tall players go up, each with a marker, and the other defenders guard the goal area. */
function packTheBox(match: Match): void {
  const { attack, spot, toucher, phase } = match;
  const { dir, rival } = attack;
  const line = phase === 'corner' ? CORNER_LINE_M : clamp(spot.x * dir + FREE_KICK_LINE_M, BOX_EDGE_M, CORNER_LINE_M);
  const flank = signOf(spot.y);
  const inOrder = ({ squad }: Side) =>
    squad
      .filter((player) => player.job !== 'keeper' && player !== toucher)
      .sort((a, b) => GOES_UP.indexOf(a.job) - GOES_UP.indexOf(b.job));
  const defenders = rival.squad.slice(1, -1);
  const put = (player: Player | undefined, behind: number, aside: number) =>
    player && runTo(player, dir * (line - behind), flank * aside, JOG_MPS);
  for (const [behind, aside] of ZONAL_PLACES) put(defenders.shift(), phase === 'corner' ? behind : 0, aside);
  inOrder(attack)
    .slice(0, ATTACKING_PLACES.length)
    .forEach((player, i) => {
      const behind = ATTACKING_PLACES[i][0] + Math.abs(player.roamX) * JOSTLE_SHARE;
      const aside = ATTACKING_PLACES[i][1] + player.roamY * JOSTLE_SHARE;
      put(player, behind, aside);
      if (behind < MARKED_WITHIN_M) put(defenders[i], behind - MARKING_M, aside);
    });
}

/** The wall is made of those who are needed least for marking. */
function buildWall(match: Match): void {
  const { attack, spot } = match;
  const range = rangeOf(attack, spot);
  const size = match.routine === 'shot' ? CENTRAL_WALL : WIDE_WALL;
  const ux = (attack.dir * GOAL_LINE_M - spot.x) / range;
  const uy = -spot.y / range;
  const off = CIRCLE_M + SPARE_M;
  attack.rival.squad.slice(-size).forEach((player, i) => {
    const aside = (i - (size - 1) / 2) * SHOULDER_M;
    runTo(player, spot.x + ux * off - uy * aside, spot.y + uy * off + ux * aside, JOG_MPS);
  });
}

/** Moves an outfield player's target to where the laws allow. */
function keepLawful(match: Match, player: Player): void {
  const { phase, attack, spot } = match;
  const { dir } = attack;
  if (phase === 'penalty') {
    const limit = Math.abs(player.ty) < CIRCLE_M ? PENALTY_SPOT_M - CIRCLE_M : BOX_EDGE_M;
    player.tx = dir * Math.min(player.tx * dir, limit - SPARE_M);
  }
  if (player.side === attack) return;
  if (inBox(attack, spot)) player.tx = dir * Math.max(player.tx * dir, SPARE_M - BOX_EDGE_M);
  const keepOff = clearance(match) + SPARE_M / 2;
  const gap = distance(player.tx - spot.x, player.ty - spot.y);
  if (gap >= keepOff) return;
  runTo(player, lerp(spot.x, player.tx, keepOff / gap), lerp(spot.y, player.ty, keepOff / gap), JOG_MPS);
  // With no room on that side of the ball, he backs towards the centre spot instead.
  if (Math.abs(player.tx) > GOAL_LINE_M || Math.abs(player.ty) > TOUCHLINE_M) {
    const share = 1 - keepOff / distance(spot.x, spot.y);
    runTo(player, spot.x * share, spot.y * share, JOG_MPS);
  }
}

/** How far forward the side with the restart takes the ball to be, when forming up. */
function formingBall({ phase, routine, spot, attack }: Match): number {
  if (routine === 'long') return LONG_KICK_BALL_M;
  return phase === 'goal-kick' ? SHORT_KICK_BALL_M : spot.x * attack.dir;
}

function comeShort({ attack, spot }: Match): void {
  for (const player of attack.squad) {
    if (!player.depth || distance(player.tx - spot.x, player.ty - spot.y) > THROW_SUPPORT_M) continue;
    player.tx = lerp(player.tx, spot.x, THROW_SUPPORT_SHARE);
    player.ty = lerp(player.ty, spot.y, THROW_SUPPORT_SHARE);
  }
}

/** Sets everybody's target for the restart. `seconds` have passed since this was last done. */
export function takePlaces(match: Match, seconds: number): void {
  const { phase, routine, spot, attack, toucher: taker } = match;
  const range = rangeOf(attack, spot);
  if (phase === 'kick-off') lineUpForKickOff(match);
  else {
    formUp(match, attack, seconds, formingBall(match));
    formUp(match, attack.rival, seconds, -formingBall(match));
  }
  if (phase === 'throw-in') comeShort(match);
  if (phase !== 'penalty' && (routine === 'cross' || routine === 'shot')) packTheBox(match);
  if (phase === 'free-kick' && range < WALL_RANGE_M && range > CIRCLE_M) buildWall(match);
  for (const player of match.players) if (player !== player.side.keeper) keepLawful(match, player);
  taker.fx = (attack.dir * GOAL_LINE_M - spot.x) / range;
  taker.fy = -spot.y / range;
  const pace = clamp(between(taker, spot) / Math.max(1, match.phaseUntil - match.time), WALK_MPS, RUN_MPS);
  runTo(taker, spot.x - taker.fx * RUN_UP_M, spot.y - taker.fy * RUN_UP_M, match.carrier ? 0 : pace);
}
