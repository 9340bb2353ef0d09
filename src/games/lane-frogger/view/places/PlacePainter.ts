import type { Frame } from '../../../../shell/index.js';
import { stormRow } from '../../engine/endless/storm.js';
import type { FroggerState } from '../../engine/types.js';
import { drawDeath } from '../deaths.js';
import { drawArrow, drawRival } from '../guides.js';
import { jaws } from '../jaws.js';
import { drawBays, drawLanes } from '../lanes.js';
import type { ColorName } from '../palette.js';
import { CELL, newSprites, Pen, type Sprites } from '../pen.js';
import { drawPlayer } from '../player.js';
import { drawPopups } from '../popups.js';
import type { Art, Extras, Scene } from '../scene.js';
import { drawTimer, TIMER_HEIGHT } from '../timer.js';
import { drawSides, drawTerrain } from './backdrop.js';
import { Camera } from './Camera.js';
import { drawFlag, drawMarkers, type Flag } from './flags.js';
import { GroundCache } from './GroundCache.js';
import { placeLookOf } from './placeLooks.js';
import { drawLaneMarks, drawSignals } from './signals.js';
import { drawFog, drawSnowfall, drawStorm } from './weather.js';

const ART: Art = { lookOf: placeLookOf, jaws, drawDeath, drawArrow };

/** The endless road shows at least this many rows, with the frog this far up, and never more than so many ahead. */
const MIN_ROWS = 12;
const ROWS_BELOW = 4.2;
const MAX_ROWS_AHEAD = 11;

/** What moves between the two sides, beyond which the pieces come round unseen. */
function paintField(scene: Scene): void {
  const { pen, state, top, bottom } = scene;
  pen.ctx.beginPath();
  pen.ctx.rect(0, 0, state.course.field.width * CELL, (top - bottom) * CELL);
  pen.ctx.clip();
  drawLaneMarks(scene);
  drawLanes(scene);
  drawSignals(scene);
  drawBays(scene);
  drawSnowfall(scene);
}

/** Draws the courses that have a place or a timed lane: boards whole, and the endless road under a camera. */
export class PlacePainter {
  readonly #ground = new GroundCache();
  readonly #camera = new Camera();
  #sprites?: Sprites;
  #spritesFor = '';

  paint(frame: Frame<ColorName>, state: FroggerState, extras: Extras, flags: Flag[]): void {
    const { course } = state;
    const width = course.field.width * CELL;
    const height = course.endless ? MIN_ROWS * CELL : course.rows.length * CELL + TIMER_HEIGHT;
    const scale = Math.min(frame.width / width, frame.height / height);
    const margin = (frame.width / scale - width) / 2;
    const rows = frame.height / scale / CELL;
    const time = state.time + state.remainder + extras.ahead;
    if (state.journey) this.#camera.follow(time, state.frog.row, stormRow(state.journey.storm, time));
    const top = course.endless
      ? this.#camera.frogRow + Math.min(rows - ROWS_BELOW, MAX_ROWS_AHEAD)
      : course.rows.length + (rows - height / CELL) / 2;
    const seconds = frame.reducedMotion ? 0 : time / 1000;
    const view = { frame, state, time, seconds, top, bottom: top - rows, ...ART };
    const sprites = this.#spritesAt(frame, scale, width);
    const on = (ctx: CanvasRenderingContext2D, draw: (scene: Scene) => void) => {
      const pen = new Pen(ctx, frame.colors, sprites);
      pen.at(margin * scale, 0, () => draw({ ...view, pen }), { scale });
    };

    this.#ground.paint(view, scale, (ctx, top, bottom) =>
      on(ctx, (scene) => {
        drawTerrain({ ...scene, top, bottom });
        drawSides({ ...scene, top, bottom }, margin);
      }),
    );
    on(frame.ctx, (scene) => {
      scene.pen.at(0, 0, () => paintField(scene));
      this.#paintFront(scene, margin, extras, flags);
    });
  }

  #spritesAt(frame: Frame<ColorName>, scale: number, width: number): Sprites {
    const key = `${frame.revision} ${scale} ${width}`;
    if (!this.#sprites || this.#spritesFor !== key) this.#sprites = newSprites(frame, scale);
    this.#spritesFor = key;
    return this.#sprites;
  }

  #paintFront(scene: Scene, margin: number, { effects, rival }: Extras, flags: Flag[]): void {
    const { field, endless } = scene.state.course;
    drawTimer(scene, field.width * CELL, scene.top * CELL);
    if (endless?.twist === 'fog') drawFog(scene, margin, this.#camera.frogRow);
    if (endless) drawMarkers(scene, flags);
    for (const flag of flags) drawFlag(scene, flag);
    if (rival) drawRival({ ...scene, state: rival });
    if (endless) drawStorm(scene, margin, this.#camera.stormRow);
    drawPlayer(scene, effects);
    drawPopups(scene, effects);
  }
}
