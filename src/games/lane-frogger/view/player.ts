// The player's frog.
import { clamp, lerp } from '../../../core/math.js';
import { easeOut } from '../../../shell/index.js';
import type { FroggerCause } from '../engine/boardTypes.js';
import { trackOf } from '../engine/track.js';
import { POPUP_MS, type Effects } from './Effects.js';
import { drawFrog, FACING } from './frog.js';
import type { Pen } from './pen.js';
import { drawAt, type Scene } from './scene.js';

/** How long a frog stays flattened after it lands. */
const SQUASH_MS = 220;
/** Where a death scene stands still: under reduced motion, and once the last life is lost. */
const STILL_DEATH_PART = 0.3;
const FINAL_DEATH_PART = 0.6;
/** A death past the side is shown this far inside it. */
const DEATH_INSET_CELLS = 0.4;

function deathPart({ frame, state }: Scene, effects: Effects): number {
  if (frame.reducedMotion) return STILL_DEATH_PART;
  if (state.respawn) return 1 - state.respawn / state.course.respawnMs;
  // The game's clock has stopped, so the last scene runs by the real one.
  return clamp((frame.now - effects.movedAt) / POPUP_MS, 0, FINAL_DEATH_PART);
}

/** A splash goes with the current, or the next log would slide under it. */
function splashDrift({ state }: Scene): number {
  const { frog, course, lastCause, respawn } = state;
  if (lastCause !== 'water' || !respawn) return 0;
  const { rows, first } = trackOf(course);
  const lane = rows[frog.row - first].at(0)?.lane;
  const speed = lane && !lane.tide ? lane.speed : 0;
  return (speed * (course.respawnMs - respawn)) / 1000;
}

/** For a death that comes before the scenes have been fetched. */
function plainDeath(pen: Pen, part: number): void {
  pen.at(0, 0, () => drawFrog(pen, pen.colors.frog, 1, true), { alpha: 1 - part, angle: part });
}

function drawDeath(scene: Scene, effects: Effects): void {
  const { frog, course, lastCause } = scene.state;
  const x = clamp(frog.x + splashDrift(scene), DEATH_INSET_CELLS, course.field.width - DEATH_INSET_CELLS);
  const draw = scene.deathScenes?.[lastCause as FroggerCause] ?? plainDeath;
  drawAt(scene, x, frog.row, () => draw(scene.pen, deathPart(scene, effects)));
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
  if (state.respawn || state.status === 'game-over') return drawDeath(scene, effects);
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
