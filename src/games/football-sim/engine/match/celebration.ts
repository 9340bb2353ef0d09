// Between a goal and the kick-off. Places are shares of the pitch's length and width, and speeds of a player's best.
import { clamp, lerp } from '../../../../core/math.js';
import { runTo, signOf } from './geometry.js';
import type { Match } from './state.js';

const KEEPER_BACK_SHARE = 0.46;
const DEFENCE_BACK_SHARE = 0.33;
const ATTACK_BACK_SHARE = 0.1;
const LINE_WIDTH_SHARE = 0.36;
const WALK_BACK_PACE = 0.3;

const CELEBRATION_S = 9;
const CORNER_SHARE = 0.45;
const CELEBRATION_PACE = 0.65;
/** How far team-mates spread around the scorer. */
const HUDDLE_M = 3;

const NET_DEPTH_M = 1.6;
const BOARDS_M = 3;

/** Each player's place for a kick-off, in his own half. */
export function lineUpForKickOff({ players, pitch }: Match): void {
  for (const player of players) {
    const { dir, keeper } = player.side;
    const back = player === keeper ? KEEPER_BACK_SHARE : lerp(DEFENCE_BACK_SHARE, ATTACK_BACK_SHARE, player.depth);
    const y = dir * player.lane * pitch.width * LINE_WIDTH_SHARE;
    runTo(player, -dir * back * pitch.length, y, player.topSpeed * WALK_BACK_PACE);
  }
}

/** The scorer runs to the corner with his team after him, and then all walk back. */
export function celebrate(match: Match): void {
  const { toucher: scorer, attack, pitch } = match;
  lineUpForKickOff(match);
  if (match.time > match.phaseAt + CELEBRATION_S || scorer.side !== attack) return;
  for (const player of attack.squad) {
    const x = scorer.x - attack.dir * player.depth * HUDDLE_M;
    if (player.depth) runTo(player, x, scorer.y + player.lane * HUDDLE_M, player.topSpeed * CELEBRATION_PACE);
  }
  const cornerY = signOf(scorer.y) * pitch.width * CORNER_SHARE;
  runTo(scorer, attack.dir * pitch.length * CORNER_SHARE, cornerY, scorer.topSpeed * CELEBRATION_PACE);
}

/** A dead ball stops in the net or at the boards. */
export function containDeadBall({ ball, pitch }: Match, inNet: boolean): void {
  const maxX = pitch.length / 2 + (inNet ? NET_DEPTH_M : BOARDS_M) * pitch.unit;
  const maxY = inNet ? pitch.goalWidth / 2 - pitch.ballRadius : pitch.width / 2 + BOARDS_M * pitch.unit;
  if (Math.abs(ball.x) > maxX || Math.abs(ball.y) > maxY) ball.vx = ball.vy = 0;
  if (inNet && ball.z > pitch.goalHeight - 2 * pitch.ballRadius) ball.vz = Math.min(ball.vz, 0);
  ball.x = clamp(ball.x, -maxX, maxX);
  ball.y = clamp(ball.y, -maxY, maxY);
}
