// What bites.
import type { Body } from './nature.js';
import { times, type Pen } from './pen.js';

const WIDEST_JAW_RADIANS = 0.33;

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
