import { at, line, oval, shape, type Frame } from '../../../shell/index.js';
import type { Point, Sim } from '../engine/simTypes.js';
import type { Camera } from './Camera.js';
import type { ColorName } from './palette.js';

/** The ball is drawn larger than life, never smaller than this, and twice the size at this height. */
const LEAST_RADIUS_PX = 3.4;
const LEAST_RADIUS_M = 0.42;
const RADIUS_FACTOR = 1.2;
const DOUBLING_HEIGHT_M = 25;
/** Its middle is drawn this share of its radius above its underside, since it is seen from above. */
const RAISED_SHARE = 0.8;

const SHADOW_SPREADS = [1.3, 1, 0.7];
/** Above this, a faint plumb line ties it to its shadow. */
const PLUMB_LINE_M = 2.5;
const PLUMB_LINE_PX = 1.5;
/** A shot's trail is three faint strokes, back to where it was these seconds ago. */
const TRAILS_S = [0.04, 0.08, 0.13];
const TRAIL_ALPHA = 0.15;
const TRAIL_RADII = 1.4;

/** On a grid on which the ball's radius is `GRID`. */
const GRID = 10;
const PATCHES = 'M0-4 4-1 2 3H-2L-4-1zM4-9 9-4 6-5zM-4-9-9-4-6-5zM-3 10 0 7 3 10zM10 2 7 7 7 4zM-10 2-7 7-7 4z';

export function drawBall(
  { ctx, colors }: Frame<ColorName>,
  camera: Camera,
  { ball, pitch, shot, time }: Sim,
  { x, y, z }: Point & { z: number },
  withTrail: boolean,
): void {
  const size = camera.sizeAt(y) * Math.max(pitch.ballRadius * RADIUS_FACTOR, LEAST_RADIUS_M);
  const radius = Math.max(LEAST_RADIUS_PX, size) * (1 + z / pitch.unit / DOUBLING_HEIGHT_M);
  const raised = radius * RAISED_SHARE;
  const [left, ground] = camera.project(x, y);
  const top = camera.project(x, y, z)[1] - raised;
  for (const spread of SHADOW_SPREADS) oval(ctx, colors.shade, left, ground, radius * spread, (radius * spread) / 2);
  if (z > PLUMB_LINE_M * pitch.unit) line(ctx, colors.shade, PLUMB_LINE_PX, left, ground, left, top);
  if (shot && withTrail) {
    ctx.globalAlpha = TRAIL_ALPHA;
    for (const longest of TRAILS_S) {
      const ago = Math.min(longest, time - shot.struckAt);
      const [tailX, tailY] = camera.project(x - ball.vx * ago, y - ball.vy * ago, z - ball.vz * ago);
      line(ctx, colors.chalk, radius * TRAIL_RADII, left, top, tailX, tailY - raised);
    }
    ctx.globalAlpha = 1;
  }
  const draw = () => {
    oval(ctx, colors.ink, 0, 0, GRID + 1);
    oval(ctx, colors.chalk, 0, 0, GRID);
    shape(ctx, colors.ink, PATCHES);
  };
  const roll = (x + y) / pitch.unit;
  at(ctx, left, top, draw, radius / GRID, roll);
}
