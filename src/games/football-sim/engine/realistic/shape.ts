// A side's shape between attack and defence, and how hard each player works to keep it.
import { clamp, lerp } from '../../../../core/math.js';
import { distance, ramp } from '../match/geometry.js';
import type { Match, Player, Side } from '../match/state.js';
import type { Role } from '../types.js';
import { offerPass, takeAttackingPlace } from './attacking.js';
import { mark, takeDefendingPlace } from './defending.js';
import { keepGoal } from './keeper.js';
import { offsideLine } from './offside.js';
import { BOX_EDGE_M, GOAL_LINE_M, TOUCHLINE_M } from './pitch.js';
import { gaitFor, JOG_MPS } from './running.js';

/** The share of the way from one shape to the other that a side goes in a second, on winning or losing the ball. */
const TRANSITION_PER_S = 0.8;
const MARGIN_M = 1.5;

/** Nobody stands quite still, and each makes up the way to his place at this speed for each metre of it. */
const SHUFFLE_MPS = 0.45;
const MPS_PER_M = 0.217;
/** Midfielders work this many times as hard, and everybody this many times as hard with the ball near either goal. */
const MIDFIELD_WORK_FACTOR = 1.14;
const ATTACK_WORK_FACTOR = 1.13;
const DEFENCE_WORK_FACTOR = 3.55;
/** With `balancedShapes`, whose midfielders have further to go, each role works this many times as hard instead. */
const ROLE_WORK_FACTORS: Record<Role, number> = { goalkeeper: 1, defender: 1, midfielder: 0.97, forward: 1.17 };
/** In the last minutes, players do this share less of the work of getting back, and in the first this share more. */
const LATE_WORK_SHARE = 0.2;
/** A side that goes all out does this share less of it. */
const ALL_OUT_WORK_SHARE = 0.3;
/** The fullest pressing adds this share to the work of defending upfield, and takes it from that of getting back. */
const PRESSING_WORK_SHARE = 0.6;
/** An exhausted player does this share of the work of getting back. */
const EXHAUSTED_WORK_SHARE = 0.3;
/** A gap counts this share as much for his gait with the ball on halfway, and a run in behind as this gap. */
const CALM_NEED_SHARE = 0.5;
const RUN_NEED_M = 18;

/** The speed at which he makes for his target. */
function effortOf(match: Match, player: Player, ball: number): number {
  const { side } = player;
  const attacking = match.attack === side;
  const gap = distance(player.tx - player.x, player.ty - player.y);
  if (match.phase !== 'play') return Math.min(SHUFFLE_MPS + gap * MPS_PER_M, JOG_MPS);
  if (match.time < player.runUntil) return gaitFor(player, RUN_NEED_M);
  const danger = ramp(attacking ? ball : -ball, 0, BOX_EDGE_M);
  let work = lerp(1, attacking ? ATTACK_WORK_FACTOR : DEFENCE_WORK_FACTOR, danger);
  if (!attacking) work *= 1 + (side.plan.pressing - 0.5) * lerp(PRESSING_WORK_SHARE, -PRESSING_WORK_SHARE, danger);
  if (!attacking) work *= lerp(EXHAUSTED_WORK_SHARE, 1, player.stamina);
  if (!attacking) work *= (1 - side.plan.abandon * LATE_WORK_SHARE) * (1 - side.plan.commitment * ALL_OUT_WORK_SHARE);
  if (match.features.balancedShapes) work *= ROLE_WORK_FACTORS[player.role];
  else if (player.role === 'midfielder') work *= MIDFIELD_WORK_FACTOR;
  return Math.min(SHUFFLE_MPS + gap * MPS_PER_M * work, gaitFor(player, gap * lerp(CALM_NEED_SHARE, 1, danger)));
}

/** Sets the targets of all but the carrier, as if the ball were `ball` metres forward. `seconds` have passed. */
export function formUp(match: Match, side: Side, seconds: number, ball = match.spot.x * side.dir): void {
  const { squad, rival } = side;
  const attacking = match.attack === side;
  side.stance = clamp(side.stance + (attacking ? seconds : -seconds) * TRANSITION_PER_S, 0, 1);
  side.offsideLine = offsideLine(match, side);
  for (const opponent of rival.squad) opponent.marked = false;
  if (side.keeper !== match.carrier) keepGoal(match, side.keeper);

  for (let i = 1; i < squad.length; i++) {
    const player = squad[i];
    if (player === match.carrier) continue;
    if (side.stance < 1) takeDefendingPlace(match, player, ball);
    if (side.stance > 0) {
      const { tx, ty } = player;
      takeAttackingPlace(match, player, ball);
      player.tx = lerp(tx, player.tx, side.stance);
      player.ty = lerp(ty, player.ty, side.stance);
    }
    if (attacking) offerPass(match, player, seconds);
    else if (player !== side.chaser) mark(match, player);
    player.tx = clamp(player.tx, MARGIN_M - GOAL_LINE_M, GOAL_LINE_M - MARGIN_M);
    player.ty = clamp(player.ty, MARGIN_M - TOUCHLINE_M, TOUCHLINE_M - MARGIN_M);
    player.effort = effortOf(match, player, ball);
  }
}
