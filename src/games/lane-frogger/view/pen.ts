// The shell's painting helpers, bound to the canvas being drawn, so that the art reads as a list of shapes.
import type { Colors } from '../../../shell/GameCanvas.js';
import * as paint from '../../../shell/paint.js';
import type { ColorName } from './palette.js';

/** All art is drawn on a grid of this many units to a cell. */
export const CELL = 40;

export let ctx: CanvasRenderingContext2D;
export let colors: Colors<ColorName>;

/** Drawing is synchronous, so every game on a page can share one pen. */
export function takePen(context: CanvasRenderingContext2D, palette = colors): void {
  ctx = context;
  colors = palette;
}

const bound =
  <Args extends unknown[]>(helper: (context: CanvasRenderingContext2D, ...args: Args) => void) =>
  (...args: Args) =>
    helper(ctx, ...args);

export const shape = bound(paint.shape);
export const oval = bound(paint.oval);
export const box = bound(paint.box);
export const line = bound(paint.line);
export const at = bound(paint.at);

/** Draws one side of a thing seen from above, and then its other side. */
export function mirrored(side: (sign: number) => void): void {
  for (const sign of [1, -1]) {
    side(sign);
    ctx.scale(1, -1);
  }
}

export function times(count: number, draw: (index: number) => void): void {
  for (let i = 0; i < count; i++) draw(i);
}
