// Sets a match to the moment at which its scenario begins.
import { makePlannedChanges } from '../manager/computer.js';
import { signOf } from '../match/geometry.js';
import { anyBetween } from '../match/luck.js';
import type { Match, Side } from '../match/state.js';
import type { Parts } from '../parts.js';
import { halfEnd, isQuick, LAST_HALF, scoringSide, sideOf } from '../readings.js';
import { book } from '../realistic/cards.js';
import { CORNER_X_M, CORNER_Y_M } from '../realistic/lines.js';
import { PENALTY_SPOT_M } from '../realistic/pitch.js';
import { restartAtOnce } from '../realistic/restarts.js';
import type { Role, Scenario } from '../types.js';
import { drawScenario } from './draw.js';
import { readScenario } from './read.js';

/** What is left of a played match takes this long, whatever the clock says. Its added minute is part of that. */
const PLAYED_S = 115;
const ADDED_S = 60;

/** The stamina that each role has lost after 90 minutes of a simulated match, give or take a share. */
const SPENT_STAMINA: Record<Role, number> = { goalkeeper: 0.05, defender: 0.28, midfielder: 0.34, forward: 0.32 };
const SPENT_SPREAD_SHARE = 0.25;
const FULL_MATCH_S = 90 * 60;

/** The referee has this much to add on for each second of the half so far. */
const LOST_SHARE = 0.07;
/** A person's side has made no more changes than this, so that there are some left to make. */
const MOST_CHANGES_MADE = 2;

const FREE_KICK_X_M = 32;
const FREE_KICK_Y_M = 6;

function setClock(match: Match, minute: number): void {
  const length = match.definition.minutes * 60;
  match.clock = minute * 60;
  if (match.clock >= halfEnd(match)) {
    match.half = LAST_HALF;
    for (const side of match.sides) side.dir *= -1;
  }
  match.lostTime = (match.clock % (length / 2)) * LOST_SHARE;
  if (isQuick(match)) match.clockRate = Math.max(1, (length + ADDED_S - match.clock) / PLAYED_S);
}

function tire(match: Match): void {
  for (const player of match.players) {
    const spread = anyBetween(match, 1 - SPENT_SPREAD_SHARE, 1 + SPENT_SPREAD_SHARE);
    player.stamina -= SPENT_STAMINA[player.role] * spread * (match.clock / FULL_MATCH_S);
  }
}

function restart(match: Match, side: Side, setPiece: Scenario['setPiece']): void {
  const flank = signOf(anyBetween(match, -1, 1));
  if (setPiece === 'corner') restartAtOnce(match, setPiece, side, side.dir * CORNER_X_M, flank * CORNER_Y_M);
  else if (setPiece === 'penalty') restartAtOnce(match, setPiece, side, side.dir * PENALTY_SPOT_M, 0);
  else if (setPiece) restartAtOnce(match, setPiece, side, side.dir * FREE_KICK_X_M, flank * FREE_KICK_Y_M);
  else restartAtOnce(match, 'kick-off', side, 0, 0);
}

function stage(match: Match, { minute, score, goal, redCard, setPiece }: Scenario): void {
  setClock(match, minute);
  tire(match);
  for (const side of match.sides) side.goals = score[side.id];
  for (const side of match.sides) makePlannedChanges(match, side, side.managed ? MOST_CHANGES_MADE : Infinity);
  // All that happened earlier, at minutes that nobody knows.
  match.events = [];
  if (redCard) {
    const { squad } = sideOf(match, redCard);
    book(match, match.random.pick(squad.filter((player) => player.job !== 'keeper')), 'red');
  }
  const own = scoringSide(match);
  restart(match, goal === 'hold' ? own.rival : own, setPiece);
}

export const scenarios: Parts['scenarios'] = { read: readScenario, draw: drawScenario, stage };
