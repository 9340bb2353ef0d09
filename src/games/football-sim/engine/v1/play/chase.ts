// Who goes for the ball.
import { clamp } from '../../../../../core/math.js';
import { between, distance, inBox, isOut, nearest } from '../geometry.js';
import type { Ball, Player, Point, Side, Sim } from '../simTypes.js';
import { setPose } from './events.js';
import { fly, runTo, sprint } from './physics.js';

/** A copy of the ball that is flown ahead, kept here so that looking ahead allocates nothing. */
const ghost: Ball = { x: 0, y: 0, px: 0, py: 0, vx: 0, vy: 0, z: 0, pz: 0, vz: 0 };

/** What `foresee` found for home and away: who can reach the ball first, and where. */
const meetings = [0, 1].map(() => ({ x: 0, y: 0, player: null as Player | null }));

/** Puts the ghost on the line from the spot to a side's goal. */
function goalSide({ spot }: Sim, side: Side, metres: number): void {
  const dx = -side.dir * 52.5 - spot.x;
  const part = Math.min(0.7, metres / distance(dx, spot.y));
  ghost.x = spot.x + dx * part;
  ghost.y = spot.y - spot.y * part;
}

/** One defender closes the carrier down, at once near his own goal and later further up, and a second covers him. */
export function press(sim: Sim, side: Side): void {
  const { spot, carrier } = sim;
  const { chaser, steered } = side;
  const range = distance(-side.dir * 52.5 - spot.x, spot.y);
  goalSide(sim, side, 3);
  const closest = nearest(side, ghost, steered);
  const stays =
    chaser && chaser !== side.squad[0] && chaser !== steered && between(chaser, ghost) < between(closest, ghost) + 1;
  const presser = stays ? chaser : closest;
  const patience =
    (range - 35) * (0.21 - side.team.tactics.pressing * 0.12) - side.edge * 2 - (carrier ? sim.time - sim.heldAt : -1);
  // Next to a person's player, a team-mate holds off.
  const off = sim.inHands ? 12 : steered && between(steered, spot) < 6 ? 4 : clamp(patience, 1, 9);
  side.chaser = presser;
  goalSide(sim, side, off);
  runTo(presser, ghost.x, ghost.y, sprint(presser) * (off > 2 ? 0.7 : 1));
  if (range > 34 || Math.abs(spot.y) > 18) return;
  goalSide(sim, side, 6);
  const cover = nearest(side, ghost, presser);
  runTo(cover, ghost.x, ghost.y, sprint(cover) * 0.9);
}

/** Whoever of a side can be at the ghost ball by the time that it is there. */
function firstThere(sim: Sim, side: Side, steps: number): Player | null {
  const seconds = steps / sim.pitch.hz;
  const drift = Math.min(seconds, 0.5) * 0.8;
  const run = (seconds * seconds) / (seconds + 1.2);
  const hands = inBox(sim, side, ghost);
  let first: Player | null = null;
  let most = 0;
  for (let i = ghost.x * side.dir < -30 ? 0 : 1; i < side.squad.length; i++) {
    const player = side.squad[i];
    const meant = player === sim.receiver;
    if (ghost.z > (hands && !i ? 2.6 : 2.1) || player.busyUntil > sim.time + seconds || (player.flagged && !meant))
      continue;
    const dx = ghost.x - player.x - player.vx * drift;
    const dy = ghost.y - player.y - player.vy * drift;
    // A pass is left to the player whom it is for, and a keeper only comes for what is clearly his.
    const reach = 0.6 + run * sprint(player) * (!meant && (!i || sim.receiver?.side === side) ? 0.6 : 0.9);
    const spare = reach * reach - dx * dx - dy * dy;
    if (spare <= most) continue;
    most = spare;
    first = player;
  }
  return first;
}

/** Flies the ball ahead to where somebody can first reach it, and makes that the spot. */
export function foresee(sim: Sim): void {
  const { ball, sides, spot } = sim;
  ghost.x = ball.x;
  ghost.y = ball.y;
  ghost.z = ball.z;
  ghost.vx = ball.vx;
  ghost.vy = ball.vy;
  ghost.vz = ball.vz;
  meetings[0].player = meetings[1].player = null;
  let first: Point = ghost;
  for (let steps = 2, lastStep = 160; steps < lastStep; steps += 2) {
    fly(sim, ghost);
    fly(sim, ghost);
    if (isOut(sim, ghost)) break;
    for (let i = 0; i < 2; i++) {
      const meeting = meetings[i];
      if (meeting.player || !(meeting.player = firstThere(sim, sides[i], steps))) continue;
      meeting.x = ghost.x;
      meeting.y = ghost.y;
      if (first !== ghost) continue;
      first = meeting;
      // An opponent who is less than half a second late still challenges.
      lastStep = steps + 10;
    }
  }
  spot.x = clamp(first.x, -52, 52);
  spot.y = clamp(first.y, -34, 34);
}

/** After `foresee`: a side's first player goes to meet the ball, or else one closes down whoever will. */
export function chase(sim: Sim, index: number): void {
  const side = sim.sides[index];
  const meeting = meetings[index];
  const player = meeting.player ?? (sim.receiver?.side === side ? sim.receiver : null);
  const place = meeting.player ? meeting : sim.spot;
  if (player) {
    side.chaser = player;
    runTo(player, place.x, place.y, sprint(player));
  } else if (meetings[1 - index].player && side !== sim.attack) press(sim, side);
}

/** The seconds that a shot must be in the air for the keeper to get back to his line, rather than be lobbed. */
const LONG_FLIGHT = 1.8;

/** Once he has seen a shot, the keeper dives for where it will pass him. */
export function dive(sim: Sim, keeper: Player): void {
  const { ball, time, tuning, shot } = sim;
  const speed = distance(ball.vx, ball.vy);
  const seconds = ((keeper.x - ball.x) * ball.vx + (keeper.y - ball.y) * ball.vy) / speed / speed;
  const penalty = shot!.details.how === 'penalty';
  if (time < keeper.downUntil || seconds < 0 || (!penalty && time < shot!.struckAt + 0.24)) return;
  if (time + seconds > shot!.struckAt + LONG_FLIGHT && seconds > 0.3) {
    const line = -keeper.side.dir * 52;
    return runTo(keeper, line, clamp(ball.y + (ball.vy * (line - ball.x)) / ball.vx, -4, 4), sprint(keeper));
  }
  const dx = ball.x + ball.vx * seconds - keeper.x;
  const dy = ball.y + ball.vy * seconds - keeper.y;
  const gap = distance(dx, dy);
  runTo(keeper, keeper.x + dx, keeper.y + dy, gap < 6 ? 5 : 0);
  if (seconds > 0.6 || gap < 0.6 || gap > 5) return;
  // At a penalty he has to guess.
  const guess = penalty && sim.random.next() < 0.5 ? -1 : 1;
  const push =
    (guess * Math.min((gap * 1.3) / (seconds + 0.01), tuning.diveSpeed * (1 + keeper.keepSkill * 0.3))) / gap;
  keeper.vx = dx * push;
  keeper.vy = dy * push;
  keeper.downUntil = time + 1.1;
  setPose(sim, keeper, 'dive', 1.1);
}
