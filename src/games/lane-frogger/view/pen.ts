// The shell's painting helpers, bound to the canvas being drawn, so that the art reads as a list of shapes.
import type { Colors } from '../../../shell/canvas/GameCanvas.js';
import * as paint from '../../../shell/canvas/paint.js';
import type { ColorName } from './palette.js';

/** All art is drawn on a grid of this many units to a cell. */
export const CELL = 40;

/** Drawings that are kept, by key, and how many pixels they have to a unit. */
export interface Sprites {
  kept: Map<string, HTMLCanvasElement>;
  density: number;
}

export let ctx: CanvasRenderingContext2D;
export let colors: Colors<ColorName>;
let sprites: Sprites;

/**
 * Binds the pen while `draw` runs. Drawing is synchronous, so every game on a page can share it. A pen that stayed
 * bound would keep the last canvas, and so its element, in memory.
 */
export function withPen(
  context: CanvasRenderingContext2D,
  palette: Colors<ColorName>,
  store: Sprites,
  draw: () => void,
): void {
  const before = [ctx, colors, sprites] as const;
  [ctx, colors, sprites] = [context, palette, store];
  draw();
  [ctx, colors, sprites] = before;
}

/** Browsers refuse very wide canvases. */
const MOST_PIXELS = 4096;
/** Half of a sprite's height. */
const RISE = 24;

/**
 * Draws at `x` whatever `draw` drew the first time for this key, out to `reach` on either side. Drawing some fifty
 * things afresh would take most of a frame's script time.
 */
export function stamp(key: string, reach: number, draw: () => void, x = 0, scale = 1): void {
  const main = ctx;
  const { kept, density } = sprites;
  let canvas = kept.get(key);
  if (!canvas) {
    kept.set(key, (canvas = document.createElement('canvas')));
    const width = (canvas.width = Math.min(Math.ceil(reach * 2 * density), MOST_PIXELS));
    const height = (canvas.height = Math.ceil(RISE * 2 * density));
    ctx = canvas.getContext('2d')!;
    ctx.setTransform(width / reach / 2, 0, 0, height / RISE / 2, width / 2, height / 2);
    draw();
    ctx = main;
  }
  main.drawImage(canvas, x - reach * scale, -RISE * scale, reach * scale * 2, RISE * scale * 2);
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
