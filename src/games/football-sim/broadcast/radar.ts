import { clamp } from '../../../core/math.js';
import { at, box, line, oval, type Frame } from '../../../shell/index.js';
import type { Point } from '../engine/simTypes.js';
import type { Scene } from '../view/marks.js';
import type { ColorName } from '../view/palette.js';

/** The radar takes a share of the picture's width, within limits, and fades when the ball comes this near it. */
const RADAR_SHARE = 1 / 7;
const LEAST_RADAR_PX = 76;
const MOST_RADAR_PX = 120;
const RADAR_MARGIN_PX = 9;
const RADAR_PADDING_PX = 3;
const RADAR_CLEARANCE_PX = 40;
const FADED_ALPHA = 0.2;
const RADAR_LINE_PX = 0.8;
const BLIP_PX = 4;

/** The whole pitch in small, with discs for the hosts and squares for the visitors. */
export function drawRadar(
  { ctx, colors, width }: Frame<ColorName>,
  { camera, sim, shirts }: Scene,
  shown: Point[],
  ball: Point,
): void {
  const wide = clamp(width * RADAR_SHARE, LEAST_RADAR_PX, MOST_RADAR_PX);
  const scale = wide / sim.pitch.length;
  const high = sim.pitch.width * scale;
  const draw = () => {
    const [outerWidth, outerHeight] = [wide, high].map((size) => size + 2 * RADAR_PADDING_PX);
    const panel = [-outerWidth / 2, -outerHeight / 2, outerWidth, outerHeight, 2 * RADAR_PADDING_PX] as const;
    box(ctx, colors.ink, ...panel);
    box(ctx, colors.chalk, ...panel, RADAR_LINE_PX);
    // The line's pen also edges the marks, so that a dark kit shows.
    line(ctx, colors.chalk, RADAR_LINE_PX / 2, 0, -high / 2, 0, high / 2);
    sim.players.forEach(({ side }, i) => {
      const [left, top] = [shown[i].x, shown[i].y].map((place) => place * scale - BLIP_PX / 2);
      box(ctx, shirts[sim.sides.indexOf(side)], left, top, BLIP_PX, BLIP_PX, side.id === 'home' ? BLIP_PX / 2 : 0);
      ctx.stroke();
    });
    oval(ctx, colors.chalk, ball.x * scale, ball.y * scale, BLIP_PX / 2);
  };
  const [ballX, ballY] = camera.project(ball.x, ball.y);
  const inTheWay = ballX > width - wide - RADAR_CLEARANCE_PX && ballY < high + RADAR_CLEARANCE_PX;
  at(ctx, width - wide / 2 - RADAR_MARGIN_PX, high / 2 + RADAR_MARGIN_PX, draw, 1, 0, inTheWay ? FADED_ALPHA : 1);
}
