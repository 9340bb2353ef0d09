// The ball at a keeper's hands.
import { lerp } from '../../../../core/math.js';
import { endShot, markShot } from '../match/events.js';
import { ramp, signOf, speedOf } from '../match/geometry.js';
import { chance } from '../match/luck.js';
import type { Match, Player } from '../match/state.js';
import { pressureOn } from './chances.js';
import { control } from './decisions.js';
import { deflect } from './deflections.js';
import { DIVE_MPS } from './keeper.js';
import { BAR_M, missBy } from './pitch.js';

export const KEEPER_REACH_M = 1.12;

// How hard a ball is to stop, where 1 is about as hard as any that is saved. These are what each part adds at its worst.
const FINGERTIPS_DIFFICULTY = 0.4;
const FULL_DIVE_DIFFICULTY = 0.3;
const PACE_DIFFICULTY = 0.35;
const NO_TIME_DIFFICULTY = 0.55;
const TOP_CORNER_DIFFICULTY = 0.2;
const CROWDED_DIFFICULTY = 0.3;
const DIFFICULTY_PER_SKILL = -0.12;
/** A played match is short, so a person's shots are harder to stop. */
const PERSON_DIFFICULTY = 0.3;
const SOFT_MPS = 10;
const FIERCE_MPS = 28;
const AMPLE_TIME_S = 0.38;
const CHEST_HEIGHT_M = 1.6;

/** He holds everything below the first difficulty, and nothing above the second. */
const SURE_CATCH = 0.25;
const NO_CATCH = 0.84;
/** He stops everything below the first, and nothing above the second. */
const SURE_SAVE = 0.93;
const NO_SAVE = 1.9;
const BEATEN_S = 0.5;

/** A parry meets the ball at these offsets (see `deflect`): square in the middle of the goal, thin near a post. */
const SQUARE_PARRY = 0.3;
const THIN_PARRY = 0.71;
const NEAR_POST_M = 2.2;
/** A ball above this height is tipped over by this tilt. */
const TIP_OVER_M = 2.05;
const TIP_OVER_TILT = 0.85;

/** He leaves a ball that he can see will miss by more than this. */
const LEAVE_M = 0.35;

function difficultyOf(match: Match, keeper: Player, gap: number): number {
  const { ball, time } = match;
  const diving = time < keeper.downUntil ? speedOf(keeper) / DIVE_MPS : 0;
  return (
    (gap / KEEPER_REACH_M) * FINGERTIPS_DIFFICULTY +
    diving * FULL_DIVE_DIFFICULTY +
    ramp(speedOf(ball), SOFT_MPS, FIERCE_MPS) * PACE_DIFFICULTY +
    ramp(time - match.touchedAt, AMPLE_TIME_S, 0) * NO_TIME_DIFFICULTY +
    ramp(ball.z, CHEST_HEIGHT_M, BAR_M) * TOP_CORNER_DIFFICULTY +
    (match.shot ? 0 : pressureOn(keeper) - 1) * CROWDED_DIFFICULTY +
    (keeper.side.rival.human ? PERSON_DIFFICULTY : 0) +
    keeper.keeping * DIFFICULTY_PER_SKILL
  );
}

/** He pushes it towards the nearer post, or over the bar. */
function parry(match: Match, keeper: Player): void {
  const { ball } = match;
  const outwards = signOf(ball.y) * signOf(ball.vx);
  const offset = outwards * lerp(SQUARE_PARRY, THIN_PARRY, ramp(Math.abs(ball.y), 0, NEAR_POST_M));
  if (ball.z > TIP_OVER_M) deflect(match, keeper, offset, TIP_OVER_TILT);
  else deflect(match, keeper, offset);
}

/** A ball `gap` metres from his body is held, parried, or too much for him. */
export function handle(match: Match, keeper: Player, gap: number): void {
  const { ball, shot } = match;
  const attackers = keeper.side.rival;
  const miss = missBy(attackers, ball);
  const difficulty = difficultyOf(match, keeper, gap);
  const leaves = !!shot && miss > LEAVE_M && speedOf(ball) > SOFT_MPS && miss < Infinity;
  if (leaves || chance(match, ramp(difficulty, SURE_SAVE, NO_SAVE))) {
    keeper.busyUntil = match.time + BEATEN_S;
    return;
  }
  if (miss < 0 && shot?.outcome === 'missed') markShot(match, 'saved');
  if (chance(match, ramp(difficulty, NO_CATCH, SURE_CATCH))) {
    keeper.vx = keeper.vy = 0;
    return control(match, keeper, true);
  }
  parry(match, keeper);
  if (missBy(attackers, ball) > 0) endShot(match);
}
