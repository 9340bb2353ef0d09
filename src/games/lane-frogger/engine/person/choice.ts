// How the model of a person picks its next hop. It waits for a wide opening, settles for a narrower one as it grows
// impatient, and takes the best there is when it cannot stay. It looks two hops ahead, and so can be cornered.
import type { Direction } from '../../../../core/types.js';
import { rowOf } from '../track.js';
import { MOMENT_MS, type Foresight, type Landing } from './Foresight.js';

/** From seeing where the frog has landed to the next press. */
export const REACTION_MS = 250;

// The rest is in moments.
const REACTION = Math.round(REACTION_MS / MOMENT_MS);
/** How far ahead it looks for an opening. */
const HORIZON = 22;
/** A place is restful if the frog could stay this long. */
const REST = 12;
/** The least stay from which it would hop straight on. */
const TOUCH = REACTION + 2;
/** The width of an opening that needs no care, of one that it is happy with, and the least that it takes unless it must. */
const WIDE = 7;
const FAIR = 5;
const NARROW = 3;
/** It goes up to this many cells along its row to meet an opening. */
const DETOUR_CELLS = 3;
/** It asks for one moment less for each so many milliseconds that it has waited. */
const PATIENCE_MS = 700;
/** It steps aside when it is further than this, in cells, from where it would like to be. */
const NEAR_CELLS = 0.55;
/** On a current it keeps this many seconds upstream of a bay. */
const UPSTREAM_SECONDS = 0.8;
/** It starts to line up with a bay this many rows below it. */
const AIMING_ROWS = 4;

export interface Choice {
  direction: Direction;
  /** When it means to press, from the start of the foresight. */
  afterMs: number;
}

interface Opening {
  direction: Direction;
  first: number;
  width: number;
}

type Test = (sight: Foresight, landing: Landing) => boolean;

const survives: Test = (sight, landing) => landing.frog.row === sight.goal.row || sight.from(landing).lasts(TOUCH);

const isRestful: Test = (sight, landing) => landing.frog.row === sight.goal.row || sight.from(landing).lasts(REST);

const canLinger: Test = (sight, landing) => {
  const next = sight.from(landing);
  return next.lasts(HORIZON) || (next.lasts(REST) && (next.end === 'crack' || next.end === 'drift'));
};

/** Somewhere to stay for as long as it can see, or a stepping stone to a place that is restful. */
const leadsOn: Test = (sight, landing) => {
  if (landing.frog.row === sight.goal.row) return true;
  const next = sight.from(landing);
  if (next.lasts(HORIZON) || (next.end === 'crack' && next.lasts(REST))) return true;
  return openingOf(next, 'up', isRestful, FAIR, HORIZON, FAIR).width >= FAIR;
};

/** The first opening that is `enough` wide, or else the widest. It is followed until it is `ample`. */
function openingOf(
  sight: Foresight,
  direction: Direction,
  test: Test,
  enough: number,
  horizon = HORIZON,
  ample = WIDE,
): Opening {
  let best = { direction, first: 0, width: 0 };
  let width = 0;
  for (let moment = 1; (moment <= horizon || width > 0) && sight.lasts(moment); moment++) {
    const landing = sight.hop(moment, direction);
    width = landing && test(sight, landing) ? width + 1 : 0;
    // It cannot aim earlier than it can react, so an opening that closes soon after that is a narrow one.
    const usable = Math.min(width, 2 * (moment - REACTION) + 1);
    if (usable > best.width) best = { direction, first: moment - usable + 1, width: usable };
    if (best.width >= enough && (width === 0 || usable >= ample)) break;
  }
  return best;
}

/** It aims at the middle of an opening. */
const aimAt = ({ direction, first, width }: Opening): Choice => ({
  direction,
  afterMs: Math.max(REACTION_MS, (first + (width - 1) / 2) * MOMENT_MS),
});

