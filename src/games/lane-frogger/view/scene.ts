import type { Frame } from '../../../shell/index.js';
import type { FroggerState } from '../engine/types.js';
import type { ColorName } from './palette.js';
import { CELL, type Pen, type Transform } from './pen.js';

/** What one frame shows, and what it is drawn with. The pen's origin is the top left of the board. */
export interface Scene {
  frame: Frame<ColorName>;
  pen: Pen;
  state: FroggerState;
  /** The game time to draw, which may be a little after the state's last tick. */
  time: number;
  /** The clock that decoration follows. It stays at 0 under reduced motion. */
  seconds: number;
}

/** Draws with the origin `x` cells along the middle of a row. */
export function drawAt({ pen, state }: Scene, x: number, row: number, draw: () => void, transform?: Transform): void {
  const height = state.course.rows.length * CELL;
  pen.at(x * CELL, height - (row + 0.5) * CELL, draw, transform);
}
