// What never moves. The origin is the top left of the board.
import { scatter } from '../../../shell/index.js';
import type { FroggerDefinition } from '../engine/types.js';
import { CELL, times, type Pen } from './pen.js';

/** The words in a safe row's name that choose its surface. Any other row is grass. */
const PAVED = /curb|kerb|pavement|sidewalk/;
const PLANKED = /boardwalk|pier|dock/;

/** The distances between slabs, planks or tufts, and between the plants of the top row. */
const VERGE_SPACING = 10;
const HEDGE_SPACING = 13;
/** Of each so many tufts of grass, the first few are flowers. */
const TUFTS_PER_FLOWER_BED = 11;
/** A bay that takes only a perfect hop must still be seen. */
const MIN_BAY_HALF_CELLS = 0.05;
const MIN_TREE_SPACING = 30;
/** A margin no wider than this has no room for trees. */
const BARE_MARGIN = 4;

export function shrub(pen: Pen, x: number, y: number, radius: number, seed: number): void {
  const { colors } = pen;
  const crown = (color: string) => () =>
    pen.shape(color, 'M-8-5a5 5 0 0 1 8-4 5 5 0 0 1 8 4 5 5 0 0 1 1 8 5 5 0 0 1-6 6 5 5 0 0 1-8-1A6 6 0 0 1-8-5');
  const leaves = scatter(seed) < 0.25 ? colors.grass : colors.bush;
  pen.at(x, y + 3, crown(colors.shade), { scale: radius / 10, angle: seed });
  pen.at(x, y, crown(leaves), { scale: radius / 10.5, angle: seed });
  pen.at(x - radius / 6, y - radius / 5, crown(colors.shine), { scale: radius / 19, angle: seed + 1, alpha: 0.5 });
}

function drawPaving(pen: Pen, width: number): void {
  const { colors } = pen;
  pen.box(colors.curb, 0, 0, width, CELL);
  times(width / VERGE_SPACING, (i) => pen.box(colors.shade, i * VERGE_SPACING, i % 2 ? 23 : 6, 1, 17));
}

export function drawPlanks(pen: Pen, width: number, color: string): void {
  pen.box(color, 0, 0, width, CELL);
  times(width / VERGE_SPACING, (i) => pen.box(pen.colors.shade, i * VERGE_SPACING, 0, 1.5, CELL));
}

function drawGrass(pen: Pen, width: number, row: number): void {
  const { colors } = pen;
  const flowers = [colors.lady, colors.paintYellow, colors.chalk];
  pen.box(colors.grass, 0, 0, width, CELL);
  times(width / VERGE_SPACING, (i) => {
    const flower = flowers.at(i % TUFTS_PER_FLOWER_BED);
    pen.at((i + 0.5) * VERGE_SPACING, 9 + scatter(i + row * 99) * 24, () => {
      if (flower) pen.oval(flower, 0, 0, 1.8);
      else pen.shape(colors.bush, 'M-3-3 0 1V-4M0 1 3-3', 1.2);
    });
  });
}

export function drawVerge(pen: Pen, name: string, width: number, row: number): void {
  const { colors } = pen;
  const paved = PAVED.test(name);
  if (PLANKED.test(name)) {
    drawPlanks(pen, width, paved ? colors.curb : colors.wood);
  } else if (paved) {
    drawPaving(pen, width);
  } else {
    drawGrass(pen, width, row);
  }
  if (paved) pen.box(colors.shade, 0, 22, width, 1);
  pen.box(colors.shine, 0, 0, width, paved ? 6 : 2);
  pen.box(colors.shade, 0, CELL - 3, width, 3);
}

