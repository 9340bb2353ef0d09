// What happens when a free ball reaches a player.
import { clamp } from '../../../../core/math.js';
import { endShot, markShot } from '../match/events.js';
import { distance, ramp, speedOf } from '../match/geometry.js';
import { chance } from '../match/luck.js';
import { REACTION_S } from '../match/possession.js';
import type { Match, Player } from '../match/state.js';
import { pressureOn } from './chances.js';
import { control, playFirstTime } from './decisions.js';
import { deflect, passesBy } from './deflections.js';
import { contestHeader } from './headers.js';
import { assistance } from './kicks.js';
import { FINAL_THIRD_M, HANDS_HEIGHT_M, HEAD_HEIGHT_M, inBox, isOut, JUMP_HEIGHT_M, missBy, STEP_S } from './pitch.js';
import { callOffside, foul } from './referee.js';
import { handle, KEEPER_REACH_M } from './saves.js';

/** How near the ball must pass: to its receiver, to an opponent, to one who has no time, to one who is only in the way. */
const RECEIVE_M = 1.1;
const INTERCEPT_M = 1;
const INTERCEPT_M_PER_SKILL = 0.15;
const BLOCK_M = 0.92;
const BODY_M = 0.3;
/** In its own third, a side that sits back sees the ball coming, and reaches this much further. */
const COVER_M = 0.45;
/** A keeper throws himself this far at a back-pass. */
const BACK_PASS_M = 1.8;
/** Nobody further than this from the start of the ball's step can be in reach of it. */
const SEARCH_M = 3.2;
const STANDING_HEIGHT_M = 1.85;
/** A ball faster than this is met where it passes nearest, and a slower one as soon as it is in reach. */
const QUICK_MPS = 7;

/** The odds of a poor touch by a team-mate: at best, and what pace, pressure and a unit of skill add. */
const POOR_TOUCH_ODDS = 0.01;
const FIRM_TOUCH_ODDS = 0.126;
const PRESSED_TOUCH_ODDS = 0.06;
const TOUCH_SHARE_PER_SKILL = -0.8;
/** The odds that an opponent only deflects it: for pace, for a full stretch, and for a unit of skill. */
const FIRM_DEFLECTION_ODDS = 0.988;
const STRETCH_DEFLECTION_ODDS = 0.35;
const DEFLECTION_ODDS_PER_SKILL = -0.15;
const GENTLE_MPS = 5;
const FIRM_MPS = 20;

/** The odds that a ball which hits a player between these heights hits his arm. In his box he keeps them in. */
const ARM_LOW_M = 0.7;
const HANDBALL_ODDS = 0.09;
const IN_BOX_HANDBALL_ODDS = 0.025;

/** A shot that goes in off an opponent is his own goal only if it was missing by more than this. */
const CLEARLY_WIDE_M = 0.8;

/** A keeper handles a team-mate's pass only if it is going in and he is this far stretched, from 0 to 1. */
const DESPERATE_STRETCH = 0.9;

/** A keeper may not handle a ball that a team-mate has kicked or thrown to him. */
function isBackPass({ backPass, toucher, receiver }: Match, keeper: Player): boolean {
  return backPass && toucher.side === keeper.side && !!receiver;
}

const guardsGoal = ({ ball }: Match, player: Player): boolean =>
  player === player.side.keeper && inBox(player.side, ball);

const mayHandle = (match: Match, player: Player): boolean => guardsGoal(match, player) && !isBackPass(match, player);

/** He has had no time to do more than get in the way. */
const isSurprised = (match: Match, player: Player): boolean =>
  !!match.shot || (player.side !== match.toucher.side && match.time <= match.touchedAt + REACTION_S + STEP_S);

function reachOf(match: Match, player: Player): number {
  const { ball, shot, receiver, toucher } = match;
  if (mayHandle(match, player)) return KEEPER_REACH_M;
  if (player === receiver && guardsGoal(match, player)) return BACK_PASS_M;
  if (ball.z > (shot ? STANDING_HEIGHT_M : JUMP_HEIGHT_M)) return 0;
  if (shot && player.side === match.shooter?.side) return BODY_M;
  const cover = player.x * player.side.dir < -FINAL_THIRD_M ? player.side.plan.cover * COVER_M : 0;
  if (isSurprised(match, player)) return BLOCK_M + (shot ? cover : 0);
  if (player.side !== toucher.side) return INTERCEPT_M + player.tackling * INTERCEPT_M_PER_SKILL + cover;
  return receiver && player !== receiver && player !== player.side.chaser ? BODY_M : RECEIVE_M;
}

