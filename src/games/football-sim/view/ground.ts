// The stand, the grass, the boards and the flags.
import { lerp, range } from '../../../core/math.js';
import { at, box, scatter, shape, type Frame } from '../../../shell/index.js';
import type { Pitch } from '../engine/types.js';
import type { Camera } from './Camera.js';
import { rectangle, SIGNS, type Place } from './markings.js';
import type { ColorName } from './palette.js';
import { chalk, trace } from './strokes.js';

/** Grass beyond the lines. In classic the side boards stand on the lines, since the ball comes off them. */
const FAR_APRON_M = 3.4;
const NEAR_APRON_M = 8;
const END_APRON_M = 4.5;
const CLASSIC_END_APRON_M = 3;
const STRIPES = 18;
const LINE_M = 0.17;
const THINNEST_LINE_PX = 1.2;
const LINE_ALPHA = 0.8;

const BOARDS = 13;
const BOARD_HEIGHT_M = 0.9;
const NEAR_WALL_M = 0.7;
const POLE_M = 0.14;
const POLE_HEIGHT_M = 1.5;
const FLAG_LENGTH_M = 1.3;
const FLAG_DROP_M = 0.5;

/** The crowd sits on a grid of half metres. Each group shares a shirt and jumps together; some seats are in none. */
const SEATS = 110;
const ROWS = 10;
const SEAT_WIDTH = 3.4;
const ROW_HEIGHT = 4.4;
const GROUPS = 4;
const EMPTY_GROUPS = 0.6;
const BODY = 'm-1.2 1.6v-1.6l.6-.7h1.2l.6.7v1.6z';
const HEAD = 'm-.7-2.2h1.4v1.4h-1.4z';
const FRONT_ROW_M = 1.3;
const JUMP_M = 0.7;
const JUMP_MS_PER_RAD = 130;
const SEATED_ALPHA = 0.5;
const CHEERING_ALPHA = 0.8;

function groupPaths(group: number): { bodies: string; heads: string } {
  const seats = range(SEATS * ROWS)
    .filter((seat) => Math.floor(scatter(seat) * (GROUPS + EMPTY_GROUPS)) === group)
    .map((seat) => {
      const x = ((seat % SEATS) - SEATS / 2) * SEAT_WIDTH + scatter(seat + 0.5);
      return `M${x} ${Math.floor(seat / SEATS) * -ROW_HEIGHT}`;
    });
  return { bodies: seats.join(BODY) + BODY, heads: seats.join(HEAD) + HEAD };
}

/** Made when first seen, since most pages load a game before they show it. */
let crowd: ReturnType<typeof groupPaths>[] | undefined;

/** The corner of the grass that is furthest right and away, as distances from the centre spot. */
const apronOf = ({ length, width, unit, walls }: Pitch) => ({
  farX: length / 2 + (walls ? CLASSIC_END_APRON_M : END_APRON_M) * unit,
  farY: width / 2 + (walls ? 0 : FAR_APRON_M),
  nearY: width / 2 + NEAR_APRON_M * unit,
});

function drawCrowd(
  { ctx, colors, now }: Frame<ColorName>,
  camera: Camera,
  pitch: Pitch,
  shirts: string[],
  cheering: boolean,
): void {
  const { farY } = apronOf(pitch);
  const metre = camera.sizeAt(-farY) * pitch.unit;
  const [left, top] = camera.project(0, -farY, FRONT_ROW_M * pitch.unit);
  if (top <= 0) return;
  const clothes = [...shirts, colors.muted, colors.border];
  crowd ??= range(GROUPS).map(groupPaths);
  crowd.forEach(({ bodies, heads }, group) => {
    const jump = cheering ? Math.abs(Math.sin(now / JUMP_MS_PER_RAD + group)) * metre * JUMP_M : 0;
    const draw = () => {
      shape(ctx, clothes[group], bodies);
      shape(ctx, group % 2 ? colors.lightSkin : colors.darkSkin, heads);
    };
    at(ctx, left, top - jump, draw, metre / 2, 0, cheering ? CHEERING_ALPHA : SEATED_ALPHA);
  });
}

function drawGrass(frame: Frame<ColorName>, camera: Camera, pitch: Pitch): void {
  const { colors } = frame;
  const { farX, farY, nearY } = apronOf(pitch);
  const end = pitch.length / 2;
  const fill = (color: string, places: Place[]) => trace(frame, camera, color, 0, places);
  const strip = (from: number, to: number) => rectangle(lerp(-end, end, from), lerp(-end, end, to), pitch.width / 2);
  const apron: Place[] = [
    [-farX, -farY],
    [farX, -farY],
    [farX, nearY],
    [-farX, nearY],
  ];
  fill(colors.pitch, apron);
  fill(colors.shade, apron);
  fill(colors.pitch, strip(0, 1));
  for (let i = 0; i < STRIPES; i += 2) fill(colors.shine, strip(i / STRIPES, (i + 1) / STRIPES));
}

function drawSurrounds(frame: Frame<ColorName>, camera: Camera, pitch: Pitch, metre: number): void {
  const { colors } = frame;
  const { farX, farY, nearY } = apronOf(pitch);
  const end = pitch.length / 2;
  const side = pitch.width / 2;
  const high = BOARD_HEIGHT_M * pitch.unit;
  const draw = (color: string, width: number, ...places: Place[]) => trace(frame, camera, color, width, places);
  const board = (color: string, x1: number, y1: number, x2: number, y2: number) =>
    draw(color, 0, [x1, y1], [x2, y2], [x2, y2, high], [x1, y1, high]);
  function flag(x: number, y: number): void {
    const tip: Place = [x + Math.sign(x) * FLAG_LENGTH_M, y, POLE_HEIGHT_M - FLAG_DROP_M / 2];
    draw(colors.chalk, metre * POLE_M, [x, y], [x, y, POLE_HEIGHT_M]);
    draw(colors.star, 0, [x, y, POLE_HEIGHT_M], tip, [x, y, POLE_HEIGHT_M - FLAG_DROP_M]);
  }

  const paints = [colors.accent, colors.surface, colors.special, colors.surface];
  const boardEdge = (i: number) => lerp(-farX, farX, i / BOARDS);
  for (const i of range(BOARDS)) board(paints[i % paints.length], boardEdge(i), -farY, boardEdge(i + 1), -farY);
  if (pitch.walls) draw(colors.accent, metre * NEAR_WALL_M, [-end, side], [end, side]);
  for (const sign of SIGNS) {
    board(colors.border, sign * farX, -farY, sign * farX, nearY);
    for (const flank of SIGNS) {
      if (pitch.walls) board(colors.accent, sign * end, flank * side, sign * end, (flank * pitch.goalWidth) / 2);
      else flag(sign * end, flank * side);
    }
  }
}

/** `shirts` dress the crowd, which jumps while it is `cheering`. */
export function drawGround(
  frame: Frame<ColorName>,
  camera: Camera,
  pitch: Pitch,
  lines: Place[][],
  shirts: string[],
  cheering: boolean,
): void {
  const metre = camera.sizeAt(-apronOf(pitch).farY) * pitch.unit;
  box(frame.ctx, frame.colors.stand, 0, 0, frame.width, frame.height);
  drawCrowd(frame, camera, pitch, shirts, cheering);
  drawGrass(frame, camera, pitch);
  chalk(frame, camera, LINE_ALPHA, Math.max(THINNEST_LINE_PX, metre * LINE_M), lines);
  drawSurrounds(frame, camera, pitch, metre);
}
