// What is drawn over the match to help people follow it.
import { clamp } from '../../../core/math.js';
import type { Frame } from '../../../shell/canvas/GameCanvas.js';
import { at, box, label, line, oval, shape } from '../../../shell/canvas/paint.js';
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

/** The carrier's name, and over each person's player an arrow and the power of his shot. */
export function drawMarks(
  { ctx, colors, font, width, height }: Frame<ColorName>,
  { camera, sim, shirts }: Scene,
  player: Player,
  { x, y }: Point,
): void {
  const { side, sheet } = player;
  const steered = player === side.steered;
  const named = player === (sim.carrier ?? ((sim.shot || sim.phase === 'goal') && sim.toucher));
  if (!steered && !named) return;
  const [footX, footY] = camera.project(x, y);
  // The arrow of a player who is out of the picture waits at its edge.
  const left = clamp(footX, 10, width - 10);
  const top = clamp(footY - camera.sizeAt(y) * heightOf(sim, camera) * (sim.inHands ? 1.25 : 1) - 5, 14, height - 4);
  const { charge } = side.pad;
  if (named)
    label(ctx, sheet.name, clamp(left, 30, width - 30), top - (steered ? 18 : 6), 12, font, colors.chalk, colors.ink);
  if (!steered) return;
  const draw = () => {
    const arrow = 'M0 0-6-9H6z';
    shape(ctx, colors.chalk, arrow, 3);
    shape(ctx, shirts[sim.sides.indexOf(side)], arrow);
  };
  at(ctx, left, top, draw);
  if (!charge) return;
  box(ctx, colors.ink, footX - 19, footY + 9, 38, 8, 4);
  box(ctx, colors.star, footX - 17, footY + 11, 34 * charge, 4, 2);
}

/** The whole pitch in small, with discs for the hosts and squares for the visitors. */
export function drawRadar(
  { ctx, colors, width }: Frame<ColorName>,
  { camera, sim, shirts }: Scene,
  shown: Point[],
  ball: Point,
): void {
  const wide = clamp(width / 7, 76, 120);
  const scale = wide / sim.pitch.length;
  const high = sim.pitch.width * scale;
  const draw = () => {
    box(ctx, colors.ink, -wide / 2 - 3, -high / 2 - 3, wide + 6, high + 6, 6);
    box(ctx, colors.chalk, -wide / 2 - 3, -high / 2 - 3, wide + 6, high + 6, 6, 0.8);
    // The line's pen also edges the marks, so that a dark kit shows.
    line(ctx, colors.chalk, 0.4, 0, -high / 2, 0, high / 2);
    sim.players.forEach(({ side }, i) => {
      const away = sim.sides.indexOf(side);
      box(ctx, shirts[away], shown[i].x * scale - 2, shown[i].y * scale - 2, 4, 4, away ? 0 : 2);
      ctx.stroke();
    });
    oval(ctx, colors.chalk, ball.x * scale, ball.y * scale, 2.2);
  };
  const [ballX, ballY] = camera.project(ball.x, ball.y);
  const inTheWay = ballX > width - wide - 30 && ballY < high + 50;
  at(ctx, width - wide / 2 - 9, high / 2 + 9, draw, 1, 0, inTheWay ? 0.2 : 1);
}
