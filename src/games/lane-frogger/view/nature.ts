// What floats, swims, crawls and flies.
import { scatter } from '../../../shell/canvas/paint.js';
import { at, box, colors, ctx, line, mirrored, oval, shape, times } from './pen.js';

export interface Body {
  /** Half of its length. */
  half: number;
  /** How far round its stroke a living thing is, as an angle. */
  sway: number;
  /** A number and a colour of its own, for variety. */
  seed: number;
  paint: string;
  /** The length of the end that bites, and how far it is open, from 0 to 1. */
  mouth: number;
  gape: number;
}

export function log({ half, seed }: Body): void {
  box(colors.shade, -half, -10, half * 2, 28, 9);
  box(colors.wood, -half, -14, half * 2, 28, 8);
  line(colors.shine, 5, 8 - half, -8, half - 8, -8);
  line(colors.shade, 5, 6 - half, 11, half - 6, 11);
  times(half / 12 - 1, (i) => {
    const x = i * 24 - half + 8;
    const y = scatter(seed + i) * 14 - 8;
    line(colors.shade, 1.5, x, y, x + 16, y);
  });
  oval(colors.paintYellow, half - 6, 0, 6, 13);
  oval(colors.wood, half - 6, 0, 2.5, 7, 1.5);
}

export function raft({ half }: Body): void {
  box(colors.shade, -half, -11, half * 2, 29, 4);
  times(3, (i) => {
    box(colors.wood, -half, i * 10 - 15, half * 2, 9.5, 3);
    box(colors.shine, 2 - half, i * 10 - 14, half * 2 - 4, 3, 2);
  });
  for (const x of [-0.7, 0.7]) line(colors.paintYellow, 2.5, x * half, -15, x * half, 14);
}

export function lily({ seed }: Body): void {
  oval(colors.shade, 0, 3, 20, 16);
  shape(colors.lily, 'M3-2 9-14A20 16 0 1 0 17-8z');
  shape(colors.shine, 'M0 0-15-4M0 0-11 10M0 0 2 12M0 0 15 5M0 0-4-12', 1.5);
  if (seed % 3) return;
  times(6, (i) => at(-10, -9, () => oval(colors.lady, 3.5, 0, 3.5, 2), 1, i * 1.05));
  oval(colors.paintYellow, -10, -9, 2);
}

export function turtle({ sway }: Body): void {
  oval(colors.shade, 0, 3, 18, 14);
  mirrored(() => {
    const reach = Math.sin(sway) * 3;
    line(colors.lily, 5, 6, 8, 8 + reach, 14);
    line(colors.lily, 4, -10, 7, -15 - reach / 2, 12);
  });
  oval(colors.lily, 14, 0, 6, 4.5);
  mirrored(() => oval(colors.ink, 16.5, 2, 1));
  oval(colors.turtle, -2, 0, 14, 12);
  shape(colors.shade, 'M-9 0l4-5h6l4 5-4 5h-6zM-9 0h-6M5 0h6M-5-5l-3-5M1-5l3-5M-5 5l-3 5M1 5l3 5', 1.5);
  oval(colors.shine, -3, -4, 9, 5);
}

/** A pair of toothed jaws over the last `mouth` units of a body. */
export function jaws(half: number, mouth: number, gape: number): void {
  const jaw = () => {
    shape(colors.chalk, 'M10 1l3-4 3 4 3-4 3 4 3-4 3 4 3-4 3 4 3-4 2 4z');
    shape(colors.reptile, 'M0 0H40q1 6-5 7L4 11H0z');
    oval(colors.ink, 36, 3.5, 1);
  };
  at(half - mouth, 0, () => {
    ctx.scale(mouth / 40, 1);
    if (gape) shape(colors.paintRed, 'M2 0 34-12Q26 0 34 12z');
    mirrored(() => at(0, 0, jaw, 1, gape * 0.33));
    mirrored(() => {
      oval(colors.paintYellow, 6, 7, 3.5);
      oval(colors.ink, 7, 7, 2, 1);
    });
  });
}

export function crocodile({ half, mouth, gape }: Body): void {
  mouth ||= half / 2;
  at(-half, 0, () => {
    ctx.scale((half * 2 - mouth) / 120, 1);
    shape(colors.reptile, 'M0 0Q8-10 44-13H96l26 3v20l-26 3H44Q8 10 0 0');
    mirrored(() => {
      shape(colors.reptile, 'M52 8l-8 8 7 2M102 8l-6 8 7 2', 6);
      times(9, (i) => at(22 + i * 11, 4.5, () => shape(colors.shade, 'M-4 0 4-3v6z')));
    });
  });
  jaws(half, mouth, gape);
}

export function otter({ sway }: Body): void {
  const body = 'M-35 0Q-26-4-16-5C-8-13 8-11 17-7 24-13 35-8 35 0S24 13 17 7C8 11-8 13-16 5Q-26 4-35 0';
  ctx.rotate(Math.sin(sway) / 16);
  mirrored(() => {
    shape(colors.chalk, 'M32 9Q24 16 8 16M0 15q-8 1-16-3', 1);
    shape(colors.fur, 'M-8 7l-6 3M10 7l-3 5M21 9h0', 5);
  });
  shape(colors.ink, body, 2);
  shape(colors.fur, body);
  oval(colors.shine, 0, -2, 14, 5);
  oval(colors.chalk, 28, 0, 6.5, 7);
  mirrored(() => shape(colors.ink, 'M27 3.5h0M33 .5h0', 3));
}

export function snake({ half, sway }: Body): void {
  const spine: number[] = [];
  for (let x = half - 8; x > -half; x -= 4) spine.push(x, Math.sin(x / 6 + sway) * Math.min(7, (half - 8 - x) / 2));
  line(colors.ink, 9, ...spine);
  line(colors.paintPurple, 7, ...spine);
  ctx.setLineDash([0, 9]);
  line(colors.paintYellow, 3.5, ...spine);
  ctx.setLineDash([]);
  at(half - 9, 0, () => {
    shape(colors.paintRed, 'M4 0h6l3-2m-3 2 3 2', 1.2);
    oval(colors.paintPurple, 0, 0, 7.5, 6);
    mirrored(() => oval(colors.ink, 2, 3, 1.5));
  });
}

export function hedgehog({ sway }: Body, quills = colors.wood): void {
  mirrored((side) => oval(colors.ink, 4 + Math.sin(sway) * side * 3, 11, 3, 2));
  shape(colors.paintYellow, 'M5-9 19 0 5 9z');
  oval(colors.ink, 18, 0, 2);
  mirrored(() => {
    shape(quills, 'M7-.5 9 8 0 14l1-3-9 4 1-4-9 2 2-4-6-1 4-4-5-4z');
    shape(colors.ink, 'M3 3H-2M1 8l-5 1M-6 5l-5 1M-9 0h-5M11 2.5h1', 1.4);
  });
}

export function insect(beat: number, long: boolean): void {
  mirrored(() =>
    times(long ? 2 : 1, (i) =>
      at(2, 0, () => oval(colors.chalk, 8, 0, 8, 3.5), 1, (long ? 1.3 : 2.2) + i * 0.7 + Math.sin(beat * 30) / 6, 0.85),
    ),
  );
  line(colors.paintYellow, long ? 3.5 : 8, long ? -15 : -5, 0, 3, 0);
  shape(colors.ink, 'M-5-2v4M-1-2v4', 1.5);
  mirrored(() => oval(colors.paintRed, 7, 2, 2.7));
}
