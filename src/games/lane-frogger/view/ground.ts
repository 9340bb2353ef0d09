// What never moves. The origin is the top left of the board.
import { scatter } from '../../../shell/canvas/paint.js';
import type { FroggerDefinition } from '../engine/types.js';
import { at, box, CELL, colors, ctx, oval, shape, times } from './pen.js';

function shrub(x: number, y: number, radius: number, seed: number): void {
  const crown = 'M-8-5a5 5 0 0 1 8-4 5 5 0 0 1 8 4 5 5 0 0 1 1 8 5 5 0 0 1-6 6 5 5 0 0 1-8-1A6 6 0 0 1-8-5';
  at(x, y + 3, () => shape(colors.shade, crown), radius / 10, seed);
  at(x, y, () => shape(scatter(seed) < 0.25 ? colors.grass : colors.bush, crown), radius / 10.5, seed);
  at(x - radius / 6, y - radius / 5, () => shape(colors.shine, crown), radius / 19, seed + 1, 0.5);
}

function drawVerge(name: string, width: number, row: number): void {
  const paved = /curb|kerb|pavement|sidewalk/.test(name);
  const planked = /boardwalk|pier|dock/.test(name);
  box(paved ? colors.curb : planked ? colors.wood : colors.grass, 0, 0, width, CELL);
  times(width / 10, (i) => {
    if (planked) box(colors.shade, i * 10, 0, 1.5, CELL);
    else if (paved) box(colors.shade, i * 10, i % 2 ? 23 : 6, 1, 17);
    else {
      const flower = [colors.lady, colors.paintYellow, colors.chalk][i % 11];
      const tuft = () => (flower ? oval(flower, 0, 0, 1.8) : shape(colors.bush, 'M-3-3 0 1V-4M0 1 3-3', 1.2));
      at(i * 10 + 5, 9 + scatter(i + row * 99) * 24, tuft);
    }
  });
  if (paved) box(colors.shade, 0, 22, width, 1);
  box(colors.shine, 0, 0, width, paved ? 6 : 2);
  box(colors.shade, 0, CELL - 3, width, 3);
}

function drawHome({ homes, between, radius, options }: FroggerDefinition, width: number): void {
  const half = Math.max(0.45, options.rules.bayTolerance + radius) * CELL;
  box(colors.bush, 0, 0, width, CELL);
  times(width / 13 + 1, (i) => {
    const reed = () => {
      shape(colors.lily, 'M0 0Q-2-12-8-18M0 0V-20M0 0Q2-10 7-15', 2);
      shape(colors.wood, 'M0-19v-7', 4);
    };
    if (/reed/.test(between)) at(i * 13, 32 + (i % 2) * 8, reed);
    else shrub(i * 13, i % 2 ? 28 : 12, 14, i);
  });
  for (const x of homes) {
    at(x * CELL, 0, () => {
      box(colors.lily, -half - 2.5, 0, half * 2 + 5, CELL, 11);
      box(colors.water, -half, 2, half * 2, 30, 10);
      box(colors.water, -half, 20, half * 2, 24);
      oval(colors.shine, 0, 22, 15, 13, 2);
    });
  }
}

export function drawGround(course: FroggerDefinition): void {
  const { rows } = course;
  const width = course.field.width * CELL;
  rows.forEach(({ kind, name }, row) =>
    at(0, (rows.length - 1 - row) * CELL, () => {
      if (kind === 'safe') return drawVerge(name, width, row);
      if (kind === 'home') return drawHome(course, width);
      // Rows are painted upwards, and each overlaps the next by a hair so that no seam shows.
      box(colors[kind === 'road' ? 'road' : 'water'], 0, -1, width, CELL + 1);
      if (rows[row + 1].kind !== kind) box(colors.shade, 0, 0, width, 4);
      if (kind !== 'road' || rows[row - 1].kind !== kind) return;
      ctx.globalAlpha = 0.35;
      times(width / CELL, (i) => box(colors.chalk, i * CELL + 11, CELL - 1, 18, 2, 1));
    }),
  );
}

/** Woods that fill a margin of `mx` by `my` round the board, and hide the pieces as they come round. */
export function drawWoods(width: number, height: number, mx: number, my: number): void {
  ctx.save();
  ctx.beginPath();
  ctx.rect(-mx, -my, width + 2 * mx, height + 2 * my);
  ctx.rect(0, 0, width, height);
  ctx.fillStyle = colors.bush;
  ctx.fill('evenodd');
  ctx.restore();
  // Trees grow with the margin, so that a tiny board in a large frame needs no more of them.
  const step = Math.max(30, (mx + my) / 12);
  const tree = (x: number, y: number, seed: number) => shrub(x, y, step * (0.62 + scatter(seed + 7) * 0.16), seed);
  const grove = (margin: number, length: number, plant: (out: number, along: number, seed: number) => void) => {
    const ranks = margin > 4 ? Math.ceil(margin / step) + 1 : 0;
    times(ranks, (i) =>
      times(length / step + 2, (j) => {
        const seed = i * 131 + j;
        const rank = ranks - 1 - i;
        plant(step * (rank + 0.62 + (rank && scatter(seed) * 0.4)), step * (j - (rank % 2) / 2), seed);
      }),
    );
  };
  grove(my, width, (out, x, seed) => (tree(x, -out - 3, seed), tree(x, height + out + 3, seed + 50)));
  grove(mx, height + 2 * my, (out, y, seed) => (tree(-out, y - my, seed), tree(width + out, y - my, seed + 50)));
}
