// One step of classic: one period, no referee, and the ball belongs to whoever is nearest.
import { makeChanges } from '../manager/changes.js';
import { accelerate, collide, dribble, face, fly, stride } from '../match/bodies.js';
import { celebrate, containDeadBall, lineUpForKickOff } from '../match/celebration.js';
import { endShot, record } from '../match/events.js';
import { placeAt, runTo, speedOf } from '../match/geometry.js';
import { switchPlayer, updatePad } from '../match/person.js';
import { stopPlay, takeBall } from '../match/possession.js';
import type { Match, Play, Side } from '../match/state.js';
import { halfEnd, leadOf } from '../readings.js';
import type { Role } from '../types.js';
import { freeFromWall, meetPlayers, meetWalls } from './contact.js';
import { decide, formUp } from './decisions.js';
import { steer } from './person.js';
import { BALL, FRAMES_PER_S, GOAL_LINE_PX, SIDE_WALL_PX } from './pitch.js';

const STEP_S = 1 / FRAMES_PER_S;
const THINK_S = 0.09;
/** A shot that has run out of pace is anybody's ball. */
const SHOT_S = 2.5;
const COMPUTER_KICK_OFF_S = 1;
const PERSON_KICK_OFF_S = 5;

/** The share of his top speed that a player gains in a frame, and of his speed that he keeps. */
const ACCELERATION: Record<Role, number> = {
  goalkeeper: 0.25 / 1.5,
  defender: 0.35 / 2,
  midfielder: 0.4 / 2.3,
  forward: 0.45 / 2.5,
};
const FRICTION = 0.88;
/** A person expects the stick to answer at once. */
const STEERED_ACCELERATION_FACTOR = 2.5;
const BRAKING_PER_S = 10;
const TURN_PX_PER_S = 4;
/** Discs do not give: each takes half of an overlap. They part with this share of their closing speed. */
export const GIVE = 0.5;
export const PLAYER_BOUNCE = 0.3;

/** Cuts to a kick-off, with everybody in place. */
function kickOffClassic(match: Match, side: Side): void {
  const taker = side.squad[side.squad.length - 2];
  stopPlay(match, 'kick-off', side, 0);
  for (const each of match.sides) makeChanges(match, each);
  lineUpForKickOff(match);
  runTo(taker, -side.dir * match.pitch.playerRadius, 0, 0);
  taker.fx = side.dir;
  taker.fy = 0;
  for (const player of match.players) placeAt(player, player.tx, player.ty);
  placeAt(match.ball, 0, 0);
  match.ball.z = match.ball.vz = 0;
  takeBall(match, taker);
  match.decideAt = match.time + (side.human ? PERSON_KICK_OFF_S : COMPUTER_KICK_OFF_S);
}

function think(match: Match): void {
  const { ball, spot, shot } = match;
  match.thinkAt = match.time + THINK_S;
  spot.x = ball.x;
  spot.y = ball.y;
  if (match.phase === 'goal') celebrate(match);
  if (match.phase !== 'play') return;
  if (shot && match.time > shot.struckAt + SHOT_S) endShot(match);
  for (const side of match.sides) formUp(match, side);
}

function movePlayers(match: Match): void {
  const { playerRadius } = match.pitch;
  for (const player of match.players) {
    const { side } = player;
    const keenness = player === side.steered ? STEERED_ACCELERATION_FACTOR : 1;
    player.vx *= FRICTION;
    player.vy *= FRICTION;
    accelerate(player, player.topSpeed * ACCELERATION[player.role] * keenness, BRAKING_PER_S);
    stride(player, STEP_S, GOAL_LINE_PX - playerRadius, SIDE_WALL_PX - playerRadius);
    face(player, TURN_PX_PER_S);
    if (player !== side.keeper) side.totals.outfieldKm += speedOf(player) * STEP_S;
  }
  for (const player of match.players) collide(match, player, GIVE, PLAYER_BOUNCE);
}

/** A level knockout goes on, as a second period, until the next goal. */
function keepTime(match: Match): void {
  match.clock = match.time;
  if (match.phase === 'play') match.attack.totals.possession += STEP_S;
  if (match.clock < halfEnd(match)) return;
  if (!match.definition.knockout || leadOf(match, match.sides[0])) {
    stopPlay(match, 'full-time', match.attack, 0);
    record(match, 'full-time');
  } else if (match.half === 1) {
    record(match, 'extra-time');
    match.half++;
  }
}

function stepClassic(match: Match): void {
  if (match.time >= match.thinkAt) think(match);
  for (const side of match.sides) {
    if (!side.human) continue;
    switchPlayer(match, side);
    updatePad(match, side);
    steer(match, side);
  }
  if (match.carrier && match.time >= match.decideAt) decide(match, match.carrier);
  movePlayers(match);
  if (match.phase === 'play') {
    if (match.carrier) dribble(match, match.carrier);
    else fly(match.ball, BALL);
    freeFromWall(match);
    meetPlayers(match);
    meetWalls(match);
  } else if (match.phase === 'goal') {
    fly(match.ball, BALL);
    containDeadBall(match, true);
    if (match.time >= match.phaseUntil) kickOffClassic(match, match.attack.rival);
  }
  keepTime(match);
}

export const classic: Play = { kickOff: kickOffClassic, step: stepClassic };
