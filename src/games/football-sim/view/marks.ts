// What is drawn over the match to help people follow it.
import { clamp } from '../../../core/math.js';
import { at, box, label, line, oval, shape, type Frame } from '../../../shell/index.js';
import type { Player, Point, Sim } from '../engine/simTypes.js';
import type { Camera } from './Camera.js';
import { heightOf } from './figure.js';
import type { ColorName } from './palette.js';

interface Scene {
  camera: Camera;
  sim: Sim;
  /** Home, then away. */
  shirts: string[];
}

const ARROW = 'M0 0-6-9H6z';
const ARROW_EDGE_PX = 3;
/** The arrow's tip stands this far over his head, or over a ball held up by this share of his height. */
const OVER_HEAD_PX = 5;
const HELD_BALL_SHARE = 0.25;
/** The arrow of a player who is out of the picture waits this far inside its edge, and his name this far. */
const ARROW_MARGIN_PX = 14;
const NAME_MARGIN_PX = 30;
const NAME_PX = 12;

const POWER_WIDTH_PX = 38;
const POWER_HEIGHT_PX = 8;
const POWER_INSET_PX = 2;
const POWER_BELOW_PX = 9;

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

function drawPower({ ctx, colors }: Frame<ColorName>, footX: number, footY: number, charge: number): void {
  const left = footX - POWER_WIDTH_PX / 2;
  const top = footY + POWER_BELOW_PX;
  const [width, height] = [POWER_WIDTH_PX, POWER_HEIGHT_PX].map((size) => size - 2 * POWER_INSET_PX);
  box(ctx, colors.ink, left, top, POWER_WIDTH_PX, POWER_HEIGHT_PX, POWER_HEIGHT_PX / 2);
  box(ctx, colors.star, left + POWER_INSET_PX, top + POWER_INSET_PX, width * charge, height, height / 2);
}

/** The name of the carrier or shooter, and over each person's player an arrow and the power of his shot. */
export function drawMarks(
  frame: Frame<ColorName>,
  { camera, sim, shirts }: Scene,
  player: Player,
  { x, y }: Point,
): void {
  const { ctx, colors, font, width, height } = frame;
  const { side, sheet } = player;
  const steered = player === side.steered;
  // The banner names a scorer. Text on the canvas would make the browser restyle the confetti in mid-frame.
  const named = player === (sim.carrier ?? (sim.shot && sim.toucher));
  if (!steered && !named) return;
  const [footX, footY] = camera.project(x, y);
  const tall = camera.sizeAt(y) * heightOf(sim, camera) * (sim.inHands ? 1 + HELD_BALL_SHARE : 1);
  const left = clamp(footX, ARROW_MARGIN_PX, width - ARROW_MARGIN_PX);
  const top = clamp(footY - tall - OVER_HEAD_PX, ARROW_MARGIN_PX, height - OVER_HEAD_PX);
  if (named) {
    const nameX = clamp(left, NAME_MARGIN_PX, width - NAME_MARGIN_PX);
    const nameY = top - NAME_PX / 2 - (steered ? NAME_PX : 0);
    label(ctx, sheet.name, nameX, nameY, NAME_PX, font, colors.chalk, colors.ink);
  }
  if (!steered) return;
  at(ctx, left, top, () => {
    shape(ctx, colors.chalk, ARROW, ARROW_EDGE_PX);
    shape(ctx, shirts[sim.sides.indexOf(side)], ARROW);
  });
  if (side.pad.charge) drawPower(frame, footX, footY, side.pad.charge);
}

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
