// A rival's frog, and the arrow of a hint.
import { drawFrog, FACING } from './frog.js';
import { positionOf } from './player.js';
import { drawAt, type Scene } from './scene.js';

const RIVAL_ALPHA = 0.55;
const ARROW = 'M-10-4H0v-7L12 0 0 11V4h-10z';

export function drawArrow({ pen, frame, seconds }: Scene): void {
  const bob = seconds === 0 ? 0 : Math.sin(frame.now / 150) * 3;
  pen.at(36 + bob, 0, () => {
    pen.shape(pen.colors.ink, ARROW, 4);
    pen.shape(pen.colors.paintYellow, ARROW);
  });
}

/** The scene's state is the rival's. */
export function drawRival(scene: Scene): void {
  const { pen, state } = scene;
  const { x, row, lift } = positionOf(scene);
  const look = { scale: 1 + lift / 4, angle: FACING[state.frog.facing], alpha: RIVAL_ALPHA };
  drawAt(scene, x, row, () => drawFrog(pen, pen.colors.chalk, lift), look);
}
