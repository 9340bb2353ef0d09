// The stand, the grass, the markings and the goals.
import { lerp, range } from '../../../core/math.js';
import type { Frame } from '../../../shell/canvas/GameCanvas.js';
import { at, box, line, scatter, shape, TURN } from '../../../shell/canvas/paint.js';
import type { Pitch } from '../engine/types.js';
import type { Camera } from './Camera.js';
import type { ColorName } from './palette.js';
import { strokes } from './strokes.js';

type Place = [x: number, y: number, z?: number];

const SIGNS = [-1, 1];
const STRIPES = 18;

/** The crowd sits on a grid of half metres. Each group shares a shirt, and jumps together. */
const SEATS = 110;
const GROUPS = 4;
const crowd = (rows: number, figure: string): string[] =>
  range(GROUPS).map((group) =>
    range(SEATS * rows)
      .filter((seat) => Math.floor(scatter(seat) * (GROUPS + 0.6)) === group)
      .map(
        (seat) =>
          `M${((seat % SEATS) - SEATS / 2) * 3.4 + scatter(seat + 0.5)} ${Math.floor(seat / SEATS) * -4.4}${figure}`,
      )
      .join(''),
  );
let fans: string[][] | undefined;

/** A line through places on the pitch or, without a width, the area inside them. */
function trace({ ctx }: Frame<ColorName>, camera: Camera, color: string, width: number, places: Place[]): void {
  const points: number[] = [];
  for (const place of places) points.push(...camera.project(...place));
  line(ctx, color, width, ...points);
}

/** Many faint chalk lines. */
function chalk(
  { ctx, colors }: Frame<ColorName>,
  camera: Camera,
  alpha: number,
  width: number,
  lines: Place[][],
): void {
  ctx.globalAlpha = alpha;
  strokes(
    ctx,
    colors.chalk,
    width,
    lines.map((places) => places.map((place) => camera.project(...place))),
  );
  ctx.globalAlpha = 1;
}

const rectangle = (x1: number, x2: number, y: number): Place[] => [
  [x1, -y],
  [x2, -y],
  [x2, y],
  [x1, y],
  [x1, -y],
];

