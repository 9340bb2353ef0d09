// What the timed lanes show of the danger to come. Each sign has a shape or a place of its own, as well as a colour.
import type { Lane } from '../../engine/lanes.js';
import { STOP_LINE_CELLS } from '../../engine/timedLanes.js';
import { flowOf, isTrainDue, lightOf, type Light } from '../../engine/warnings.js';
import { CELL, times, type Pen } from '../pen.js';
import { positionOf } from '../player.js';
import { drawAt, middleOf, type Scene } from '../scene.js';
import { laneOn, rowsInView } from './backdrop.js';

/** Slow enough for anyone who is sensitive to flashes. */
const BLINKS_PER_SECOND = 2;
const CHEVRON_SPACING = 1.5 * CELL;
const CRACKS = 'M0 0 9-5 14-13M9-5 21-3M0 0-8-7-12-14M-8-7-21-5M0 0 6 8 4 15M6 8 19 9M0 0-9 6-20 7M-9 6-10 14';

const isFirstBeat = ({ seconds }: Scene) => (seconds * BLINKS_PER_SECOND) % 1 < 0.5;

/** Arrows all along a row, that point right for a `way` of 1. */
function drawChevrons(scene: Scene, row: number, way: number, color: string, alpha: number): void {
  const { pen, state } = scene;
  const { width } = state.course.field;
  const half = (width * CELL) / 2;
  const paint = (own: Pen) =>
    times((2 * half) / CHEVRON_SPACING, (i) => {
      own.at((i + 0.4) * CHEVRON_SPACING - half, 0, () => own.shape(color, 'M-5-7 3 0-5 7', 3.5));
    });
  const draw = () => {
    pen.ctx.scale(way, 1);
    pen.sprite(`chevrons ${color}`, half, paint);
  };
  drawAt(scene, width / 2, row, draw, { alpha });
}

function warnOfTrain(scene: Scene, row: number, lane: Lane): void {
  const { pen, state } = scene;
  const tint = () => pen.box(pen.colors.paintRed, 0, 2 - CELL / 2, state.course.field.width * CELL, CELL - 4);
  drawAt(scene, 0, row, tint, { alpha: 0.22 });
  drawChevrons(scene, row, Math.sign(lane.speed), pen.colors.paintRed, isFirstBeat(scene) ? 1 : 0.6);
}

/** What lies under the pieces. */
export function drawLaneMarks(scene: Scene): void {
  const { pen, state, time } = scene;
  const { course } = state;
  for (const row of rowsInView(scene)) {
    const lane = laneOn(course, row);
    if (lane?.signal && isTrainDue(lane, course.field.width, time)) warnOfTrain(scene, row, lane);
    if (!lane?.tide) continue;
    const { way, turning } = flowOf(lane, time);
    if (turning) drawChevrons(scene, row, -way, pen.colors.paintYellow, isFirstBeat(scene) ? 1 : 0.6);
    else drawChevrons(scene, row, way, pen.colors.chalk, 0.25);
  }
}

/** `lit` is the lamp that shines, if one does. */
function paintRailSignal(pen: Pen, lit: number): void {
  const { colors } = pen;
  pen.box(colors.chalk, -14, -8, 28, 16, 8);
  pen.box(colors.ink, -13, -7, 26, 14, 7);
  times(2, (lamp) => {
    const x = lamp * 12 - 6;
    if (lamp === lit) pen.at(x, 0, () => pen.oval(colors.paintRed, 0, 0, 11), { alpha: 0.4 });
    pen.oval(lamp === lit ? colors.paintRed : colors.curb, x, 0, lamp === lit ? 5 : 3.5);
  });
}

const LAMPS_LIT: Record<Light, number[]> = { red: [0], ready: [0, 1], amber: [1], green: [2] };

function paintTrafficLight(pen: Pen, light: Light): void {
  const { colors } = pen;
  pen.box(colors.chalk, -7.5, -18, 15, 36, 6);
  pen.box(colors.ink, -6.5, -17, 13, 34, 5);
  [colors.paintRed, colors.paintYellow, colors.frog].forEach((color, lamp) => {
    const isLit = LAMPS_LIT[light].includes(lamp);
    pen.oval(isLit ? color : colors.road, 0, lamp * 10.5 - 10.5, isLit ? 4.8 : 3);
  });
}

function drawCracks(scene: Scene): void {
  const { pen, state } = scene;
  const { frog, course, status, respawn } = state;
  const holds = laneOn(course, frog.row)?.holds;
  if (!holds || !frog.stood || frog.hop || respawn || status !== 'playing') return;
  const part = frog.stood / holds;
  const { x, row } = positionOf(scene);
  drawAt(scene, x, row, () => pen.shape(pen.colors.storm, CRACKS, 1 + part), { scale: 0.5 + part * 0.8 });
  drawAt(scene, x, row, () => {
    const color = part > 0.6 ? pen.colors.paintRed : pen.colors.paintYellow;
    pen.box(pen.colors.ink, -17, 19, 34, 6, 3);
    pen.box(color, -16, 20, 32 * Math.max(0, 1 - part), 4, 2);
  });
}

/** What stands over the pieces. */
export function drawSignals(scene: Scene): void {
  const { pen, state, time } = scene;
  const { width } = state.course.field;
  for (const row of rowsInView(scene)) {
    const lane = laneOn(state.course, row);
    if (lane?.signal) {
      const lit = isTrainDue(lane, width, time) ? Number(isFirstBeat(scene)) : -1;
      const x = lane.direction === 'right' ? 0.45 : width - 0.45;
      pen.sprite(`signal ${lit}`, 20, (own) => paintRailSignal(own, lit), x * CELL, middleOf(scene, row + 0.25));
    }
    if (lane?.lights) {
      const light = lightOf(lane, width, time);
      const x = lane.lights.crossing - Math.sign(lane.speed) * (STOP_LINE_CELLS - 0.2);
      pen.sprite(`light ${light}`, 10, (own) => paintTrafficLight(own, light), x * CELL, middleOf(scene, row));
    }
  }
  drawCracks(scene);
}
