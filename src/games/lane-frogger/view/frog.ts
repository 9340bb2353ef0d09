// The frog, alive and otherwise. Like all the art, it faces right from the origin.
import { lerp } from '../../../core/math.js';
import { easeOut, TURN } from '../../../shell/canvas/paint.js';
import type { FroggerCause } from '../engine/boardTypes.js';
import { at, colors, line, mirrored, oval, shape, stamp, times } from './pen.js';

export const UP = -TURN / 4;
export const SPARKLE = 'M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5';
const DROP = 'M-5 0 2-3C7-3 7 3 2 3z';
const LEAF = 'M-5 0Q0-6 6 0 0 6-5 0';
const BUBBLE = 'M-3 0a3 3 0 1 0 0-.1M-2 0a2 2 0 1 1 0 .1';

/** The joints of a hind and a fore leg as x, y pairs: sitting, then at full stretch. */
const LEGS = [
  [
    [-6, 4, -1, 12, -11, 11, -8, 16],
    [-6, 4, -14, 9, -21, 6, -27, 9],
  ],
  [
    [3, 5, 6, 11, 11, 13],
    [3, 5, 11, 10, 18, 9],
  ],
];

function paintFrog(skin: string, stretch: number, dead: boolean): void {
  const legs = LEGS.map(([folded, spread]) => folded.map((value, i) => lerp(value, spread[i], stretch)));
  // A fatter copy in ink goes underneath, so that the frog stands out on any ground.
  for (const edge of [1.2, 0]) {
    const color = edge ? colors.ink : skin;
    mirrored(() => {
      legs.forEach((joints, i) => line(color, 4.5 - i * 1.5 + edge * 2, ...joints));
      oval(color, 8, 5, 4 + edge);
    });
    oval(color, 0, 0, 12.5 + edge, 8 + edge);
  }
  mirrored(() => {
    oval(colors.chalk, 8.5, 5, 2.9);
    if (dead) shape(colors.ink, 'M7 3.5l3 3m0-3-3 3', 1);
    else oval(colors.ink, 9.5, 5, 1.7);
    shape(colors.shade, 'M1 4h-2M-5 3h-1', 3);
  });
  shape(colors.shine, 'M4 0H-9', 2.5);
}

/** `stretch` goes from 0, sitting, to 1, in mid-air. */
export function drawFrog(skin: string, stretch = 0, dead = false): void {
  const pose = Math.round(stretch * 6);
  stamp(skin + pose + dead, 32, () => paintFrog(skin, pose / 6, dead));
}

/** Things flying out from the origin, for `part` from 0 to 1. */
export function burst(color: string, path: string, part: number, count = 8, reach = 30): void {
  times(count, (i) => {
    const angle = (i * TURN) / count + 0.4;
    const far = 8 + easeOut(part) * reach * (i % 2 ? 0.7 : 1);
    at(Math.cos(angle) * far, Math.sin(angle) * far, () => shape(color, path), 1.2 - part / 2, angle, 2 - 2 * part);
  });
}

const ripple = (part: number) =>
  at(0, 0, () => times(2, (i) => oval(colors.chalk, 0, 0, (10 + part * 22) / (i + 1), undefined, 2)), 1, 0, 1 - part);

const corpse = (y: number, scale: number, turn: number, alpha: number, skin = colors.frog, stretch = 0.6) =>
  at(0, y, () => drawFrog(skin, stretch, true), scale, UP + turn, alpha);

function snap(part: number, angle: number): void {
  if (part < 0.25) corpse(0, 1, 0, 1);
  const jaw = () => {
    shape(colors.chalk, 'M-18-3l5 8 4-8 5 8 4-8 4 8 5-8 4 8 5-8z');
    shape(colors.reptile, 'M-20-3Q0-26 20-3z');
  };
  const gape = 18 - 18 * Math.min(1, part * 4) ** 2;
  at(0, 0, () => mirrored(() => at(0, -gape, jaw)), 1, angle, 3 - 3 * part);
}

/** Each way to go, drawn for `part` from 0 to 1. */
export const DEATH_SCENES: Record<FroggerCause, (part: number) => void> = {
  vehicle(part) {
    corpse(0, 1 + easeOut(part * 6) * 0.3, 0.3, 3 - 3 * part);
    at(0, 0, () => times(7, (i) => at(i * 6 - 18, 0, () => shape(colors.ink, 'M0-4 3 0 0 4', 2))), 1, 0, 2 - 2 * part);
    burst(colors.frog, DROP, part);
  },
  water(part) {
    corpse(0, Math.max(0, 1 - part * 3), 0, 1);
    ripple(part);
    burst(colors.chalk, DROP, part, 10);
  },
  dive(part) {
    corpse(0, 1 - part * 0.6, part * 2, 1 - part);
    times(5, (i) =>
      at(Math.sin(i * 2 + part * 5) * 10, -part * (12 + i * 7), () => shape(colors.chalk, BUBBLE), 0.8 + i / 6),
    );
  },
  drift(part) {
    at(0, 0, () => shape(colors.chalk, 'M0-22A22 22 0 0 1 22 0M0 22A22 22 0 0 1-22 0', 2), 1 - part / 2, part * 14);
    corpse(0, 1 - part, part * 14, 1);
  },
  miss(part) {
    corpse(easeOut(part * 2) * 16, 1, easeOut(part) * 3, 3 - 3 * part);
    burst(colors.lily, LEAF, part);
  },
  occupied(part) {
    const y = easeOut(part * 3) * 30;
    corpse(y, 1, Math.sin(part * 18) / 4, 3 - 3 * part, colors.frog, 0);
    at(0, y - 6, () => burst(colors.paintYellow, SPARKLE, 0.1, 4), 1, part * 9, 3 - 3 * part);
  },
  threat(part) {
    snap(part, UP);
    ripple(part);
  },
  bite(part) {
    snap(part, 0);
    burst(colors.paintRed, SPARKLE, part, 6);
  },
  hazard(part) {
    corpse(0, 1, Math.sin(part * 50) * (1 - part) * 0.3, 3 - 3 * part, colors.paintPurple);
    burst(colors.paintPurple, 'M-6 0 0-3v3l7-2-7 6V1z', part, 6);
  },
  timeout(part) {
    corpse(-part * 30, 1, 0, 1 - part, colors.chalk, 0);
    const clock = () => {
      oval(colors.paintYellow, 0, 0, 11);
      shape(colors.paintYellow, 'M-11-8l4-4M11-8l-4-4', 4);
      shape(colors.ink, 'M0-7V0l4 3', 2);
    };
    at(0, 0, clock, easeOut(part * 3), Math.sin(part * 40) / 4);
  },
};
