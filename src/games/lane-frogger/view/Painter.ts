import { Layer, type Frame } from '../../../shell/index.js';
import type { FroggerDefinition, FroggerState } from '../engine/types.js';
import { drawGround, drawWoods } from './ground.js';
import { drawBays, drawLanes } from './lanes.js';
import type { ColorName } from './palette.js';
import { CELL, newSprites, Pen, type Sprites } from './pen.js';
import { drawPlayer } from './player.js';
import type { Art, Extras, Scene } from './scene.js';
import { drawTimer, TIMER_HEIGHT } from './timer.js';

/** Draws a state, as large as the canvas allows. */
export class Painter {
  readonly #ground = new Layer();
  readonly #woods = new Layer();
  #rows?: FroggerDefinition['rows'];
  /** Counts the courses drawn, as the key of the ground's layer. */
  #courses = 0;
  /** Made with the ground, which is painted first. */
  #sprites!: Sprites;

  paint(frame: Frame<ColorName>, state: FroggerState, { ahead, effects, rival }: Extras, art: Art): void {
    const { course } = state;
    const width = course.field.width * CELL;
    const height = course.rows.length * CELL;
    const scale = Math.min(frame.width / width, frame.height / (height + TIMER_HEIGHT));
    const marginX = (frame.width / scale - width) / 2;
    const marginY = (frame.height / scale - height - TIMER_HEIGHT) / 2;
    const time = state.time + state.remainder + ahead;
    const seconds = frame.reducedMotion ? 0 : time / 1000;
    const view = { frame, state, time, seconds, top: course.rows.length, bottom: 0, ...art };
    const onBoard = (ctx: CanvasRenderingContext2D, draw: (scene: Scene) => void) => {
      const pen = new Pen(ctx, frame.colors, this.#sprites);
      pen.at(marginX * scale, marginY * scale, () => draw({ ...view, pen }), { scale });
    };

    if (this.#rows !== course.rows) this.#courses++;
    this.#rows = course.rows;
    this.#ground.paint(frame, this.#courses, (layer) => {
      // Whatever outdates the ground outdates the sprites too.
      this.#sprites = newSprites(frame, scale);
      onBoard(layer, ({ pen }) => drawGround(pen, course));
    });
    onBoard(frame.ctx, (scene) => {
      drawLanes(scene);
      drawBays(scene);
    });
    this.#woods.paint(frame, [width, height], (layer) => {
      onBoard(layer, ({ pen }) => drawWoods(pen, width, height, marginX, marginY + TIMER_HEIGHT));
    });
    onBoard(frame.ctx, (scene) => {
      drawTimer(scene, width, height);
      if (rival) art.drawRival?.({ ...scene, state: rival });
      drawPlayer(scene, effects);
      art.drawPopups?.(scene, effects);
    });
  }
}
