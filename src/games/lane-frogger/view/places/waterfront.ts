// What works and lives in the harbour.
import type { Body } from '../nature.js';
import { times, type Pen } from '../pen.js';
import { chassis } from '../vehicles.js';

/** Its bow is blunt, because all of its length is a footing. */
export function boat(pen: Pen, { half, paint }: Body): void {
  const { colors } = pen;
  const hull = (color: string, inset: number, y = 0) => {
    pen.box(color, inset - half, y + inset - 15, half * 2 - 22 - inset, 30 - 2 * inset, 6);
    pen.oval(color, half - 28, y, 29 - inset, 15 - inset);
  };
  hull(colors.shade, 0, 3);
  hull(paint, 0);
  hull(colors.chalk, 2.5);
  hull(colors.wood, 4);
  for (const y of [-4, 4]) pen.line(colors.shade, 1, 6 - half, y, half - 10, y);
  times(half / 18 - 1, (i) => pen.box(colors.paintYellow, 14 - half + i * 36, -11, 7, 22, 1));
}

export function barge(pen: Pen, { half, paint }: Body): void {
  const { colors } = pen;
  pen.box(colors.shade, -half, -12, half * 2, 30, 8);
  pen.mirrored(() => times(half / 20, (i) => pen.box(colors.ink, 14 - half + i * 40, 13, 12, 4.5, 2)));
  pen.box(paint, -half, -15, half * 2, 30, 8);
  pen.box(colors.wood, 3 - half, -12, half * 2 - 6, 24, 6);
  times(half / 5 - 1, (i) => pen.box(colors.shade, 10 - half + i * 10, -12, 1, 24));
  pen.oval(colors.chalk, 13 - half, 0, 5, 5, 3);
  pen.oval(colors.paintYellow, half - 12, 0, 4, 4, 2);
}

export function forklift(pen: Pen): void {
  const { colors } = pen;
  chassis(pen, 24, 11, -16, 0);
  pen.box(colors.turtle, -24, -11, 30, 22, 5);
  pen.box(colors.ink, -16, -8, 16, 16, 2);
  pen.shape(colors.curb, 'M-12-8V8M-8-8V8M-4-8V8M7-10V10', 1.5);
  pen.oval(colors.paintYellow, -20, 0, 2.5);
  pen.box(colors.wood, 9, -10, 16, 20, 1);
  pen.shape(colors.paintYellow, 'M11-8H23V8H11zM11-8 23 8', 1.2);
}

export function crab(pen: Pen, { sway }: Body): void {
  const { colors } = pen;
  // It goes sideways, so it faces down the screen.
  pen.ctx.rotate(Math.PI / 2);
  pen.mirrored((side) => {
    times(3, (i) => pen.line(colors.ink, 2, i * 4 - 6, 8, i * 5 - 9 + Math.sin(sway + i * 2) * side * 2, 18));
    pen.shape(colors.ink, 'M3 8 9 14 15 11', 7);
    pen.shape(colors.paintRed, 'M3 8 9 14 15 11', 4.5);
    pen.shape(colors.ink, 'M13 12l5-2', 1.2);
  });
  pen.oval(colors.ink, -2, 0, 10, 13);
  pen.oval(colors.paintRed, -2, 0, 8.5, 11.5);
  pen.oval(colors.shine, -4, 0, 4, 8);
  pen.mirrored(() => {
    pen.oval(colors.chalk, 7, 4, 2.8);
    pen.oval(colors.ink, 8, 4, 1.3);
  });
}
