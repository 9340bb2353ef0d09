import type { Frame } from '../../../shell/index.js';
import type { FroggerState } from '../engine/types.js';
import type { Effects } from './Effects.js';
import type { LookOf } from './looks.js';
import type { ColorName } from './palette.js';
import { CELL, type Pen, type Transform } from './pen.js';

/** The part of the art that may be fetched late. */
export interface Art {
  lookOf: LookOf;
  jaws(pen: Pen, half: number, mouth: number, gape: number): void;
  drawDeath?(scene: Scene, effects: Effects): void;
  drawPopups?(scene: Scene, effects: Effects): void;
  drawRival?(scene: Scene): void;
  drawArrow?(scene: Scene): void;
}

/** What one frame shows, and what it is drawn with. The pen's origin is the top left of the board. */
export interface Scene extends Art {
  frame: Frame<ColorName>;
  pen: Pen;
  state: FroggerState;
  /** The game time to draw, which may be a little after the state's last tick. */
  time: number;
  /** The clock that decoration follows. It stays at 0 under reduced motion. */
  seconds: number;
  /** The row whose lower edge is at the origin, and the lowest row in view. They are fractional under a camera. */
  top: number;
  bottom: number;
}

/** How far down the middle of a row is. */
export const middleOf = ({ top }: Scene, row: number): number => (top - row - 0.5) * CELL;

/** Draws with the origin `x` cells along the middle of a row. */
export function drawAt(scene: Scene, x: number, row: number, draw: () => void, transform?: Transform): void {
  scene.pen.at(x * CELL, middleOf(scene, row), draw, transform);
}

export const inView = ({ top, bottom }: Scene, row: number): boolean => row < top && row + 1 > bottom;

/** Beside the state: game time that has passed but is not yet in it, and all else that is shown. */
export interface Extras {
  ahead: number;
  effects: Effects;
  rival?: FroggerState;
}
