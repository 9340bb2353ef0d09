import { trackOf, type Piece } from '../engine/track.js';
import type { FroggerDefinition } from '../engine/types.js';

/** Pieces this close, in cells, hold a frog between them. */
const TOUCHING_CELLS = 1e-6;
/** However little of a piece is safe, this part of it is drawn. */
const MIN_DRAWN_PART = 0.2;

/** The cells left undrawn at each end of a piece. */
type Trim = readonly [left: number, right: number];

/**
 * Where the rules want the frog's whole footprint on a piece, its centre must stay a radius from each end. A player
 * judges by the centre, so the piece is drawn that much shorter.
 */
export function trimOf(course: FroggerDefinition, piece: Piece): Trim {
  const { lane, item, row, rideable, jaws, mouthFrom, mouthTo } = piece;
  if (!rideable || course.options.rules.support === 'centre' || course.rows[row].kind !== 'river') return [0, 0];
  const meets = (a: number, b: number) => {
    const apart = Math.abs(a - b) % lane.loop;
    return Math.min(apart, lane.loop - apart) < TOUCHING_CELLS;
  };
  const others = trackOf(course).rows[row].filter((other) => other.lane === lane && other !== piece && other.rideable);
  // An end that always bites is drawn whole, as a frog there never reaches the water.
  const bites = mouthTo > mouthFrom && !jaws;
  const keepsLeft =
    (bites && mouthFrom === 0) || others.some((other) => meets(other.item.x + other.item.length, item.x));
  const keepsRight = (bites && mouthFrom > 0) || others.some((other) => meets(other.item.x, item.x + item.length));
  const trim = Math.min(course.radius, (item.length * (1 - MIN_DRAWN_PART)) / 2);
  return [keepsLeft ? 0 : trim, keepsRight ? 0 : trim];
}