const arc = (x: number, y: number, radius: number, steps: number, middle = 0, span = TURN): Place[] =>
  range(steps + 1).map((i) => {
    const angle = middle + span * (i / steps - 0.5);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** Every line of the pitch, measured from the centre spot. */
export function markings({ length, width, boxLength, boxWidth, circle, goalWidth, unit, walls }: Pitch): Place[][] {
  const end = length / 2;
  const spot = end - (boxLength * 2) / 3;
  const half = [
    rectangle(0, end, width / 2),
    rectangle(end - boxLength, end, boxWidth / 2),
    rectangle(end - boxLength / 3, end, goalWidth / 2 + (walls ? unit : boxLength / 3)),
    arc(spot, 0, circle, 12, TURN / 2, 2 * Math.acos(boxLength / 3 / circle)),
    arc(spot, 0, unit / 8, 5),
    ...SIGNS.map((side) => arc(end, (side * width) / 2, unit, 4, (-side * TURN * 3) / 8, TURN / 4)),
  ];
  const mirrored = half.map((places) => places.map(([x, y]): Place => [-x, y]));
  return [arc(0, 0, circle, 48), arc(0, 0, unit / 8, 5), ...half, ...mirrored];
}

/** `shirts` dress the crowd, and `cheer` (0 or 1) lifts it from its seats. */
export function drawGround(
  frame: Frame<ColorName>,
  camera: Camera,
  pitch: Pitch,
  lines: Place[][],
  shirts: string[],
  cheer: number,
): void {
  const { ctx, colors, now } = frame;
  const { unit, walls } = pitch;
  const end = pitch.length / 2;
  const side = pitch.width / 2;
  // In classic the boards stand on the lines, since the ball comes off them.
  const apron = walls ? 0 : 3.4;
  const [farX, farY] = [end + (walls ? 3 * unit : 4.5), side + apron];
  const draw = trace.bind(null, frame, camera);
  const metre = camera.sizeAt(-farY) * unit;

  box(ctx, colors.stand, 0, 0, frame.width, frame.height);
  const [standX, standY] = camera.project(0, -farY, unit * 1.3);
  fans ??= [crowd(10, 'm-1.2 1.6v-1.6l.6-.7h1.2l.6.7v1.6z'), crowd(10, 'm-.7-2.2h1.4v1.4h-1.4z')];
  if (standY > 0) {
    [...shirts, colors.muted, colors.border].forEach((shirt, group) => {
      const jump = cheer * Math.abs(Math.sin(now / 130 + group)) * metre * 0.7;
      const seat = () => {
        shape(ctx, shirt, fans![0][group]);
        shape(ctx, group % 2 ? colors.lightSkin : colors.darkSkin, fans![1][group]);
      };
      at(ctx, standX, standY - jump, seat, metre / 2, 0, 0.5 + cheer * 0.3);
    });
  }

  const grass = rectangle(-farX, farX, farY);
  grass[2][1] = grass[3][1] = side + 8 * unit;
  draw(colors.pitch, 0, grass);
  draw(colors.shade, 0, grass);
  draw(colors.pitch, 0, rectangle(-end, end, side));
  for (let i = 0; i < STRIPES; i += 2)
    draw(colors.shine, 0, rectangle(lerp(-end, end, i / STRIPES), lerp(-end, end, (i + 1) / STRIPES), side));
  chalk(frame, camera, 0.8, Math.max(1.2, metre * 0.17), lines);

  const board = (color: string, x1: number, y1: number, x2: number, y2: number) =>
    draw(color, 0, [
      [x1, y1],
      [x2, y2],
      [x2, y2, unit * 0.9],
      [x1, y1, unit * 0.9],
    ]);
  const paints = [colors.accent, colors.surface, colors.special, colors.surface];
  for (let i = 0; i < 13; i++)
    board(paints[i % 4], lerp(-farX, farX, i / 13), -farY, lerp(-farX, farX, (i + 1) / 13), -farY);
  if (walls)
    draw(colors.accent, metre * 0.7, [
      [-end, side],
      [end, side],
    ]);
  for (const sign of SIGNS) {
    board(colors.border, sign * farX, -farY, sign * farX, side + 8 * unit);
    for (const y of [-side, side]) {
      const x = sign * end;
      if (walls) board(colors.accent, x, y, x, (Math.sign(y) * pitch.goalWidth) / 2);
      else {
        draw(colors.chalk, metre * 0.14, [
          [x, y],
          [x, y, 1.5],
        ]);
        draw(colors.star, 0, [
          [x, y, 1.5],
          [x + sign * 1.3, y, 1.25],
          [x, y, 1],
        ]);
      }
    }
  }
}

export function drawGoals(
  frame: Frame<ColorName>,
  camera: Camera,
  { length, goalWidth, goalHeight, unit }: Pitch,
): void {
  const { colors } = frame;
  const draw = trace.bind(null, frame, camera);
  const post = goalWidth / 2;
  const bar = Math.min(goalHeight, 3 * unit);
  const metre = camera.scale * unit;
  const strands = Math.min(30, Math.round((goalWidth / unit) * 1.2));
  for (const sign of SIGNS) {
    const mouth = (sign * length) / 2;
    const back = mouth + sign * 2.6 * unit;
    const hoop = (x: number): Place[] => [
      [x, -post],
      [x, -post, bar],
      [x, post, bar],
      [x, post],
    ];
    draw(colors.shade, 0, rectangle(mouth, back, post));
    const mesh = [
      ...range(5).map((i) => hoop(lerp(back, mouth, i / 5))),
      ...range(6).map((i) =>
        rectangle(mouth, back, post)
          .slice(0, 4)
          .map(([x, y]): Place => [x, y, (bar * i) / 5]),
      ),
      ...range(strands).map((i): Place[] => {
        const y = lerp(-post, post, i / strands);
        return [
          [mouth, y, bar],
          [back, y, bar],
          [back, y],
        ];
      }),
    ];
    chalk(frame, camera, 0.5, Math.max(0.6, metre * 0.05), mesh);
    draw(colors.chalk, metre * 0.3, hoop(mouth));
  }
}
