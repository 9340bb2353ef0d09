// Traffic, seen from above. Each is drawn at a length of its own, and stretched to its piece.
import type { Body } from './nature.js';
import { at, box, colors, mirrored, oval, shape, times } from './pen.js';

/** A shadow, wheels at these places, and lamps. */
function chassis(half: number, side: number, ...axles: number[]): void {
  box(colors.shade, -half - 1, -side - 1, half * 2 + 2, side * 2 + 6, 6);
  mirrored(() => {
    for (const x of axles) box(colors.ink, x - 4.5, side - 3, 9, 5, 2);
    at(half, 6, () => shape(colors.beam, 'M0-2 30-8q5 8 0 16L0 2zM0-2 16-5q3 5 0 10L0 2z'));
  });
}

const lamps = (half: number) =>
  mirrored(() => {
    box(colors.chalk, half - 3, 4, 3, 4.5, 1.5);
    box(colors.turtle, -half, 4, 2, 5, 1);
  });

export function car({ paint }: Pick<Body, 'paint'>): void {
  chassis(20, 11, -11, 11);
  box(paint, -20, -11, 40, 22, 7);
  box(colors.ink, -14, -8.5, 24, 17, 5);
  box(paint, -9, -7, 12, 14, 2);
  box(colors.shine, -9, -7, 12, 7, 2);
  shape(colors.shade, 'M12-4h4M12 4h4', 1);
  lamps(20);
}

export function taxi(): void {
  car({ paint: colors.paintYellow });
  box(colors.chalk, -5, -5, 4, 10, 1);
  shape(colors.ink, 'M12-4h2v2h2v2h-2v2h2v2h-2V2h-2V0h2v-2h-2z');
}

export function racer({ paint }: Pick<Body, 'paint'>): void {
  chassis(20, 11);
  mirrored(() => shape(colors.curb, 'M-14 11h5M8 10h4', 7));
  shape(paint, 'M-18-6-6-9 3-7 19-2V2L3 7-6 9-18 6z');
  shape(colors.chalk, 'M-20-11h4v22h-4zM17-9h3V9h-3zM4-1h13v2H4z');
  oval(colors.ink, -3, 0, 6, 4);
  oval(colors.paintYellow, -4, 0, 3);
}

export function bulldozer(): void {
  box(colors.shade, -20, -13, 40, 31, 4);
  mirrored(() => {
    box(colors.ink, -20, 7, 29, 7, 3);
    shape(colors.curb, 'M-16 8v5m5-5v5m5-5v5m5-5v5m5-5v5M8 6h8', 2);
  });
  box(colors.paintYellow, -18, -8, 28, 16, 3);
  box(colors.ink, -15, -6, 14, 12, 2);
  box(colors.paintYellow, -14, -5, 9, 10, 1);
  shape(colors.shade, 'M2-4v8m3-8v8m3-8v8', 1.5);
  shape(colors.chalk, 'M13-15h7q-4 15 0 30h-7z');
}

export function truck({ paint }: Pick<Body, 'paint'>): void {
  chassis(40, 13, -31, -20, 8, 30);
  box(colors.ink, 10, -5, 14, 10);
  box(colors.chalk, -40, -13, 57, 26, 2);
  box(paint, -40, -3, 57, 6);
  times(6, (i) => box(colors.shade, i * 8 - 32, -13, 1, 26));
  box(paint, 20, -12, 20, 24, 5);
  shape(colors.ink, 'M30-10l5 1q2 9 0 18l-5 1z');
  box(colors.shine, 22, -9, 7, 18, 2);
  lamps(40);
}

export function bus({ paint }: Pick<Body, 'paint'>): void {
  chassis(50, 13, -32, 32);
  box(paint, -50, -13, 100, 26, 6);
  mirrored(() => times(7, (i) => box(colors.ink, i * 12 - 44, 8, 10, 3.5, 1)));
  shape(colors.ink, 'M41-11l5 2q2 9 0 18l-5 2z');
  box(colors.chalk, -45, -6, 83, 12, 3);
  times(3, (i) => box(colors.shade, i * 26 - 36, -3.5, 13, 7, 2));
  lamps(50);
}

export function bike({ paint }: Pick<Body, 'paint'>): void {
  oval(colors.shade, 0, 3, 19, 7);
  shape(colors.chalk, 'M-19 0h38M11-8q3 8 0 16', 2);
  shape(colors.curb, 'M-18 0h8M12 0h6', 4);
  shape(colors.paintYellow, 'M1-6 10-7M1 6l9 1M-9-4h4M-9 4h4', 3);
  oval(paint, -3, 0, 7, 7.5);
  oval(colors.chalk, 3, 0, 5, 4);
  shape(colors.ink, 'M1-1.5h4M1 1.5h4', 1);
}
