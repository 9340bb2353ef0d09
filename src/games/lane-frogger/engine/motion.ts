// How the frog moves and what stops it. Play and the planner both go through these functions, tick by tick.
import { lerp } from '../../../core/math.js';
import type { Direction } from '../../../core/types.js';
import type { FroggerCause } from './boardTypes.js';
import { crocBay } from './bonuses.js';
import { phaseOf, speedOf, type Lane } from './lanes.js';
import { leftOf, rowOf, type Track } from './track.js';
import type { Frog, FroggerDefinition, FroggerState, FrogHop } from './types.js';

export const TICK_MS = 10;
export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];
/** Absorbs rounding, so that a frog exactly on a line stays on the safe side of it. */
const EPSILON = 1e-7;

/** A death, and the kind of piece behind it. */
export type Death = readonly [cause: FroggerCause, kind?: string];

function cellsAcross(direction: Direction): number {
  if (direction === 'right') return 1;
  return direction === 'left' ? -1 : 0;
}

function rowsUp(direction: Direction): number {
  if (direction === 'up') return 1;
  return direction === 'down' ? -1 : 0;
}

/** The hop that a standing frog would make, or nothing if an edge forbids it. */
export function hopFrom(course: FroggerDefinition, { x, row, ride }: Frog, direction: Direction): FrogHop | undefined {
  const across = cellsAcross(direction);
  const toRow = row + rowsUp(direction);
  const target = rowOf(course, toRow);
  if (!target) return undefined;
  // A verge of an endless road centres the frog in a cell, which leaves only so many ways into the next stretch.
  const toX = (course.endless && target.kind === 'safe' ? Math.floor(x) + 0.5 : x) + across;
  const roomToEdge = across > 0 ? course.field.width - toX : toX;
  if (across !== 0 && target.edges === 'block' && roomToEdge < course.radius - EPSILON) return undefined;
  const carry = course.options.rules.hopCarry ? ride : 0;
  return { fromX: x, fromRow: row, toX, toRow, elapsed: 0, direction, carry, drift: 0 };
}

/** Tests the frog against the row that it is nearest to, and gives a standing frog the speed of its footing. */
function collide({ course, rows, first }: Track, frog: Frog, time: number, ms: number): Death | undefined {
  const { radius } = course;
  const { rules } = course.options;
  const { x } = frog;
  const row = Math.round(frog.row) - first;
  const reach = radius - EPSILON;
  // The frog needs a footing for this far on each side of its centre.
  const foot = rules.support === 'centre' ? 2 * EPSILON : radius;
  let footing: Lane | undefined;
  let lane: Lane | undefined;
  let overDiver = false;
  // How much of that is held by the pieces of `lane` so far.
  let held = 0;
  for (const piece of rows[row]) {
    const { item, mouthFrom, mouthTo } = piece;
    // From here on, places are measured from the frog's centre.
    const left = leftOf(piece, course, time) - x;
    const right = left + item.length;
    if (left >= reach || right <= -reach) continue;
    const phase = phaseOf(item, time);
    const underfoot = Math.max(0, Math.min(right, foot) - Math.max(left, -foot));
    if (!piece.jaws && (phase === 'submerged' || phase === 'rising')) {
      if (piece.rideable && underfoot > 0) overDiver = true;
    } else if (piece.role === 'vehicle') {
      const inset = rules.vehicleInset;
      if (item.length > 2 * inset && left + inset < reach && right - inset > -reach) return ['vehicle', item.kind];
    } else {
      const biting = mouthTo > mouthFrom && (!piece.jaws || phase === 'submerged');
      if (biting && left + mouthFrom < reach && left + mouthTo > -reach) return ['bite', item.kind];
      if (!piece.rideable) return ['hazard', item.kind];
      // Pieces of one lane that touch each other hold the frog between them.
      held = (piece.lane === lane ? held : 0) + underfoot;
      lane = piece.lane;
      if (held > 2 * foot - 3 * EPSILON) footing = lane;
    }
  }
  if (frog.hop || row === rows.length - 1) return undefined;
  if (Math.min(x, course.field.width - x) < reach - rules.drift) return ['drift'];
  if (course.rows[row].kind !== 'river') return undefined;
  frog.ride = footing ? speedOf(footing, time, ms) : 0;
  if (!footing) return [overDiver ? 'dive' : 'water'];
  if (!footing.holds) return undefined;
  frog.stood = (frog.stood ?? 0) + ms;
  return frog.stood > footing.holds ? ['crack'] : undefined;
}

/** Moves the frog, in place, through the tick that ends at `time`. Only an estimate may take longer ticks. */
export function moveFrog(track: Track, frog: Frog, time: number, ms = TICK_MS): Death | undefined {
  const { hop } = frog;
  if (hop) {
    if (frog.stood) frog.stood = 0;
    hop.elapsed = Math.min(hop.elapsed + ms, track.course.hopMs);
    const part = hop.elapsed / track.course.hopMs;
    hop.drift = (hop.carry * hop.elapsed) / 1000;
    frog.x = (part < 1 ? lerp(hop.fromX, hop.toX, part) : hop.toX) + hop.drift;
    frog.row = lerp(hop.fromRow, hop.toRow, part);
    if (part >= 1) frog.hop = null;
  } else {
    frog.x += (frog.ride * ms) / 1000;
  }
  return collide(track, frog, time, ms);
}

/** The bay that a frog landing on the top row at `x` fills, or what goes wrong. */
export function enterBay(view: Pick<FroggerState, 'course' | 'time' | 'homes'>, x: number): number | Death {
  const { course } = view;
  const distances = course.homes.map((centre) => Math.abs(centre - x));
  const bay = distances.indexOf(Math.min(...distances));
  if (distances[bay] > course.options.rules.bayTolerance + EPSILON) return ['miss'];
  if (view.homes[bay]) return ['occupied'];
  return bay === crocBay(view) ? ['threat', course.homeCroc!.kind] : bay;
}