/** The speed of the current on a row. A tide takes a frog nowhere in the end. */
function currentOn({ track }: Foresight, row: number): number {
  const lane = track.rows[row - track.first].at(0)?.lane;
  return lane && !lane.tide && rowOf(track.course, row).kind === 'river' ? lane.speed : 0;
}

/** Where along its row it would like to be: at a crossing, upstream of the nearest free bay, or else in the middle. */
function wishOf(sight: Foresight): { x: number; matters: boolean } {
  const { track, goal } = sight;
  const { x, row } = sight.frog;
  const lights = track.rows[row + 1 - track.first].at(0)?.lane.lights;
  if (lights) return { x: lights.crossing, matters: true };
  if (!goal.columns.length || goal.row - row > AIMING_ROWS) return { x: track.course.field.width / 2, matters: false };
  const lead = currentOn(sight, goal.row - 1) * UPSTREAM_SECONDS;
  const spots = goal.columns.map((bay) => Math.max(1, Math.min(track.course.field.width - 1, bay - lead)));
  const nearest = spots.reduce((a, b) => (Math.abs(b - x) < Math.abs(a - x) ? b : a));
  const isSafe = rowOf(track.course, row).kind === 'safe';
  return { x: nearest, matters: isSafe || (goal.row - row === 2 && (x - nearest) * lead > 0) };
}

/** Nobody boards the last river just below the last free bay. */
const headsForBay: Test = (sight, { frog }) => {
  const { row, columns } = sight.goal;
  const current = frog.row === row - 1 && columns.length ? currentOn(sight, frog.row) : 0;
  return !current || columns.some((bay) => (bay - frog.x) * Math.sign(current) > -NEAR_CELLS);
};

const isGoodWayUp: Test = (sight, landing) => headsForBay(sight, landing) && leadsOn(sight, landing);

/** Whether a few steps to one side would bring it to an opening. */
function opensFurtherAlong(sight: Foresight, way: Direction, enough: number): boolean {
  let there = sight;
  for (let step = 0; step < DETOUR_CELLS; step++) {
    const landing = there.hop(REACTION, way);
    if (!landing) return false;
    there = there.from(landing);
    if (openingOf(there, 'up', isGoodWayUp, enough, REST).width >= enough) return true;
  }
  return false;
}

/** The next hop, or nothing to wait and look again. `waitedMs` is the time since it last came a row further. */
export function choose(sight: Foresight, waitedMs: number): Choice | undefined {
  const enough = Math.max(NARROW, FAIR - Math.floor(waitedMs / PATIENCE_MS));
  const wish = wishOf(sight);
  const away = wish.x - sight.frog.x;
  const [towards, back]: Direction[] = away > 0 ? ['right', 'left'] : ['left', 'right'];
  const isAway = Math.abs(away) > NEAR_CELLS;
  const step = (way: Direction) => openingOf(sight, way, canLinger, FAIR, REACTION);

  const early = isAway && wish.matters ? step(towards) : undefined;
  if (early && early.width >= FAIR) return aimAt(early);
  const up = openingOf(sight, 'up', isGoodWayUp, enough);
  if (up.width >= enough) return aimAt(up);
  const canStay = sight.lasts(HORIZON);
  for (const way of wish.matters ? [] : [towards, back]) {
    const aside = step(way);
    const isWayBack = way === towards && sight.end === 'drift';
    if (aside.width >= FAIR && (isWayBack || opensFurtherAlong(sight, way, enough))) return aimAt(aside);
  }
  if (canStay) return undefined;

  const ways: Direction[] = [towards, 'down', back];
  const widest = (openings: Opening[]) => openings.reduce((a, b) => (b.width > a.width ? b : a));
  const retreat = widest([up, ...ways.map((way) => openingOf(sight, way, isRestful, WIDE))]);
  if (retreat.width >= NARROW) return aimAt(retreat);
  const escape = widest(['up' as const, ...ways].map((way) => openingOf(sight, way, survives, WIDE)));
  return escape.width ? aimAt(escape) : undefined;
}
