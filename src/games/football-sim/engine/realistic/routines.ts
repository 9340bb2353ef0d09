// Set pieces: which routine a side chooses, who takes it, and how the computer plays it.
import { lerp } from '../../../../core/math.js';
import { bestOf, nearest, ramp } from '../match/geometry.js';
import { chance } from '../match/luck.js';
import type { Match, Player, Routine, Side } from '../match/state.js';
import { pass } from './kicks.js';
import { bestPass } from './passOptions.js';
import { BOX_EDGE_M, BOX_SIDE_M, FINAL_THIRD_M, GOAL_AREA_EDGE_M, inBox, rangeOf } from './pitch.js';
import { shootForCorner } from './shots.js';

const SHORT_CORNER_ODDS = 0.13;
/** A central free kick is always a shot within the first range, and never beyond the second. */
const SURE_SHOT_M = 21;
const NO_SHOT_M = 33;
/** Any other is always crossed within the first range, and never beyond the second. */
const SURE_CROSS_M = 36;
const NO_CROSS_M = 58;
/** The odds of kicking long from a side's own end, for the most patient and the most direct, and against full pressing. */
const PATIENT_LONG_ODDS = 0.1;
const DIRECT_LONG_ODDS = 0.75;
const PRESSED_LONG_ODDS = 0.2;
/** The keeper goes long after all if no short pass is worth this much. */
const LEAST_SHORT_GOALS = 0.004;

/** A cross is meant for a centre-back at these odds, and aimed this far ahead of him from a free kick and a corner. */
const TALL_TARGET_ODDS = 0.2;
const CROSS_AHEAD_M = 6;
const CORNER_AHEAD_M = 1.5;
/** A long kick is aimed this far short of its target, who comes to meet it. */
const DROP_SHORT_M = 3;

export function chooseRoutine(match: Match, side: Side): Routine {
  const { phase, spot } = match;
  const range = rangeOf(side, spot);
  if (phase === 'penalty') return 'shot';
  if (phase === 'corner') return 'cross';
  if (phase !== 'free-kick' && phase !== 'goal-kick') return 'short';
  const mayShoot = !match.indirect && Math.abs(spot.y) < BOX_SIDE_M && spot.x * side.dir < BOX_EDGE_M;
  if (mayShoot && chance(match, ramp(range, NO_SHOT_M, SURE_SHOT_M))) return 'shot';
  if (chance(match, ramp(range, NO_CROSS_M, SURE_CROSS_M))) return 'cross';
  if (spot.x * side.dir > -FINAL_THIRD_M || side.human) return 'short';
  const longOdds = lerp(PATIENT_LONG_ODDS, DIRECT_LONG_ODDS, side.plan.directness);
  return chance(match, longOdds + side.rival.plan.pressing * PRESSED_LONG_ODDS) ? 'long' : 'short';
}

/** Full-backs take throw-ins, the keeper what is near his goal, and specialists what is near the other. */
export function chooseTaker({ phase, spot, routine }: Match, side: Side): Player {
  const outfield = side.squad.slice(1);
  const nearness = (player: Player) => -Math.abs(player.x - spot.x) - Math.abs(player.y - spot.y);
  if (phase === 'kick-off') return bestOf(outfield, ({ depth, lane }) => depth - Math.abs(lane));
  if (routine === 'shot')
    return bestOf(outfield, ({ shooting, depth, lane }) => shooting + (depth - Math.abs(lane)) / 100);
  if (phase !== 'throw-in' && (routine === 'long' || inBox(side, spot))) return side.keeper;
  const suited = outfield.filter(({ job, lane }) =>
    phase === 'throw-in'
      ? job === 'fullBack' && lane * side.dir * spot.y > 0
      : routine === 'cross' && (job === 'winger' || job === 'midfielder'),
  );
  return bestOf(suited.length ? suited : outfield, nearness);
}

function crossIntoBox(match: Match, taker: Player): void {
  const { side } = taker;
  const inTheBox = side.squad.filter((mate) => mate !== taker && mate.x * side.dir > BOX_EDGE_M - CROSS_AHEAD_M);
  const tall = inTheBox.filter(({ job }) => job === 'centreBack');
  const targets = tall.length && chance(match, TALL_TARGET_ODDS) ? tall : inTheBox;
  const receiver = targets.length ? match.random.pick(targets) : nearest(side, side.dir * BOX_EDGE_M, 0, taker);
  const ahead = match.phase === 'corner' ? CORNER_AHEAD_M : CROSS_AHEAD_M;
  const x = side.dir * Math.min(receiver.x * side.dir + ahead, GOAL_AREA_EDGE_M);
  pass(match, taker, { receiver, x, y: receiver.y, delivery: 'cross' });
}

function kickLong(match: Match, taker: Player): void {
  const { dir, squad } = taker.side;
  const front = bestOf(squad, ({ depth }) => depth).depth;
  const receiver = match.random.pick(squad.filter((mate) => mate !== taker && mate.depth >= front / 2));
  pass(match, taker, { receiver, x: receiver.x - dir * DROP_SHORT_M, y: receiver.y, delivery: 'loft' });
}

/** The computer takes the restart that is due. */
export function takeRestart(match: Match, taker: Player): void {
  const { routine, phase } = match;
  if (routine === 'shot') return shootForCorner(match, taker);
  if (routine === 'long') return kickLong(match, taker);
  if (routine === 'cross' && !chance(match, SHORT_CORNER_ODDS)) return crossIntoBox(match, taker);
  const isKeeper = taker === taker.side.keeper;
  const option = routine === 'cross' ? null : bestPass(match, taker, isKeeper ? LEAST_SHORT_GOALS : -Infinity);
  if (option) return pass(match, taker, option);
  if (isKeeper) return kickLong(match, taker);
  const receiver = nearest(taker.side, taker.x, taker.y, taker);
  pass(match, taker, { receiver, x: receiver.x, y: receiver.y, delivery: phase === 'throw-in' ? 'loft' : 'feet' });
}
