// The traffic that the classic board lacks.
import type { Body } from './nature.js';
import { times, type Pen } from './pen.js';
import { car, chassis, lamps } from './vehicles.js';

export function taxi(pen: Pen): void {
  const { colors } = pen;
  car(pen, { paint: colors.paintYellow });
  pen.box(colors.chalk, -5, -5, 4, 10, 1);
  pen.shape(colors.ink, 'M12-4h2v2h2v2h-2v2h2v2h-2V2h-2V0h2v-2h-2z');
}

export function bus(pen: Pen, { paint }: Pick<Body, 'paint'>): void {
  const { colors } = pen;
  chassis(pen, 50, 13, -32, 32);
  pen.box(paint, -50, -13, 100, 26, 6);
  pen.mirrored(() => times(7, (i) => pen.box(colors.ink, i * 12 - 44, 8, 10, 3.5, 1)));
  pen.shape(colors.ink, 'M41-11l5 2q2 9 0 18l-5 2z');
  pen.box(colors.chalk, -45, -6, 83, 12, 3);
  times(3, (i) => pen.box(colors.shade, i * 26 - 36, -3.5, 13, 7, 2));
  lamps(pen, 50);
}

export function bike(pen: Pen, { paint }: Pick<Body, 'paint'>): void {
  const { colors } = pen;
  pen.oval(colors.shade, 0, 3, 19, 7);
  pen.shape(colors.chalk, 'M-19 0h38M11-8q3 8 0 16', 2);
  pen.shape(colors.curb, 'M-18 0h8M12 0h6', 4);
  pen.shape(colors.paintYellow, 'M1-6 10-7M1 6l9 1M-9-4h4M-9 4h4', 3);
  pen.oval(paint, -3, 0, 7, 7.5);
  pen.oval(colors.chalk, 3, 0, 5, 4);
  pen.shape(colors.ink, 'M1-1.5h4M1 1.5h4', 1);
}
