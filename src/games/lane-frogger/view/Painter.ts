import { clamp, lerp } from '../../../core/math.js';
import type { Direction } from '../../../core/types.js';
import type { Frame } from '../../../shell/canvas/GameCanvas.js';
import { easeOut, label, Layer, scatter, TURN } from '../../../shell/canvas/paint.js';
import type { FroggerCause } from '../engine/boardTypes.js';
import { crocBay, flyBay, flyKind, ladyWaits } from '../engine/bonuses.js';
import { isUrgent } from '../engine/play.js';
import { leftOf, trackOf, type Piece } from '../engine/track.js';
import type { FroggerDefinition, FroggerState } from '../engine/types.js';
import { POPUP_MS, type Effects } from './Effects.js';
import { burst, DEATH_SCENES, drawFrog, SPARKLE, UP } from './frog.js';
import { drawGround, drawWoods } from './ground.js';
import { insect, jaws } from './nature.js';
import type { ColorName } from './palette.js';
import { at, box, CELL, colors, ctx, oval, shape, stamp, times, withPen, type Sprites } from './pen.js';
import { drawPiece } from './pieces.js';

/** Room under the board for the timer's bar. */
const FOOT = 14;
/** How long before it can bite the threat shows its snout. */
const THREAT_WARNING_MS = 1200;
const ANGLES: Record<Direction, number> = { up: UP, down: -UP, left: 2 * UP, right: 0 };

/** One frame's subject: a state, and the real moment just after its last tick. */
interface Shot {
  state: FroggerState;
  time: number;
  /** Seconds for decoration to follow; still under reduced motion. */
  beat: number;
  frame: Frame<ColorName>;
  /** Draws at the centre of a place on the board. */
  place(x: number, row: number, draw: () => void, scale?: number, angle?: number, alpha?: number): void;
}

/** Half of the length of a stretch of waves, which is twelve cells. */
const WAVES = 240;
const wave = () => shape(colors.shine, 'M0 0q4-4 8 0t8 0 8 0', 2);

function drawLanes({ state, time, beat, place }: Shot): void {
  const { course } = state;
  const { width } = course.field;
  const { rows, seat } = trackOf(course);
  const waves = () => stamp('waves', WAVES, () => times(7, (i) => at(i * 64 - 220, scatter(i) * 32 - 16, wave)));
  for (const { row } of course.river)
    times(width / 12 + 1, (i) => place(i * 12 + scatter(row) * 6 + Math.sin(beat + row) / 4, row, waves));
  const centreOf = (piece: Piece) => leftOf(piece, course, time) + piece.item.length / 2;
  for (const pieces of rows) {
    for (const piece of pieces) {
      const x = centreOf(piece);
      if (Math.abs(2 * x - width) < width + piece.item.length) place(x, piece.row, () => drawPiece(piece, time, beat));
    }
  }
  if (seat && ladyWaits(state))
    place(centreOf(seat), seat.row, () => drawFrog(colors.lady), 0.8 + Math.sin(beat * 6) / 20, -UP);
}

function drawBays({ state, beat, place }: Shot): void {
  const { course, homes, time } = state;
  const top = course.rows.length - 1;
  const croc = crocBay(state);
  const fly = flyBay(state);
  const lurking = croc ?? crocBay({ course, homes, time: time + THREAT_WARNING_MS });
  course.homes.forEach((x, bay) => {
    if (homes[bay]) {
      const cheer = homes.includes(false) ? 0 : Math.max(0, Math.sin(beat * 9 - bay));
      place(x, top, () => oval(colors.lily, 0, 2, 18, 16));
      place(x, top, () => drawFrog(colors.frog, cheer * 0.6), 0.95 + cheer / 4, -UP);
    } else if (bay === lurking) {
      const head = () => jaws(17, 36, +(bay === croc));
      place(x, top, head, bay === croc ? 1 : 0.75, -UP, bay === croc ? 1 : 0.55);
    } else if (bay === fly)
      place(x, top, () => insect(beat, /dragon/.test(flyKind(state))), 1, UP + Math.sin(beat * 3) / 3);
  });
}

