import { clamp } from '../../../core/math.js';
import type { Frame } from './GameCanvas.js';

type Ctx = CanvasRenderingContext2D;

/** A full turn, in radians. */
export const TURN = Math.PI * 2;

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  let path = paths.get(data);
  if (!path) {
    path = new Path2D(data);
    paths.set(data, path);
  }
  return path;
}

/** Fills or, given a line width, strokes `path`, or else the context's current path. */
function finishShape(ctx: Ctx, color: string | CanvasGradient, lineWidth?: number, path?: Path2D): void {
  if (lineWidth) {
    ctx.strokeStyle = color;
    ctx.lineWidth = lineWidth;
    ctx.lineCap = 'round';
    ctx.lineJoin = 'round';
    if (path) ctx.stroke(path);
    else ctx.stroke();
  } else {
    ctx.fillStyle = color;
    if (path) ctx.fill(path);
    else ctx.fill();
  }
}

/** Fills SVG path data or, given a line width, strokes it. Paths are cached, so the data must be a constant. */
export const shape = (ctx: Ctx, color: string | CanvasGradient, data: string, lineWidth?: number): void =>
  finishShape(ctx, color, lineWidth, pathOf(data));

export function oval(
  ctx: Ctx,
  color: string | CanvasGradient,
  x: number,
  y: number,
  rx: number,
  ry = rx,
  lineWidth?: number,
): void {
  ctx.beginPath();
  ctx.ellipse(x, y, Math.abs(rx), Math.abs(ry), 0, 0, TURN);
  finishShape(ctx, color, lineWidth);
}

export function box(
  ctx: Ctx,
  color: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
  lineWidth?: number,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  finishShape(ctx, color, lineWidth);
}

/** A line through x, y pairs. */
export function line(ctx: Ctx, color: string | CanvasGradient, lineWidth: number, ...points: number[]): void {
  ctx.beginPath();
  for (let i = 0; i < points.length; i += 2) ctx.lineTo(points[i], points[i + 1]);
  finishShape(ctx, color, lineWidth);
}

/** Draws with the origin moved to x, y, and leaves the context as it was. */
export function at(ctx: Ctx, x: number, y: number, draw: () => void, scale = 1, angle = 0, alpha = 1): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.scale(scale, scale);
  ctx.globalAlpha *= clamp(alpha, 0, 1);
  draw();
  ctx.restore();
}

/** Centred bold text with an outline, legible on any ground. Call it where a unit is about a pixel. */
export function label(
  ctx: Ctx,
  text: string,
  x: number,
  y: number,
  size: number,
  font: string,
  color: string,
  outline: string,
): void {
  ctx.font = `700 ${size}px ${font}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.lineJoin = 'round';
  ctx.lineWidth = size / 4;
  ctx.strokeStyle = outline;
  ctx.strokeText(text, x, y);
  ctx.fillStyle = color;
  ctx.fillText(text, x, y);
}

export const easeOut = (part: number): number => 1 - (1 - clamp(part, 0, 1)) ** 3;

/** A fixed number from 0 to 1 for each integer, for scenery that never flickers. The constants are arbitrary. */
export const scatter = (n: number): number => Math.abs(Math.sin(n * 127.1 + 3.7) * 43758.5) % 1;

/** Keeps what `draw` paints, such as a background, until `key` changes. */
export class Layer {
  #canvas?: HTMLCanvasElement;
  #key?: string;

  paint(
    frame: Pick<Frame<never>, 'ctx' | 'width' | 'height' | 'revision' | 'createCanvas'>,
    key: unknown,
    draw: (ctx: Ctx) => void,
  ): void {
    const { ctx, width, height } = frame;
    this.#canvas ??= frame.createCanvas();
    const canvas = this.#canvas;
    const fullKey = `${frame.revision} ${key}`;
    if (this.#key !== fullKey) {
      this.#key = fullKey;
      canvas.width = ctx.canvas.width;
      canvas.height = ctx.canvas.height;
      const own = canvas.getContext('2d')!;
      own.scale(canvas.width / width, canvas.height / height);
      draw(own);
    }
    ctx.drawImage(canvas, 0, 0, width, height);
  }
}
