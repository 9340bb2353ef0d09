// The player's frog.
import { lerp } from '../../../core/math.js';
import { easeOut } from '../../../shell/index.js';
import type { Effects } from './Effects.js';
import { drawFrog, FACING } from './frog.js';
import { drawAt, type Scene } from './scene.js';

/** How long a frog stays flattened after it lands. */
const SQUASH_MS = 220;

/** For a death that comes before the scenes have been fetched. */
function plainDeath(scene: Scene): void {
  const { pen, state } = scene;
  drawAt(scene, state.frog.x, state.frog.row, () => drawFrog(pen, pen.colors.frog, 1, true));
}

/** Where the frog is between two ticks. `lift` is 0 on the ground and 1 at the top of a hop. */
export function positionOf({ state, time }: Scene): { x: number; row: number; lift: number } {
  const { frog, course } = state;
  const { hop } = frog;
  const aheadMs = time - state.time;
  if (!hop) return { x: frog.x + (frog.ride * aheadMs) / 1000, row: frog.row, lift: 0 };
  const part = (hop.elapsed + aheadMs) / course.hopMs;
  return {
    x: lerp(hop.fromX, hop.toX, part) + hop.drift + (hop.carry * aheadMs) / 1000,
    row: lerp(hop.fromRow, hop.toRow, part),
    lift: Math.sin(part * Math.PI),
  };
}

export function drawPlayer(scene: Scene, effects: Effects): void {
  const { pen, frame, state } = scene;
  const { colors } = pen;
  const { frog } = state;
  if (state.respawn || state.status === 'game-over') return (scene.drawDeath ?? plainDeath)(scene, effects);
  if (state.status !== 'playing') return;
  const { x, row, lift } = positionOf(scene);
  const squash = frame.reducedMotion || frog.hop ? 0 : 1 - easeOut((frame.now - effects.movedAt) / SQUASH_MS);
  const body = () => {
    pen.ctx.scale(1 - squash / 4, 1 + squash / 5);
    drawFrog(pen, colors.frog, lift);
    if (frog.escort) pen.at(-5, 0, () => drawFrog(pen, colors.lady), { scale: 0.55 });
  };
  drawAt(scene, x, row, () => pen.oval(colors.shade, 0, 3 + lift * 6, 14, 12));
  drawAt(scene, x, row, body, { scale: 1 + lift / 4, angle: FACING[frog.facing] });
  if (effects.arrow) drawAt(scene, x, row, () => scene.drawArrow?.(scene), { angle: FACING[effects.arrow] });
}
