import { clamp } from '../../../core/math.js';
import { easeOut, label, Layer, type Frame } from '../../../shell/index.js';
import type { FroggerDefinition, FroggerState } from '../engine/types.js';
import { POPUP_MS, type Effects } from './Effects.js';
import { drawGround, drawWoods } from './ground.js';
import { drawBays, drawLanes } from './lanes.js';
import type { ColorName } from './palette.js';
import { burst, SPARKLE } from './particles.js';
import { CELL, Pen, type Sprites } from './pen.js';
import { drawPlayer, drawRival } from './player.js';
import { drawAt, type Scene } from './scene.js';
import { shownTimer } from './timer.js';

/** Room under the board for the timer's bar. */
const TIMER_HEIGHT = 14;
/** Sprites fall between pixels, and on a coarse screen stay sharp only if they have pixels to spare. */
const MIN_SPRITE_RATIO = 1.5;

/** A popup's alpha falls by this much over its time, from a start that is above 1 so that it is solid at first. */
const POPUP_FADE = 3;
const BIG_POPUP = { fontSize: 20, startAlpha: 3 };
const SMALL_POPUP = { fontSize: 13, startAlpha: 1.4 };
/** Points won on the top row float up to it from this many rows below the board's edge, where there is room. */
const POPUP_HEADROOM_ROWS = 2.2;

function drawTimer({ pen, state }: Scene, width: number, height: number): void {
  const { colors } = pen;
  const { seconds } = state.course.options;
  if (!seconds) return;
  const { ms, urgent } = shownTimer(state);
  const filled = ((width - 28) * ms) / seconds / 1000;
  pen.box(colors.ink, 12, height + 2, width - 24, 10, 5);
  pen.box(urgent ? colors.paintRed : colors.frog, 14, height + 4, filled, 6, 3);
}

function drawPopups(scene: Scene, { popups }: Effects): void {
  const { pen, frame } = scene;
  const { colors } = pen;
  const { rows, field } = scene.state.course;
  for (const { x, row, text, born, big } of popups) {
    const part = (frame.now - born) / POPUP_MS;
    if (big && !frame.reducedMotion) {
      drawAt(scene, x, row, () => burst(pen, colors.paintYellow, SPARKLE, part, { count: 10, reach: 44 }));
    }
    const { fontSize, startAlpha } = big ? BIG_POPUP : SMALL_POPUP;
    const write = () => label(pen.ctx, text, 0, 0, fontSize, frame.font, colors.chalk, colors.ink);
    const startRow = Math.min(row + 0.5, rows.length - POPUP_HEADROOM_ROWS);
    const rise = frame.reducedMotion ? 0 : easeOut(part) / 2;
    drawAt(scene, clamp(x, 1, field.width - 1), startRow + rise, write, { alpha: startAlpha - POPUP_FADE * part });
  }
}

/** Draws a state, as large as the canvas allows. */
export class Painter {
  readonly #ground = new Layer();
  readonly #woods = new Layer();
  #rows?: FroggerDefinition['rows'];
  /** Counts the courses drawn, as the key of the ground's layer. */
  #courses = 0;
  /** Made with the ground, which is painted first. */
  #sprites!: Sprites;

  /** `ahead` is game time that has passed but is not yet in the state. */
  paint(frame: Frame<ColorName>, state: FroggerState, ahead: number, effects: Effects, rival?: FroggerState): void {
    const { course } = state;
    const width = course.field.width * CELL;
    const height = course.rows.length * CELL;
    const scale = Math.min(frame.width / width, frame.height / (height + TIMER_HEIGHT));
    const marginX = (frame.width / scale - width) / 2;
    const marginY = (frame.height / scale - height - TIMER_HEIGHT) / 2;
    const time = state.time + state.remainder + ahead;
    const seconds = frame.reducedMotion ? 0 : time / 1000;
    const onBoard = (ctx: CanvasRenderingContext2D, draw: (scene: Scene) => void) => {
      const pen = new Pen(ctx, frame.colors, this.#sprites);
      pen.at(marginX * scale, marginY * scale, () => draw({ frame, pen, state, time, seconds }), { scale });
    };

    if (this.#rows !== course.rows) this.#courses++;
    this.#rows = course.rows;
    this.#ground.paint(frame, this.#courses, (layer) => {
      // Whatever outdates the ground outdates the sprites too.
      const density = scale * Math.max(MIN_SPRITE_RATIO, frame.ratio);
      this.#sprites = { cache: new Map(), density, createCanvas: frame.createCanvas };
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
      if (rival) drawRival({ ...scene, state: rival });
      drawPlayer(scene, effects);
      drawPopups(scene, effects);
    });
  }
}
