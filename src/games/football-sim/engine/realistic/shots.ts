import { lerp } from '../../../../core/math.js';
import { beginShot } from '../match/events.js';
import { distance, signOf } from '../match/geometry.js';
import { anyBetween, blur } from '../match/luck.js';
import type { Match, Player, Shot } from '../match/state.js';
import { isHeader, pressureOn, shotChance } from './chances.js';
import { flyTo, release, sloppiness } from './kicks.js';
import { GOAL_LINE_M, POST_M } from './pitch.js';

type Technique = Exclude<Shot['details']['how'], 'own-goal'>;

/** For each way of shooting: the speeds at no power and at full, the height aimed at, and a share of `shotError`. */
const TECHNIQUES: Record<Technique, { softMps: number; hardMps: number; heightM: number; error: number }> = {
  foot: { softMps: 16, hardMps: 29, heightM: 0.9, error: 1 },
  header: { softMps: 10, hardMps: 16, heightM: 0.9, error: 1.7 },
  'free-kick': { softMps: 18, hardMps: 23, heightM: 1.9, error: 0.6 },
  penalty: { softMps: 18, hardMps: 27, heightM: 0.9, error: 0.48 },
};

/** However near the goal, a shot strays as if it had this much further to go, and this much more under pressure. */
const SCUFF_M = 0.5;
const HURRIED_M = 6.5;
/** A shot strays this share as far in height as in width. */
const HEIGHT_ERROR_SHARE = 0.5;
/** However tired he is, a player gathers himself for a shot. */
const FULL_STAMINA = 1;
const LOWEST_M = 0.1;
const SPEED_PER_SKILL = 0.05;
/** The share of the usual error in a played match, which is too short for as many misses as real football has. */
const PLAYED_ERROR_SHARE = 0.45;

/** The widest aim, as a share of the way to the post. */
export const WIDEST_AIM = 0.63;
/** How far a shooter misjudges where the keeper stands. */
const GLANCE_M = 0.7;
/** The share of the ball's distance from the middle at which a keeper covers both corners alike. */
const BALANCED_KEEPER_SHARE = 0.15;
const LEAST_POWER = 0.55;

function techniqueOf(match: Match): Technique {
  if (match.phase === 'penalty' || match.phase === 'free-kick') return match.phase;
  return isHeader(match) ? 'header' : 'foot';
}

/** Shoots at a part of the goal's width (-1 to 1) with a power from 0 to 1. */
export function shoot(match: Match, player: Player, aim: number, power: number): void {
  const { ball, tuning, definition } = match;
  const goal = player.side.dir * GOAL_LINE_M;
  const how = techniqueOf(match);
  const { softMps, hardMps, heightM, error } = TECHNIQUES[how];
  const dx = goal - ball.x;
  const dy = aim * POST_M - ball.y;
  const length = distance(dx, dy);
  const eased = definition.control === 'none' || how === 'penalty' ? 1 : PLAYED_ERROR_SHARE;
  const hurried = how === 'foot' ? pressureOn(player) * HURRIED_M : 0;
  const stray =
    (length + SCUFF_M + hurried) *
    tuning.shotError *
    error *
    eased *
    sloppiness(match, player, player.shooting, FULL_STAMINA);
  // It strays across its own line, so from a tight angle it more often misses.
  const across = (blur(match) * stray) / length;
  const z = Math.max(LOWEST_M, heightM + blur(match) * stray * HEIGHT_ERROR_SHARE);
  const speed = lerp(softMps, hardMps, power) * (1 + player.shooting * SPEED_PER_SKILL);
  const xg = shotChance(match, player);
  release(match, player, length);
  flyTo(match, goal - dy * across, ball.y + dy + dx * across, z, (length * distance(1, across)) / speed);
  beginShot(match, how, xg);
}

/** The corner that the keeper seems to leave more open, as `shoot` takes it. */
export const openCorner = (match: Match, { side }: Player): number =>
  signOf(match.ball.y * BALANCED_KEEPER_SHARE - side.rival.keeper.y + blur(match) * GLANCE_M) * WIDEST_AIM;

/** The computer's shot. */
export function shootForCorner(match: Match, player: Player): void {
  shoot(match, player, openCorner(match, player), anyBetween(match, LEAST_POWER, 1));
}