function drawPlayer({ state, time, beat, place, frame: { now, reducedMotion } }: Shot, effects: Effects): void {
  const { frog, course, respawn, lastCause } = state;
  const { hop } = frog;
  if (respawn || state.status === 'game-over') {
    const part = respawn ? 1 - respawn / course.respawnMs : clamp((now - effects.movedAt) / POPUP_MS, 0, 0.6);
    const x = clamp(frog.x, 0.4, course.field.width - 0.4);
    return place(x, frog.row, () => DEATH_SCENES[lastCause as FroggerCause](reducedMotion ? 0.3 : part));
  }
  if (state.status !== 'playing') return;
  const ahead = time - state.time;
  const part = hop ? (hop.elapsed + ahead) / course.hopMs : 0;
  const x = hop ? lerp(hop.fromX, hop.toX, part) + hop.drift : frog.x;
  const row = hop ? lerp(hop.fromRow, hop.toRow, part) : frog.row;
  const carried = x + ((hop?.carry ?? frog.ride) * ahead) / 1000;
  const lift = Math.sin((part * TURN) / 2);
  const squash = reducedMotion || hop ? 0 : 1 - easeOut((now - effects.movedAt) / 220);
  const body = () => {
    ctx.scale(1 - squash / 4, 1 + squash / 5);
    drawFrog(colors.frog, lift);
    if (frog.escort) at(-5, 0, () => drawFrog(colors.lady), 0.55);
  };
  place(carried, row, () => oval(colors.shade, 0, 3 + lift * 6, 14, 12));
  place(carried, row, body, 1 + lift / 4, ANGLES[frog.facing]);
  const arrow = () =>
    at(36 + Math.sin(now / 150) * (beat && 3), 0, () => {
      const outline = 'M-10-4H0v-7L12 0 0 11V4h-10z';
      shape(colors.ink, outline, 4);
      shape(colors.paintYellow, outline);
    });
  if (effects.arrow) place(carried, row, arrow, 1, ANGLES[effects.arrow]);
}

/** Draws a state, as large as the canvas allows. */
export class Painter {
  readonly #ground = new Layer();
  readonly #woods = new Layer();
  #rows?: FroggerDefinition['rows'];
  #courses = 0;
  #sprites: Sprites = { kept: new Map(), density: 1 };

  /** `ahead` is game time that has passed but is not yet in the state. */
  paint(frame: Frame<ColorName>, state: FroggerState, ahead: number, effects: Effects): void {
    const { course, remaining } = state;
    const { now, reducedMotion } = frame;
    const width = course.field.width * CELL;
    const height = course.rows.length * CELL;
    const scale = Math.min(frame.width / width, frame.height / (height + FOOT));
    const mx = (frame.width / scale - width) / 2;
    const my = (frame.height / scale - height - FOOT) / 2;
    const onBoard = (context: CanvasRenderingContext2D, draw: () => void) =>
      withPen(context, frame.colors, this.#sprites, () => at(mx * scale, my * scale, draw, scale));
    const time = state.time + state.remainder + ahead;
    const place: Shot['place'] = (x, row, ...rest) => at(x * CELL, height - (row + 0.5) * CELL, ...rest);
    const shot = { state, time, beat: reducedMotion ? 0 : time / 1000, frame, place };

    if (this.#rows !== course.rows) this.#courses++;
    this.#rows = course.rows;
    this.#ground.paint(frame, this.#courses, (layer) => {
      onBoard(layer, () => drawGround(course));
      // Sprites fall between pixels, and on a coarse screen stay sharp only if they have pixels to spare.
      this.#sprites = { kept: new Map(), density: scale * Math.max(1.5, frame.ratio) };
    });
    onBoard(frame.ctx, () => (drawLanes(shot), drawBays(shot)));
    this.#woods.paint(frame, [width, height], (layer) => onBoard(layer, () => drawWoods(width, height, mx, my + FOOT)));
    onBoard(frame.ctx, () => {
      const { seconds } = course.options;
      if (seconds) {
        box(colors.ink, 12, height + 2, width - 24, 10, 5);
        const full = ((width - 28) * remaining) / seconds / 1000;
        box(isUrgent(state) ? colors.paintRed : colors.frog, 14, height + 4, full, 6, 3);
      }
      drawPlayer(shot, effects);
      for (const { x, row, text, born, big } of effects.popups) {
        const part = (now - born) / POPUP_MS;
        if (big && !reducedMotion) place(x, row, () => burst(colors.paintYellow, SPARKLE, part, 10, 44));
        const write = () => label(ctx, text, 0, 0, big ? 20 : 13, frame.font, colors.chalk, colors.ink);
        // Points won on the top row float up to it from below, where there is room.
        const from = Math.min(row + 0.5, course.rows.length - 2.2);
        const rise = reducedMotion ? 0 : easeOut(part) / 2;
        place(clamp(x, 1, width / CELL - 1), from + rise, write, 1, 0, (big ? 3 : 1.4) - 3 * part);
      }
    });
  }
}
