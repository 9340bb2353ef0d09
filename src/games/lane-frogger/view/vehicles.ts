// Traffic, seen from above. Each is drawn at a length of its own, and stretched to its piece.
import type { Body } from './nature.js';
import { times, type Pen } from './pen.js';

/** A shadow, wheels on these axles, and the beams of the headlights. */
export function chassis(pen: Pen, halfLength: number, halfWidth: number, ...axles: number[]): void {
  const { colors } = pen;
  pen.box(colors.shade, -halfLength - 1, -halfWidth - 1, halfLength * 2 + 2, halfWidth * 2 + 6, 6);
  pen.mirrored(() => {
    for (const x of axles) pen.box(colors.ink, x - 4.5, halfWidth - 3, 9, 5, 2);
    pen.at(halfLength, 6, () => pen.shape(colors.beam, 'M0-2 30-8q5 8 0 16L0 2zM0-2 16-5q3 5 0 10L0 2z'));
  });
}

export function lamps(pen: Pen, halfLength: number): void {
  const { colors } = pen;
  pen.mirrored(() => {
    pen.box(colors.chalk, halfLength - 3, 4, 3, 4.5, 1.5);
    pen.box(colors.turtle, -halfLength, 4, 2, 5, 1);
  });
}

export function car(pen: Pen, { paint }: Pick<Body, 'paint'>): void {
  const { colors } = pen;
  chassis(pen, 20, 11, -11, 11);
  pen.box(paint, -20, -11, 40, 22, 7);
  pen.box(colors.ink, -14, -8.5, 24, 17, 5);
  pen.box(paint, -9, -7, 12, 14, 2);
  pen.box(colors.shine, -9, -7, 12, 7, 2);
  pen.shape(colors.shade, 'M12-4h4M12 4h4', 1);
  lamps(pen, 20);
}

export function racer(pen: Pen, { paint }: Pick<Body, 'paint'>): void {
  const { colors } = pen;
  chassis(pen, 20, 11);
  pen.mirrored(() => pen.shape(colors.curb, 'M-14 11h5M8 10h4', 7));
  pen.shape(paint, 'M-18-6-6-9 3-7 19-2V2L3 7-6 9-18 6z');
  pen.shape(colors.chalk, 'M-20-11h4v22h-4zM17-9h3V9h-3zM4-1h13v2H4z');
  pen.oval(colors.ink, -3, 0, 6, 4);
  pen.oval(colors.paintYellow, -4, 0, 3);
}

export function bulldozer(pen: Pen): void {
  const { colors } = pen;
  pen.box(colors.shade, -20, -13, 40, 31, 4);
  pen.mirrored(() => {
    pen.box(colors.ink, -20, 7, 29, 7, 3);
    pen.shape(colors.curb, 'M-16 8v5m5-5v5m5-5v5m5-5v5m5-5v5M8 6h8', 2);
  });
  pen.box(colors.paintYellow, -18, -8, 28, 16, 3);
  pen.box(colors.ink, -15, -6, 14, 12, 2);
  pen.box(colors.paintYellow, -14, -5, 9, 10, 1);
  pen.shape(colors.shade, 'M2-4v8m3-8v8m3-8v8', 1.5);
  pen.shape(colors.chalk, 'M13-15h7q-4 15 0 30h-7z');
}

export function truck(pen: Pen, { paint }: Pick<Body, 'paint'>): void {
  const { colors } = pen;
  chassis(pen, 40, 13, -31, -20, 8, 30);
  pen.box(colors.ink, 10, -5, 14, 10);
  pen.box(colors.chalk, -40, -13, 57, 26, 2);
  pen.box(paint, -40, -3, 57, 6);
  times(6, (i) => pen.box(colors.shade, i * 8 - 32, -13, 1, 26));
  pen.box(paint, 20, -12, 20, 24, 5);
  pen.shape(colors.ink, 'M30-10l5 1q2 9 0 18l-5 1z');
  pen.box(colors.shine, 22, -9, 7, 18, 2);
  lamps(pen, 40);
}
