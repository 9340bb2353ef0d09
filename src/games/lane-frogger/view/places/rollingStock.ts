// What runs on rails, seen from above. A train is as many cars as fit its length.
import { scatter } from '../../../../shell/index.js';
import type { Body } from '../nature.js';
import { times, type Pen } from '../pen.js';

const CAR_LENGTH = 80;

/** Draws each car about its own centre, from the last to the first. `half` is then half of a car. */
function eachCar(pen: Pen, trainHalf: number, draw: (half: number, isFirst: boolean, index: number) => void): void {
  const count = Math.max(1, Math.round((2 * trainHalf) / CAR_LENGTH));
  const half = trainHalf / count;
  pen.box(pen.colors.shade, -trainHalf, -13, trainHalf * 2, 31, 6);
  pen.box(pen.colors.ink, -trainHalf, -5, trainHalf * 2 - 8, 10);
  times(count, (i) => pen.at((2 * i + 1) * half - trainHalf, 0, () => draw(half - 1.5, i === count - 1, i)));
}

function headlamp(pen: Pen, x: number): void {
  pen.at(x, 0, () => times(3, () => pen.shape(pen.colors.beam, 'M0-5 34-15q6 15 0 30L0 5z')));
  pen.mirrored(() => pen.oval(pen.colors.paintYellow, x - 3, 4, 2.2));
}

export function train(pen: Pen, { half: trainHalf, paint }: Body): void {
  const { colors } = pen;
  eachCar(pen, trainHalf, (half, isFirst) => {
    pen.box(paint, -half, -14, half * 2 - (isFirst ? 16 : 0), 28, 4);
    if (isFirst) pen.oval(paint, half - 20, 0, 21, 14);
    const roofEnd = isFirst ? half - 26 : half - 3;
    pen.box(colors.chalk, 3 - half, -7, roofEnd + half - 3, 14, 3);
    pen.box(colors.shade, 10 - half, -3, 16, 6, 2);
    pen.shape(colors.shade, 'M-4-7V7M2-7V7', 1);
    pen.mirrored(() => times((roofEnd + half - 12) / 12, (i) => pen.box(colors.ink, 5 - half + i * 12, 9, 9, 3, 1)));
    if (!isFirst) return;
    pen.at(half - 21, 0, () => pen.shape(colors.ink, 'M0-9Q11-8 12 0 11 8 0 9z'));
    headlamp(pen, half);
  });
}

function goodsWagon(pen: Pen, half: number, paint: string, seed: number): void {
  const { colors } = pen;
  pen.box(colors.curb, -half, -13, half * 2, 26, 2);
  if (seed % 3 === 0) {
    pen.box(colors.chalk, 2 - half, -11, half * 2 - 4, 22, 11);
    pen.box(colors.shade, 6 - half, 4, half * 2 - 12, 6, 3);
    pen.oval(paint, 0, 0, 6);
    pen.shape(colors.shade, 'M-18-11v22M18-11v22', 2);
    return;
  }
  pen.box(paint, -half, -13, half * 2, 26, 2);
  if (seed % 3 === 1) return times(half / 4 - 1, (i) => pen.box(colors.shade, 6 - half + i * 8, -13, 2, 26));
  pen.box(colors.ink, 3 - half, -10, half * 2 - 6, 20, 2);
  times(half / 2, (i) => pen.oval(colors.curb, (scatter(i) * 2 - 1) * (half - 8), scatter(i + 50) * 13 - 6.5, 2.6));
}

export function wagon(pen: Pen, { half: trainHalf, paint, seed }: Body): void {
  eachCar(pen, trainHalf, (half) => goodsWagon(pen, half, paint, seed));
}

export function freight(pen: Pen, { half: trainHalf, seed }: Body): void {
  const { colors } = pen;
  const paints = [colors.turtle, colors.paintBlue, colors.lily, colors.wood];
  eachCar(pen, trainHalf, (half, isFirst, i) => {
    if (!isFirst) return goodsWagon(pen, half, paints[(seed + i) % paints.length], seed + i);
    pen.box(colors.curb, -half, -14, half * 2, 28, 3);
    pen.box(colors.paintYellow, 2 - half, -9, half * 2 - 4, 18, 3);
    pen.box(colors.paintYellow, half - 32, -14, 18, 28, 3);
    pen.box(colors.ink, half - 18, -11, 3.5, 22, 1);
    times(3, (fan) => pen.oval(colors.ink, 11 - half + fan * 12, 0, 4.5, 4.5, 1.5));
    headlamp(pen, half);
  });
}
