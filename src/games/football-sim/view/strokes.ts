import { line, type Frame } from '../../../shell/index.js';
import type { Camera } from './Camera.js';
import type { Place } from './markings.js';
import type { ColorName } from './palette.js';

/** Strokes many lines of x, y points at once: setting the pen and stroking cost far more than the points do. */
export function strokes(ctx: CanvasRenderingContext2D, color: string, width: number, lines: number[][][]): void {
  ctx.beginPath();
  for (const points of lines) {
    ctx.moveTo(points[0][0], points[0][1]);
    for (let i = 1; i < points.length; i++) ctx.lineTo(points[i][0], points[i][1]);
  }
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** A line through places on the pitch or, without a width, the area inside them. */
export function trace({ ctx }: Frame<ColorName>, camera: Camera, color: string, width: number, places: Place[]): void {
  line(ctx, color, width, ...places.flatMap((place) => camera.project(...place)));
}

/** Many faint chalk lines. */
export function chalk(
  { ctx, colors }: Frame<ColorName>,
  camera: Camera,
  alpha: number,
  width: number,
  lines: Place[][],
): void {
  const projected = lines.map((places) => places.map((place) => camera.project(...place)));
  ctx.globalAlpha = alpha;
  strokes(ctx, colors.chalk, width, projected);
  ctx.globalAlpha = 1;
}