function poorTouchOdds(match: Match, player: Player, stretch: number): number {
  const pace = ramp(speedOf(match.ball), GENTLE_MPS, FIRM_MPS);
  if (player.side !== match.toucher.side) {
    const odds = FIRM_DEFLECTION_ODDS + stretch * STRETCH_DEFLECTION_ODDS + player.tackling * DEFLECTION_ODDS_PER_SKILL;
    return pace * odds;
  }
  const odds = POOR_TOUCH_ODDS + pace * FIRM_TOUCH_ODDS + pressureOn(player) * PRESSED_TOUCH_ODDS;
  return odds * (1 + (player.passing + assistance(player)) * TOUCH_SHARE_PER_SKILL);
}

/** The ball comes off him, unless it is off his arm. A shot that is still going in stays a shot. */
function block(match: Match, player: Player, reach: number): void {
  const { ball, shooter } = match;
  const wasWide = !!shooter && missBy(shooter.side, ball) > CLEARLY_WIDE_M;
  if (shooter && match.shot?.outcome === 'missed') markShot(match, 'blocked', wasWide || player.side === shooter.side);
  const handballOdds = inBox(player.side, ball) ? IN_BOX_HANDBALL_ODDS : HANDBALL_ODDS;
  if (ball.z > ARM_LOW_M && chance(match, handballOdds)) return foul(match, player, 'handball');
  deflect(match, player, passesBy(match, player) / reach);
  if (shooter && missBy(shooter.side, ball) > 0) endShot(match);
}

function meet(match: Match, player: Player, gap: number, reach: number): void {
  const { ball } = match;
  const { side } = player;
  const stretch = Math.abs(passesBy(match, player)) / reach;
  if (player.offside) return callOffside(match, player);
  if (mayHandle(match, player)) return handle(match, player, gap);
  if (guardsGoal(match, player) && stretch > DESPERATE_STRETCH && missBy(side.rival, ball) < 0) {
    return foul(match, player, 'back-pass');
  }
  if (isSurprised(match, player) && speedOf(ball) > QUICK_MPS) return block(match, player, reach);
  if (ball.z > HEAD_HEIGHT_M) return contestHeader(match, player);
  if (chance(match, poorTouchOdds(match, player, stretch))) return block(match, player, reach);
  const played = side.human ? match.play.person!.kick(match, player) : playFirstTime(match, player);
  if (!played) control(match, player);
}

/** Finds the player nearest to the ball's path in this step, if any is in reach. */
export function meetPlayers(match: Match): void {
  const { ball, players, time } = match;
  if (ball.z > HANDS_HEIGHT_M) return;
  const stepX = ball.x - ball.px;
  const stepY = ball.y - ball.py;
  const step = distance(stepX, stepY);
  let first: { player: Player; gap: number; reach: number; part: number } | undefined;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const dx = player.x - ball.px;
    const dy = player.y - ball.py;
    if (dx * dx + dy * dy > SEARCH_M * SEARCH_M || time < player.busyUntil) continue;
    const along = (dx * stepX + dy * stepY) / step / step;
    const comesNearer = along > 1 && !isOut({ x: ball.x + stepX, y: ball.y + stepY });
    // Somebody behind a kick is not in its way.
    const behindKick = along < 0 && time <= match.touchedAt + REACTION_S;
    if (step > QUICK_MPS * STEP_S && ((comesNearer && player !== match.receiver) || behindKick)) continue;
    const part = clamp(along, 0, 1);
    const gap = distance(dx - stepX * part, dy - stepY * part);
    const reach = reachOf(match, player);
    if (gap <= reach && (!first || gap < first.gap)) first = { player, gap, reach, part };
  }
  if (!first) return;
  const place = { x: ball.px + stepX * first.part, y: ball.py + stepY * first.part };
  if (isOut(place)) return;
  // A ball that is only passing goes on as it was, so it is moved back only for those who may stop it.
  const { x, y } = ball;
  Object.assign(ball, place);
  meet(match, first.player, first.gap, first.reach);
  if (match.phase === 'play' && match.touchedAt !== time) Object.assign(ball, { x, y });
}
