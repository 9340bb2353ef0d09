import { lerp } from '../../../../core/math.js';
import { launch } from '../match/bodies.js';
import { beginShot, setPose } from '../match/events.js';
import { distance } from '../match/geometry.js';
import { blur, chance } from '../match/luck.js';
import { beginPass, resumePlay, touch } from '../match/possession.js';
import type { Match, Player } from '../match/state.js';
import { openChance } from '../realistic/chances.js';
import { BALL, FRAMES_PER_S, GOAL_LINE_PX, POST_PX } from './pitch.js';

/** The speed at which a pass arrives, and the least and most of a shot. */
const PASS_PX_PER_S = 2.5 * FRAMES_PER_S;
export const SOFT_SHOT_PX_PER_S = 6 * FRAMES_PER_S;
const HARD_SHOT_PX_PER_S = 10 * FRAMES_PER_S;
const SHOT_SPEED_PER_SKILL = 0.05;
/** A lob leaves at this many times its length a second, and is in the air this long. */
const LOB_LENGTHS_PER_S = 1.6;
const LOB_S = 0.77;

/** The share of a kick's error that a unit of skill removes, down to a least share. */
const ERROR_PER_SKILL = 0.35;
const LEAST_ERROR_SHARE = 0.3;
const MISHIT_ODDS = 0.11;
const MISHIT_FACTOR = 3;
/** The share of `tuning.shotError` in the softest and hardest shots, and the skill that a person's aim adds. */
const SOFT_SHOT_ERROR = 0.55;
const HARD_SHOT_ERROR = 0.85;
const PERSON_SKILL = 0.6;

const KICK_POSE_S = 0.4;
const RECOVERY_S = 0.5;

/** For expected goals: the pixels, along and across the pitch, that are like a metre in front of a real goal. */
const ALONG_PX_PER_M = 14;
const ACROSS_PX_PER_M = 24;

const errorShare = (skill: number) => Math.max(LEAST_ERROR_SHARE, 1 - skill * ERROR_PER_SKILL);

/** The expected goals of the last touch, had it been a shot by the side that attacks towards `dir`. */
export const chanceOfTouch = ({ touchX, touchY }: Match, dir: number): number =>
  openChance((GOAL_LINE_PX - touchX * dir) / ALONG_PX_PER_M, touchY / ACROSS_PX_PER_M);

function kick(match: Match, player: Player, x: number, y: number, speed: number, rise = 0): void {
  touch(match, player);
  launch(match, x, y, speed, rise);
  setPose(match, player, 'kick', KICK_POSE_S);
  player.busyUntil = match.time + RECOVERY_S;
  resumePlay(match);
}

/** Without a receiver it is a kick into space, which is not a pass. */
export function pass(
  match: Match,
  player: Player,
  receiver: Player | null,
  x: number,
  y: number,
  lofted = false,
): void {
  const { ball, tuning } = match;
  const counts = match.phase === 'play';
  const mishit = !receiver || chance(match, MISHIT_ODDS * (1 - player.passing));
  const stray = (lofted ? tuning.loftError : tuning.passError) * errorShare(player.passing);
  const error = distance(x - ball.x, y - ball.y) * stray * (mishit ? MISHIT_FACTOR : 1);
  const toX = x + blur(match) * error;
  const toY = y + blur(match) * error;
  const length = distance(toX - ball.x, toY - ball.y);
  if (lofted) kick(match, player, toX, toY, length * LOB_LENGTHS_PER_S, (BALL.gravity * LOB_S) / 2);
  else kick(match, player, toX, toY, Math.min(HARD_SHOT_PX_PER_S, PASS_PX_PER_S + BALL.groundDrag * length));
  if (!receiver) return;
  beginPass(match, receiver, counts);
  receiver.tx = x;
  receiver.ty = y;
}

/** Shoots at a part of the goal's width (-1 to 1) with a power from 0 to 1. */
export function shoot(match: Match, player: Player, aim: number, power: number): void {
  const { ball, tuning } = match;
  const { dir, steered } = player.side;
  const skill = player.shooting + (player === steered ? PERSON_SKILL : 0);
  const stray = tuning.shotError * errorShare(skill) * lerp(SOFT_SHOT_ERROR, HARD_SHOT_ERROR, power);
  const y = aim * POST_PX + blur(match) * stray * distance(dir * GOAL_LINE_PX - ball.x, ball.y);
  const speed = lerp(SOFT_SHOT_PX_PER_S, HARD_SHOT_PX_PER_S, power) * (1 + player.shooting * SHOT_SPEED_PER_SKILL);
  kick(match, player, dir * GOAL_LINE_PX, y, speed);
  beginShot(match, 'foot', chanceOfTouch(match, dir));
}