export function drawHome(
  pen: Pen,
  { homes, between, options }: FroggerDefinition,
  width: number,
  drawBank?: (pen: Pen, width: number) => void,
): void {
  const { colors } = pen;
  // The water is exactly where the frog's centre may land.
  const half = Math.max(MIN_BAY_HALF_CELLS, options.rules.bayTolerance) * CELL;
  const reed = () => {
    pen.shape(colors.lily, 'M0 0Q-2-12-8-18M0 0V-20M0 0Q2-10 7-15', 2);
    pen.shape(colors.wood, 'M0-19v-7', 4);
  };
  pen.box(colors.bush, 0, 0, width, CELL);
  times(width / HEDGE_SPACING + 1, (i) => {
    const inFront = i % 2 === 1;
    if (between.includes('reed')) pen.at(i * HEDGE_SPACING, inFront ? 40 : 32, reed);
    else shrub(pen, i * HEDGE_SPACING, inFront ? 28 : 12, 14, i);
  });
  drawBank?.(pen, width);
  for (const x of homes) {
    pen.at(x * CELL, 0, () => {
      pen.box(colors.lily, -half - 2.5, 0, half * 2 + 5, CELL, 11);
      pen.box(colors.water, -half, 2, half * 2, 30, 10);
      pen.box(colors.water, -half, 20, half * 2, 24);
      pen.oval(colors.shine, 0, 22, Math.min(15, half * 0.7), Math.min(13, half * 0.7), 2);
    });
  }
}

function drawLane(pen: Pen, { rows }: FroggerDefinition, width: number, row: number): void {
  const { colors } = pen;
  const { kind } = rows[row];
  // Rows are painted upwards, and each overlaps the next a little so that no seam shows.
  pen.box(kind === 'road' ? colors.road : colors.water, 0, -1, width, CELL + 1);
  if (rows[row + 1].kind !== kind) pen.box(colors.shade, 0, 0, width, 4);
  if (kind === 'road' && rows[row - 1].kind === 'road') {
    const dashes = () => times(width / CELL, (i) => pen.box(colors.chalk, i * CELL + 11, CELL - 1, 18, 2, 1));
    pen.at(0, 0, dashes, { alpha: 0.35 });
  }
}

export function drawGround(pen: Pen, course: FroggerDefinition): void {
  const { rows } = course;
  const width = course.field.width * CELL;
  for (const [row, { kind, name }] of rows.entries()) {
    pen.at(0, (rows.length - 1 - row) * CELL, () => {
      if (kind === 'safe') drawVerge(pen, name, width, row);
      else if (kind === 'home') drawHome(pen, course, width);
      else drawLane(pen, course, width, row);
    });
  }
}

/** Where trees stand in a margin, from its outermost rank inwards: how far out from the board, and how far along. */
function* treesIn(margin: number, length: number, spacing: number) {
  if (margin <= BARE_MARGIN) return;
  const ranks = Math.ceil(margin / spacing) + 1;
  for (let i = 0; i < ranks; i++) {
    const rank = ranks - 1 - i;
    for (let j = 0; j < length / spacing + 2; j++) {
      const seed = i * 131 + j;
      // The rank beside the board is straight, and every other rank is shifted by half a tree.
      const jitter = rank === 0 ? 0 : scatter(seed) * 0.4;
      const shift = rank % 2 ? 0.5 : 0;
      yield { out: spacing * (rank + 0.62 + jitter), along: spacing * (j - shift), seed };
    }
  }
}

/** Woods that fill the margins round the board, and hide the pieces as they come round. */
export function drawWoods(pen: Pen, width: number, height: number, marginX: number, marginY: number): void {
  const { ctx } = pen;
  ctx.save();
  ctx.beginPath();
  ctx.rect(-marginX, -marginY, width + 2 * marginX, height + 2 * marginY);
  ctx.rect(0, 0, width, height);
  ctx.fillStyle = pen.colors.bush;
  ctx.fill('evenodd');
  ctx.restore();
  // Trees grow with the margin, so that a tiny board in a large frame needs no more of them.
  const spacing = Math.max(MIN_TREE_SPACING, (marginX + marginY) / 12);
  const tree = (x: number, y: number, seed: number) =>
    shrub(pen, x, y, spacing * (0.62 + scatter(seed + 7) * 0.16), seed);
  for (const { out, along, seed } of treesIn(marginY, width, spacing)) {
    tree(along, -out - 3, seed);
    tree(along, height + out + 3, seed + 50);
  }
  for (const { out, along, seed } of treesIn(marginX, height + 2 * marginY, spacing)) {
    tree(-out, along - marginY, seed);
    tree(width + out, along - marginY, seed + 50);
  }
}
