// The ground of each place, a row at a time. The origin is the top left of the row.
import { scatter } from '../../../../shell/index.js';
import type { FroggerPlace } from '../../engine/boardTypes.js';
import type { Lane } from '../../engine/lanes.js';
import { STOP_LINE_CELLS } from '../../engine/timedLanes.js';
import { drawVerge } from '../ground.js';
import { CELL, times, type Pen } from '../pen.js';

/** All that the look of a row's ground depends on. */
export interface Strip {
  surface: 'verge' | 'road' | 'rail' | 'water';
  place?: FroggerPlace;
  /** A verge's name. */
  name?: string;
  /** The row below is a road too. */
  dashed?: boolean;
  crossing?: number;
  direction?: Lane['direction'];
}

/** Each row reaches this far into the one above it, so that no seam shows. */
export const OVERLAP = 1;
const LAMP_SPACING = 4 * CELL;

const fill = (pen: Pen, color: string, width: number) => pen.box(color, 0, -OVERLAP, width, CELL + OVERLAP);

function speckle(pen: Pen, color: string, width: number, seed: number, size: number): void {
  times(width / 7, (i) =>
    pen.oval(color, scatter(seed + i) * width, 4 + scatter(seed + i + 500) * 32, size, size * 0.7),
  );
}

function drawGravel(pen: Pen, width: number): void {
  fill(pen, pen.colors.gravel, width);
  speckle(pen, pen.colors.shade, width, 1, 2);
  speckle(pen, pen.colors.shine, width, 200, 1.6);
}

function drawCinderPath(pen: Pen, width: number): void {
  const { colors } = pen;
  fill(pen, colors.grass, width);
  times(width / 12, (i) => pen.oval(colors.gravel, i * 12 + 6, 20, 11, 9 + scatter(i) * 3));
  times(width / 9, (i) => pen.oval(colors.shine, i * 9 + 4, 13 + scatter(i + 40) * 14, 1.6, 1.1));
}

function drawPlatform(pen: Pen, width: number): void {
  const { colors } = pen;
  fill(pen, colors.curb, width);
  times(width / 20, (i) => pen.box(colors.shade, i * 20, 0, 1, CELL));
  for (const y of [3, CELL - 7]) pen.box(colors.paintYellow, 0, y, width, 2.5);
}

function drawQuay(pen: Pen, width: number): void {
  const { colors } = pen;
  fill(pen, colors.curb, width);
  times(3, (course) => {
    times(width / 20, (i) => pen.box(colors.shine, i * 20 + (course % 2) * 10 + 1, course * 12 + 2, 18, 10, 3));
  });
  times(width / LAMP_SPACING, (i) => {
    pen.oval(colors.ink, i * LAMP_SPACING + CELL, 5, 4.5);
    pen.oval(colors.paintYellow, i * LAMP_SPACING + CELL, 5, 2.2);
  });
}

function drawSnow(pen: Pen, width: number): void {
  const { colors } = pen;
  fill(pen, colors.snow, width);
  times(width / 34, (i) => pen.oval(colors.shine, i * 34 + 12, 10 + scatter(i) * 20, 16, 4));
  times(width / 16, (i) => pen.oval(colors.chalk, i * 16 + scatter(i) * 12, 4 + scatter(i + 70) * 31, 0.8));
  times(width / LAMP_SPACING, (i) => {
    const x = i * LAMP_SPACING + 2 * CELL;
    times(5, (ring) => pen.oval(colors.beam, x, 18, 18 + ring * 8, 9 + ring * 2.5));
    pen.oval(colors.ink, x, 6, 4);
    pen.oval(colors.paintYellow, x, 6, 2.6);
  });
}

const OWN_VERGES: Record<FroggerPlace, string> = {
  town: 'pavement',
  railway: 'gravel',
  harbour: 'pier',
  winter: 'snow',
};

const VERGES: [RegExp, (pen: Pen, width: number) => void][] = [
  [/gravel/, drawCinderPath],
  [/platform/, drawPlatform],
  [/quay/, drawQuay],
  [/snow/, drawSnow],
];

function drawSafeGround(pen: Pen, width: number, { name = '', place }: Strip): void {
  const isUnnamed = name === 'safe' || name === 'verge';
  const surface = place && isUnnamed ? OWN_VERGES[place] : name;
  const draw = VERGES.find(([words]) => words.test(surface))?.[1];
  fill(pen, pen.colors.curb, width);
  if (!draw) return drawVerge(pen, surface, width, 0);
  draw(pen, width);
  pen.box(pen.colors.shade, 0, CELL - 3, width, 3);
}

function drawTrack(pen: Pen, width: number, { place }: Strip): void {
  const { colors } = pen;
  drawGravel(pen, width);
  if (place === 'winter') speckle(pen, colors.snow, width, 900, 4);
  times(width / 14, (i) => pen.box(colors.fur, i * 14 + 3, 5, 7, 30, 1));
  for (const y of [11, 27]) {
    pen.box(colors.ink, 0, y, width, 3.5);
    pen.at(0, y, () => pen.box(colors.chalk, 0, 0, width, 1.8), { alpha: 0.6 });
  }
}

function drawRoad(pen: Pen, width: number, { place, dashed, crossing, direction }: Strip): void {
  const { colors } = pen;
  fill(pen, colors.road, width);
  if (place === 'winter') {
    pen.at(0, 0, () => speckle(pen, colors.snow, width, 300, 3), { alpha: 0.35 });
    for (const y of [9, 29]) pen.box(colors.shine, 0, y, width, 3);
  }
  const dash = (i: number) => {
    const isOnCrossing = crossing !== undefined && Math.abs(i + 0.5 - crossing) < STOP_LINE_CELLS;
    if (!isOnCrossing)
      pen.box(place === 'harbour' ? colors.paintYellow : colors.chalk, i * CELL + 11, CELL - 3, 18, 2, 1);
  };
  if (dashed) pen.at(0, 0, () => times(width / CELL, dash), { alpha: 0.35 });
  if (crossing === undefined) return;
  const markings = () => {
    times(4, (i) => pen.box(colors.chalk, -0.7 * CELL, i * 10 + 2, 1.4 * CELL, 5.5, 1));
    pen.box(colors.chalk, (direction === 'right' ? -1 : 1) * (STOP_LINE_CELLS * CELL - 3) - 1.5, 2, 3, CELL - 4);
  };
  pen.at(crossing * CELL, 0, markings, { alpha: 0.55 });
}

function drawWater(pen: Pen, width: number, { place }: Strip): void {
  const { colors } = pen;
  fill(pen, colors.water, width);
  if (place === 'winter') pen.at(0, 0, () => fill(pen, colors.storm, width), { alpha: 0.4 });
  if (place === 'harbour') pen.at(0, 0, () => fill(pen, colors.lily, width), { alpha: 0.22 });
}

const SURFACES = { verge: drawSafeGround, rail: drawTrack, road: drawRoad, water: drawWater };

export function drawStrip(pen: Pen, width: number, strip: Strip): void {
  SURFACES[strip.surface](pen, width, strip);
}
