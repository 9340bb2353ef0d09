// Expected goals. They guide choices and go in the statistics; what a shot comes to follows from its flight alone.
import { distance, ramp, roomFrom } from '../match/geometry.js';
import type { Match, Player } from '../match/state.js';
import { GOAL_LINE_M, HEAD_HEIGHT_M, POST_M } from './pitch.js';

/** A shot is even odds when the goal spans an angle whose square is this. */
const EVEN_ANGLE_RAD2 = 1.45;
/** Keep the angle finite on the goal line, and above zero along it. */
const NEAR_GOAL_M2 = 10;
const BEHIND_LINE_M = 1;

/** What is left of a chance for a header, for each opponent within a lane's width of the way, and under full pressure. */
export const HEADER_SHARE = 0.57;
const SCREENED_SHARE = 0.86;
const LANE_M = 1.3;
const PRESSED_SHARE = 0.92;
/** An opponent who is sitting back, and so set to block, takes this much more. */
const COVERED_SHARE = 0.25;

const PENALTY_GOALS = 0.75;
const FREE_KICK_FACTOR = 1.2;

/** An opponent presses fully from the first distance, and not at all from the second. */
const TIGHT_M = 1;
const FREE_M = 4.5;

/** A team's press is felt from the first line and fully from the second, up to halfway. Beyond that it turns to this. */
const PRESS_FROM_M = -40;
const PRESS_BY_M = -25;
const BEHIND_PRESS_SHARE = -0.55;

export const isHeader = ({ carrier, ball }: Match): boolean => !carrier && ball.z > HEAD_HEIGHT_M;

/** From 0 (left alone) to 1 (an opponent at his shoulder). */
export const pressureOn = ({ side, x, y }: Player): number => ramp(roomFrom(side.rival, x, y), FREE_M, TIGHT_M);

/** Up to 1 where the opponents' pressing as a team gets at him, and below 0 in the room that it leaves behind. */
export function harriedAt({ side, x }: Player): number {
  const forward = x * side.dir;
  return side.plan.harried * (forward > 0 ? BEHIND_PRESS_SHARE : ramp(forward, PRESS_FROM_M, PRESS_BY_M));
}

/** The chance of an unhindered shot from a place, by how wide the goal looks from there. */
export function openChance(toLine: number, y: number): number {
  const angle = (2 * POST_M * (toLine + BEHIND_LINE_M)) / (toLine * toLine + y * y + NEAR_GOAL_M2);
  return (angle * angle) / (angle * angle + EVEN_ANGLE_RAD2);
}

/** The expected goals of a shot from where the ball is. */
export function shotChance(match: Match, player: Player): number {
  const { ball, phase } = match;
  const { dir, rival } = player.side;
  const toLine = Math.max(0, GOAL_LINE_M - ball.x * dir);
  let goals = openChance(toLine, ball.y);
  if (phase === 'penalty') return PENALTY_GOALS;
  if (phase === 'free-kick') return goals * FREE_KICK_FACTOR;
  if (isHeader(match)) goals *= HEADER_SHARE;
  const length = distance(toLine, ball.y);
  const screened = SCREENED_SHARE - rival.plan.cover * COVERED_SHARE;
  for (let i = 1; i < rival.squad.length; i++) {
    const dx = (rival.squad[i].x - ball.x) * dir;
    const dy = rival.squad[i].y - ball.y;
    const ahead = dx * toLine > dy * ball.y;
    if (ahead && Math.abs(dx * ball.y + dy * toLine) < length * LANE_M) goals *= screened;
  }
  return goals * (1 - (1 - PRESSED_SHARE) * pressureOn(player));
}
