// What is drawn over the match to help people follow it.
import { clamp } from '../../../core/math.js';
import { at, label, shape, type Frame } from '../../../shell/index.js';
import type { Player, Point, Sim } from '../engine/simTypes.js';
import type { Camera } from './Camera.js';
import { heightOf } from './figure.js';
import type { ColorName } from './palette.js';

export interface Scene {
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

/** The name of the carrier or shooter, and over each person's player an arrow. */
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
}
