// What floats, swims, crawls and flies.
import { scatter } from '../../../shell/index.js';
import { times, type Pen } from './pen.js';

const WIDEST_JAW_RADIANS = 0.33;
const WINGBEAT_RADIANS_PER_SECOND = 30;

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

export function log(pen: Pen, { half, seed }: Body): void {
  const { colors } = pen;
  pen.box(colors.shade, -half, -10, half * 2, 28, 9);
  pen.box(colors.wood, -half, -14, half * 2, 28, 8);
  pen.line(colors.shine, 5, 8 - half, -8, half - 8, -8);
  pen.line(colors.shade, 5, 6 - half, 11, half - 6, 11);
  times(half / 12 - 1, (i) => {
    const x = i * 24 - half + 8;
    const y = scatter(seed + i) * 14 - 8;
    pen.line(colors.shade, 1.5, x, y, x + 16, y);
  });
  pen.oval(colors.paintYellow, half - 6, 0, 6, 13);
  pen.oval(colors.wood, half - 6, 0, 2.5, 7, 1.5);
}

export function turtle(pen: Pen, { sway }: Body): void {
  const { colors } = pen;
  pen.oval(colors.shade, 0, 3, 18, 14);
  pen.mirrored(() => {
    const reach = Math.sin(sway) * 3;
    pen.line(colors.lily, 5, 6, 8, 8 + reach, 14);
    pen.line(colors.lily, 4, -10, 7, -15 - reach / 2, 12);
  });
  pen.oval(colors.lily, 14, 0, 6, 4.5);
  pen.mirrored(() => pen.oval(colors.ink, 16.5, 2, 1));
  pen.oval(colors.turtle, -2, 0, 14, 12);
  pen.shape(colors.shade, 'M-9 0l4-5h6l4 5-4 5h-6zM-9 0h-6M5 0h6M-5-5l-3-5M1-5l3-5M-5 5l-3 5M1 5l3 5', 1.5);
  pen.oval(colors.shine, -3, -4, 9, 5);
}

/** A pair of toothed jaws over the last `mouth` units of a body. */
export function jaws(pen: Pen, half: number, mouth: number, gape: number): void {
  const { colors } = pen;
  const jaw = () => {
    pen.shape(colors.chalk, 'M10 1l3-4 3 4 3-4 3 4 3-4 3 4 3-4 3 4 3-4 2 4z');
    pen.shape(colors.reptile, 'M0 0H40q1 6-5 7L4 11H0z');
    pen.oval(colors.ink, 36, 3.5, 1);
  };
  pen.at(half - mouth, 0, () => {
    pen.ctx.scale(mouth / 40, 1);
    if (gape) pen.shape(colors.paintRed, 'M2 0 34-12Q26 0 34 12z');
    pen.mirrored(() => pen.at(0, 0, jaw, { angle: gape * WIDEST_JAW_RADIANS }));
    pen.mirrored(() => {
      pen.oval(colors.paintYellow, 6, 7, 3.5);
      pen.oval(colors.ink, 7, 7, 2, 1);
    });
  });
}

export function crocodile(pen: Pen, { half, mouth, gape }: Body): void {
  const { colors } = pen;
  // One that cannot bite still needs a head.
  const head = mouth || half / 2;
  pen.at(-half, 0, () => {
    pen.ctx.scale((half * 2 - head) / 120, 1);
    pen.shape(colors.reptile, 'M0 0Q8-10 44-13H96l26 3v20l-26 3H44Q8 10 0 0');
    pen.mirrored(() => {
      pen.shape(colors.reptile, 'M52 8l-8 8 7 2M102 8l-6 8 7 2', 6);
      times(9, (i) => pen.at(22 + i * 11, 4.5, () => pen.shape(colors.shade, 'M-4 0 4-3v6z')));
    });
  });
  jaws(pen, half, head, gape);
}

const INSECTS = {
  fly: { wingPairs: 1, wingAngle: 2.2, girth: 8, tail: -5 },
  dragonfly: { wingPairs: 2, wingAngle: 1.3, girth: 3.5, tail: -15 },
};

export function insect(pen: Pen, kind: keyof typeof INSECTS, seconds: number): void {
  const { colors } = pen;
  const { wingPairs, wingAngle, girth, tail } = INSECTS[kind];
  const flap = Math.sin(seconds * WINGBEAT_RADIANS_PER_SECOND) / 6;
  const wing = () => pen.oval(colors.chalk, 8, 0, 8, 3.5);
  pen.mirrored(() => times(wingPairs, (i) => pen.at(2, 0, wing, { angle: wingAngle + i * 0.7 + flap, alpha: 0.85 })));
  pen.line(colors.paintYellow, girth, tail, 0, 3, 0);
  pen.shape(colors.ink, 'M-5-2v4M-1-2v4', 1.5);
  pen.mirrored(() => pen.oval(colors.paintRed, 7, 2, 2.7));
}
