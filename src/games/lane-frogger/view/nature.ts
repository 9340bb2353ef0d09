// What floats, swims, crawls and flies.
import { scatter } from '../../../shell/index.js';
import { times, type Pen } from './pen.js';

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
