// Kicks from the penalty mark, all at the right-hand goal.
import { endShot, record } from '../match/events.js';
import { placeAt, runTo } from '../match/geometry.js';
import { stopPlay } from '../match/possession.js';
import type { Match, Play, Player, Side } from '../match/state.js';
import { isQuick } from '../readings.js';
import { crossing, hitWoodwork } from './lines.js';
import { BOX_SIDE_M, GOAL_LINE_M, isOut, PENALTY_SPOT_M } from './pitch.js';
import { handOver } from './restarts.js';

/** Each side's kicks before sudden death. */
const KICKS = 5;
/** A kick that has not gone in after this long has failed. */
const KICK_S = 2;
/** The time between the end of one kick and the next. */
const PAUSE_S = 6;
const QUICK_PAUSE_S = 1.5;
const RUN_UP_M = 0.5;
/** The others wait in two rows on halfway, this far apart. */
const SHOULDER_M = 0.9;

/** The best shooters go first, and the keeper last. Nobody kicks twice before all have. */
function nextTaker({ squad, keeper }: Side, taken: number): Player {
  const order = squad.slice(1).sort((a, b) => b.shooting - a.shooting || b.depth - a.depth);
  return [...order, keeper][taken % squad.length];
}

function setUpKick(match: Match, side: Side, taken: number): void {
  const taker = nextTaker(side, taken);
  stopPlay(match, 'penalty', side, 0);
  side.dir = 1;
  side.rival.dir = -1;
  for (const { squad, keeper, id } of match.sides) {
    const flank = id === 'home' ? -1 : 1;
    squad.forEach((player, i) => placeAt(player, 0, flank * i * SHOULDER_M));
    placeAt(keeper, GOAL_LINE_M, BOX_SIDE_M);
  }
  placeAt(side.rival.keeper, GOAL_LINE_M, 0);
  placeAt(taker, PENALTY_SPOT_M - RUN_UP_M, 0);
  for (const player of match.players) {
    runTo(player, player.x, player.y, 0);
    player.fx = 1;
    player.fy = player.downUntil = player.busyUntil = 0;
  }
  match.spot.x = PENALTY_SPOT_M;
  match.spot.y = 0;
  match.routine = 'shot';
  match.toucher = taker;
  handOver(match);
}

/** Whether one side has more than the other can still reach. */
function isDecided(home: readonly boolean[], away: readonly boolean[]): boolean {
  const rounds = Math.max(KICKS, home.length);
  const scored = (kicks: readonly boolean[]) => kicks.filter(Boolean).length;
  const most = (kicks: readonly boolean[]) => scored(kicks) + rounds - kicks.length;
  return scored(home) > most(away) || scored(away) > most(home);
}

/** Sets up the next kick, the first included, or ends the match. */
export function nextKick(match: Match): void {
  const { home, away } = (match.shootOut ??= { home: [], away: [] });
  if (isDecided(home, away)) {
    stopPlay(match, 'full-time', match.attack, 0);
    record(match, 'full-time');
  } else if (home.length > away.length) setUpKick(match, match.sides[1], away.length);
  else setUpKick(match, match.sides[0], home.length);
}

/** Follows a kick until it is in, out, held or spent. There are no rebounds. */
export function judgeKick(match: Match): void {
  const { ball, shootOut, events } = match;
  if (!shootOut) return;
  const met = isOut(ball) ? crossing(match) : null;
  if (met === 'woodwork') hitWoodwork(match);
  if (met === 'goal') endShot(match, 'goal');
  if (!met && match.shot && match.time < match.phaseAt + KICK_S) return;
  endShot(match);
  const side = match.sides[shootOut.home.length > shootOut.away.length ? 1 : 0];
  const scored = events[events.length - 1].outcome === 'goal';
  match.shootOut = { ...shootOut, [side.id]: [...shootOut[side.id], scored] };
  stopPlay(match, 'penalty', side, isQuick(match) ? QUICK_PAUSE_S : PAUSE_S);
}

export const penalties: Play['shootOut'] = { nextKick, judgeKick };
