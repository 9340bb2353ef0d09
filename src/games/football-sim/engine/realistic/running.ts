// How players run, and what it costs them.
import { accelerate, collide, face, stride } from '../match/bodies.js';
import { record } from '../match/events.js';
import { speedOf } from '../match/geometry.js';
import type { Match, Player, Side } from '../match/state.js';
import type { Role } from '../types.js';
import { GOAL_LINE_M, STEP_S, TOUCHLINE_M } from './pitch.js';

/** The gaits short of a sprint. */
export const WALK_MPS = 1.5;
export const JOG_MPS = 3.2;
export const RUN_MPS = 5.2;
export const STRIDE_MPS = 6.6;

/** How far from where he is badly needed each player must be to break into a stride, and into a sprint. */
const DEFENDER_STRIDES_M = 11;
const DEFENDER_SPRINTS_M = 17.7;
const MIDFIELDER_STRIDES_M = 11.8;
const MIDFIELDER_SPRINTS_M = 18.3;
const FORWARD_STRIDES_M = 7.27;
const FORWARD_SPRINTS_M = 16.4;
const GAIT_CHANGES_M: Record<Role, [stride: number, sprint: number]> = {
  goalkeeper: [0, 0],
  defender: [DEFENDER_STRIDES_M, DEFENDER_SPRINTS_M],
  midfielder: [MIDFIELDER_STRIDES_M, MIDFIELDER_SPRINTS_M],
  forward: [FORWARD_STRIDES_M, FORWARD_SPRINTS_M],
};

const ACCELERATION_MPS2 = 6;
/** A person expects the stick to answer at once, and whoever is after him, or waits in goal for a pass, is as sharp. */
const STEERED_ACCELERATION_MPS2 = 13;
const BRAKING_PER_S = 3;
/** From rest, a run falls this far behind one at full speed. */
const START_LAG_S = 1.4;
/** The share of his speed that a player on the ground loses in a second. */
const SLIDE_DRAG_PER_S = 2;
/** Below this speed he shuffles without turning. */
const TURN_MPS = 0.5;
const RUN_OFF_M = 2;

/** Stamina is spent by the cube of speed, as a share for each second at 1 m/s, and comes back by what is missing. */
const FATIGUE_PER_S = 0.0000048;
const RECOVERY_PER_S = 0.0002;
/** Pressing is all stops and starts: at its fullest, running without the ball costs this share more. */
const HARRYING_FATIGUE_SHARE = 4;
/** The highest line, with all its stepping up and racing back, costs this share of that. */
const HIGH_LINE_INTENSITY = 0.9;
/** The shares of his top speed that a player has when exhausted, and when injured. */
const EXHAUSTED_PACE = 0.75;
const INJURED_PACE = 0.75;
/** The odds that a second of sprinting pulls a muscle, for a player with no stamina left. */
const STRAIN_ODDS_PER_S = 0.003;

/** People give a little, and so ease apart; they part with this share of their closing speed. */
const GIVE = 0.1;
const BOUNCE = 0.1;
/** Away from the ball players turn gently, tire slowly and seldom meet, so each has a turn once in this many steps. */
const TURN_STEPS = 4;

/** The fastest that a player can run now. */
export const sprintOf = ({ topSpeed, stamina, injured }: Player): number =>
  topSpeed * (EXHAUSTED_PACE + (1 - EXHAUSTED_PACE) * stamina) * (injured ? INJURED_PACE : 1);

/** The fastest that a player will go when he is `metres` from where he is badly needed. */
export function gaitFor(player: Player, metres: number): number {
  const [strideFrom, sprintFrom] = GAIT_CHANGES_M[player.role];
  if (metres > sprintFrom) return sprintOf(player);
  return Math.min(metres > strideFrom ? STRIDE_MPS : RUN_MPS, sprintOf(player));
}

/** The seconds of full speed that a run from rest is worth. */
export const effectiveSeconds = (seconds: number): number =>
  seconds > 0 ? (seconds * seconds) / (seconds + START_LAG_S) : 0;

const beyondUsual = (setting: number): number => Math.max(0, setting - 0.5) * 2;

/** How far a side's defending goes beyond the usual: 1 for the fullest pressing, and more for a high line. */
function intensityOf({ plan, tactics }: Side): number {
  return beyondUsual(plan.pressing) + beyondUsual(tactics.lineHeight) * HIGH_LINE_INTENSITY;
}

function exert(match: Match, player: Player, seconds: number): void {
  const speed = speedOf(player);
  const { side, stamina } = player;
  if (player !== side.keeper) side.totals.outfieldKm += speed * seconds;
  const harrying = match.phase === 'play' && match.attack !== side ? intensityOf(side) : 0;
  const fatigue = FATIGUE_PER_S * speed * speed * speed * (1 + harrying * HARRYING_FATIGUE_SHARE);
  player.stamina += (RECOVERY_PER_S * (1 - stamina) - fatigue * stamina) * seconds;
  if (speed > STRIDE_MPS && match.random.next() < STRAIN_ODDS_PER_S * (1 - stamina) * seconds) injure(match, player);
}

/** He limps on until the next stoppage, and for good if nobody can replace him. */
export function injure(match: Match, player: Player): void {
  if (!player.injured) record(match, 'injury', player);
  player.injured = true;
}

function steer({ time, receiver }: Match, player: Player, seconds: number): void {
  const { steered, chaser, keeper, rival } = player.side;
  if (time < player.downUntil) {
    player.vx *= 1 - SLIDE_DRAG_PER_S * seconds;
    player.vy *= 1 - SLIDE_DRAG_PER_S * seconds;
  } else {
    const nimble =
      player === steered || (player === chaser && rival.human) || (player === receiver && player === keeper);
    accelerate(player, (nimble ? STEERED_ACCELERATION_MPS2 : ACCELERATION_MPS2) * seconds, BRAKING_PER_S);
  }
  face(player, TURN_MPS);
}

/** Whether he is so near the action that he must adjust his run at every step, and not just on his turn. */
function isInvolved({ carrier, receiver }: Match, player: Player): boolean {
  const { chaser, steered, keeper } = player.side;
  return player === carrier || player === receiver || player === chaser || player === steered || player === keeper;
}

/** Steers everybody towards his target, as fast as his legs allow. */
export function movePlayers(match: Match): void {
  const { players, carrier } = match;
  const inPlay = match.phase === 'play';
  const turn = match.tick % TURN_STEPS;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const hisTurn = i % TURN_STEPS === turn;
    if (inPlay && isInvolved(match, player)) steer(match, player, STEP_S);
    else if (hisTurn) steer(match, player, TURN_STEPS * STEP_S);
    stride(player, STEP_S, GOAL_LINE_M + RUN_OFF_M, TOUCHLINE_M + RUN_OFF_M);
    if (hisTurn) exert(match, player, TURN_STEPS * STEP_S);
  }
  if (!inPlay) return;
  for (let i = turn; i < players.length; i += TURN_STEPS) collide(match, players[i], GIVE, BOUNCE);
  if (carrier) collide(match, carrier, GIVE, BOUNCE);
}
