// What floats and crawls beyond the first two levels of the classic board.
import type { Body } from './nature.js';
import { times, type Pen } from './pen.js';

export function raft(pen: Pen, { half }: Body): void {
  const { colors } = pen;
  pen.box(colors.shade, -half, -11, half * 2, 29, 4);
  times(3, (i) => {
    pen.box(colors.wood, -half, i * 10 - 15, half * 2, 9.5, 3);
    pen.box(colors.shine, 2 - half, i * 10 - 14, half * 2 - 4, 3, 2);
  });
  for (const x of [-0.7, 0.7]) pen.line(colors.paintYellow, 2.5, x * half, -15, x * half, 14);
}

export function lily(pen: Pen, { seed }: Body): void {
  const { colors } = pen;
  pen.oval(colors.shade, 0, 3, 20, 16);
  pen.shape(colors.lily, 'M3-2 9-14A20 16 0 1 0 17-8z');
  pen.shape(colors.shine, 'M0 0-15-4M0 0-11 10M0 0 2 12M0 0 15 5M0 0-4-12', 1.5);
  const inFlower = seed % 3 === 0;
  if (!inFlower) return;
  const petal = () => pen.oval(colors.lady, 3.5, 0, 3.5, 2);
  times(6, (i) => pen.at(-10, -9, petal, { angle: i * 1.05 }));
  pen.oval(colors.paintYellow, -10, -9, 2);
}

export function otter(pen: Pen, { sway }: Body): void {
  const { colors } = pen;
  const body = 'M-35 0Q-26-4-16-5C-8-13 8-11 17-7 24-13 35-8 35 0S24 13 17 7C8 11-8 13-16 5Q-26 4-35 0';
  pen.ctx.rotate(Math.sin(sway) / 16);
  pen.mirrored(() => {
    pen.shape(colors.chalk, 'M32 9Q24 16 8 16M0 15q-8 1-16-3', 1);
    pen.shape(colors.fur, 'M-8 7l-6 3M10 7l-3 5M21 9h0', 5);
  });
  pen.shape(colors.ink, body, 2);
  pen.shape(colors.fur, body);
  pen.oval(colors.shine, 0, -2, 14, 5);
  pen.oval(colors.chalk, 28, 0, 6.5, 7);
  pen.mirrored(() => pen.shape(colors.ink, 'M27 3.5h0M33 .5h0', 3));
}

export function snake(pen: Pen, { half, sway }: Body): void {
  const { colors } = pen;
  const spine: number[] = [];
  for (let x = half - 8; x > -half; x -= 4) spine.push(x, Math.sin(x / 6 + sway) * Math.min(7, (half - 8 - x) / 2));
  pen.line(colors.ink, 9, ...spine);
  pen.line(colors.paintPurple, 7, ...spine);
  pen.ctx.setLineDash([0, 9]);
  pen.line(colors.paintYellow, 3.5, ...spine);
  pen.ctx.setLineDash([]);
  pen.at(half - 9, 0, () => {
    pen.shape(colors.paintRed, 'M4 0h6l3-2m-3 2 3 2', 1.2);
    pen.oval(colors.paintPurple, 0, 0, 7.5, 6);
    pen.mirrored(() => pen.oval(colors.ink, 2, 3, 1.5));
  });
}

export function hedgehog(pen: Pen, { sway }: Body, quills = pen.colors.wood): void {
  const { colors } = pen;
  pen.mirrored((side) => pen.oval(colors.ink, 4 + Math.sin(sway) * side * 3, 11, 3, 2));
  pen.shape(colors.paintYellow, 'M5-9 19 0 5 9z');
  pen.oval(colors.ink, 18, 0, 2);
  pen.mirrored(() => {
    pen.shape(quills, 'M7-.5 9 8 0 14l1-3-9 4 1-4-9 2 2-4-6-1 4-4-5-4z');
    pen.shape(colors.ink, 'M3 3H-2M1 8l-5 1M-6 5l-5 1M-9 0h-5M11 2.5h1', 1.4);
  });
}
