// What floats and slides on a winter night.
import { scatter } from '../../../../shell/index.js';
import type { Body } from '../nature.js';
import { times, type Pen } from '../pen.js';
import { chassis } from '../vehicles.js';

const FACET_LENGTH = 17;

export function floe(pen: Pen, { half, seed }: Body): void {
  const { colors, ctx } = pen;
  const facets = Math.max(2, Math.round((2 * half) / FACET_LENGTH));
  const slab = (color: string, y: number) => {
    ctx.beginPath();
    for (const side of [1, -1]) {
      ctx.lineTo(-side * half, y - side * 7);
      times(facets, (i) => {
        const along = ((i + 0.5) / facets) * 2 - 1;
        ctx.lineTo(side * along * half, y - side * (11 + scatter(seed * 31 + i + side * 9) * 5));
      });
      ctx.lineTo(side * half, y - side * 6);
    }
    ctx.fillStyle = color;
    ctx.fill();
  };
  slab(colors.paintBlue, 3);
  slab(colors.ice, -1);
  times(half / 20, (i) => pen.oval(colors.chalk, 20 - half + i * 40, scatter(seed + i) * 10 - 6, 11, 3.5));
}

export function plough(pen: Pen): void {
  const { colors } = pen;
  chassis(pen, 36, 13, -29, -18, 16);
  pen.box(colors.turtle, -40, -13, 46, 26, 3);
  pen.box(colors.wood, -36, -9, 38, 18, 6);
  pen.box(colors.turtle, 8, -12, 20, 24, 5);
  pen.shape(colors.ink, 'M20-10l5 1q2 9 0 18l-5 1z');
  pen.oval(colors.paintYellow, 14, 0, 3.5);
  pen.shape(colors.ink, 'M30-16 38 0 30 16', 7);
  pen.shape(colors.paintYellow, 'M30-16 38 0 30 16', 4.5);
}

export function sledge(pen: Pen, { paint }: Body): void {
  const { colors } = pen;
  pen.box(colors.shade, -24, -9, 48, 24, 6);
  pen.mirrored(() => pen.shape(colors.chalk, 'M-24 11H19q5 0 5-5', 2.5));
  times(3, (i) => pen.box(colors.wood, -21, i * 6.5 - 9.5, 40, 5.5, 2));
  pen.mirrored(() => pen.shape(colors.ink, 'M-2 4 13 6', 5));
  pen.oval(paint, -6, 0, 9, 10);
  pen.shape(colors.paintYellow, 'M-6 3q-8 6-17 2', 3.5);
  pen.oval(colors.chalk, -3, 0, 6);
  pen.oval(paint, -4, 0, 2.5);
}
