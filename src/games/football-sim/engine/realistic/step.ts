// One step of the realistic preset. Players think a few times a second, and only move in between.
import { clamp } from '../../../../core/math.js';
import { dribble, fly } from '../match/bodies.js';
import { celebrate, containDeadBall, lineUpForKickOff } from '../match/celebration.js';
import { endShot } from '../match/events.js';
import { between } from '../match/geometry.js';
import type { Match, Player } from '../match/state.js';
import { planChase } from './chasing.js';
import { endInterval, keepTime } from './clock.js';
import { meetPlayers } from './contact.js';
import { decide } from './decisions.js';
import { faceShot, threatenedKeeper } from './keeper.js';
import { checkLines } from './lines.js';
import { BALL, GOAL_LINE_M, STEP_S } from './pitch.js';
import { updatePlan } from './plan.js';
import { press } from './pressing.js';
import { judgeAdvantage } from './referee.js';
import { takePlaces } from './restartPlaces.js';
import { award, awaitRestart, enforceDistance } from './restarts.js';
import { takeRestart } from './routines.js';
import { movePlayers } from './running.js';
import { formUp } from './shape.js';
import { challenge } from './tackles.js';

const THINK_S = 0.29;
const STOPPED_THINK_S = 0.99;
/** The teams form around where the carrier will be after this long. */
const CARRIER_LEAD_S = 0.45;
/** A shot that has run out of pace is anybody's ball. */
const SHOT_S = 3;
/** After a cross or a long kick from a restart, players keep their places this long. */
const ROUTINE_S = 3;

/** A dead ball rolls on this long, and is then brought to the spot at this speed. */
const ROLLS_ON_S = 2;
const FETCH_MPS = 10;

function thinkInPlay(match: Match): void {
  const { ball, spot, carrier, shot, sides, attack } = match;
  if (shot && match.time > shot.struckAt + SHOT_S) endShot(match);
  const chase = carrier || match.shot ? null : planChase(match);
  if (!chase) {
    spot.x = ball.x + (carrier ? ball.vx * CARRIER_LEAD_S : 0);
    spot.y = ball.y + (carrier ? ball.vy * CARRIER_LEAD_S : 0);
  }
  for (const side of sides) {
    updatePlan(match, side);
    const keepsPlaces = match.time < match.routineUntil && match.routine !== 'short';
    if (!keepsPlaces) formUp(match, side, THINK_S);
  }
  for (const side of sides) {
    if (chase) chase(side);
    else if (carrier && side !== attack) press(match, side);
    else side.chaser = null;
  }
  if (carrier && match.inHands) carrier.effort = 0;
}

function think(match: Match): void {
  const { phase } = match;
  match.thinkAt = match.time + (phase === 'play' ? THINK_S : STOPPED_THINK_S);
  if (phase === 'play') thinkInPlay(match);
  else if (phase === 'goal') celebrate(match);
  else if (phase === 'half-time') lineUpForKickOff(match);
  else takePlaces(match, STOPPED_THINK_S);
}

/** A person's kick, or the computer's once it is time. */
function playRestart(match: Match, taker: Player): void {
  const { human, pad } = taker.side;
  const pressed = human && !!pad.queued && pad.queued !== 'tackle';
  if (!pressed && match.time < match.decideAt) return;
  if (!match.shootOut) enforceDistance(match);
  if (pressed) match.play.person!.kick(match, taker);
  else takeRestart(match, taker);
  match.routineUntil = match.time + ROUTINE_S;
}

function act(match: Match): void {
  for (const side of match.sides) if (side.human) match.play.person!.act(match, side);
  const { carrier } = match;
  if (carrier && match.phase !== 'play') playRestart(match, carrier);
  else if (carrier && match.time >= match.decideAt) decide(match, carrier);
  const keeper = match.phase === 'play' ? threatenedKeeper(match) : null;
  if (keeper) faceShot(match, keeper);
}

function playOn(match: Match): void {
  const { carrier, ball } = match;
  if (!carrier) {
    fly(ball, BALL);
    meetPlayers(match);
  } else {
    dribble(match, carrier);
    // A keeper holds the ball in front of his line, wherever his feet are.
    if (match.inHands) ball.x = clamp(ball.x, -GOAL_LINE_M, GOAL_LINE_M);
    else challenge(match, carrier);
  }
  if (match.shootOut) return match.play.shootOut!.judgeKick(match);
  if (match.phase === 'play') checkLines(match);
  judgeAdvantage(match);
}

function moveDeadBall(match: Match): void {
  const { ball, spot, phase } = match;
  if (phase === 'goal' || phase === 'half-time' || match.shootOut || match.time < match.phaseAt + ROLLS_ON_S) {
    fly(ball, BALL);
    containDeadBall(match, phase === 'goal' || (!!match.shootOut && match.events.at(-1)?.outcome === 'goal'));
    return;
  }
  const share = Math.min(1, (FETCH_MPS * STEP_S) / between(ball, spot));
  ball.x += (spot.x - ball.x) * share;
  ball.y += (spot.y - ball.y) * share;
  ball.z -= ball.z * share;
}

function waitForPlay(match: Match): void {
  moveDeadBall(match);
  if (match.time < match.phaseUntil) return;
  if (match.shootOut) match.play.shootOut!.nextKick(match);
  else if (match.phase === 'half-time') endInterval(match);
  else if (match.phase === 'goal') award(match, 'kick-off', match.attack.rival, 0, 0);
  else awaitRestart(match);
}

export function stepRealistic(match: Match): void {
  if (match.time >= match.thinkAt && !match.shootOut) think(match);
  act(match);
  movePlayers(match);
  if (match.phase === 'play') playOn(match);
  else if (!match.carrier) waitForPlay(match);
  if (match.phase !== 'half-time' && !match.shootOut) keepTime(match);
}
