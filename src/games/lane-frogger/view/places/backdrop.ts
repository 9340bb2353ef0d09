// Puts the rows in view together from sprites: their ground, and the scenery on either side.
import { clamp } from '../../../../core/math.js';
import { scatter } from '../../../../shell/index.js';
import type { Lane } from '../../engine/lanes.js';
import { firstRowOf, rowOf, trackOf } from '../../engine/track.js';
import type { FroggerDefinition } from '../../engine/types.js';
import { drawHome } from '../ground.js';
import { CELL, type Pen } from '../pen.js';
import { drawAt, type Scene } from '../scene.js';
import { BANKS, drawScenery } from './scenery.js';
import { drawStrip, type Strip } from './terrain.js';

const SCENERY_VARIANTS = 8;

/** A row's own lane, if it has any pieces. */
export function laneOn(course: FroggerDefinition, row: number): Lane | undefined {
  const { rows, first } = trackOf(course);
  const piece = rows[row - first]?.at(0);
  return piece?.role === 'hazard' ? undefined : piece?.lane;
}

export function* rowsInView({ top, bottom }: Scene): Generator<number> {
  for (let row = Math.floor(bottom); row < top; row++) yield row;
}

/** The place of a row, or of the nearest one that the course has. */
export function placeOf(course: FroggerDefinition, row: number) {
  return course.rows[clamp(row - firstRowOf(course), 0, course.rows.length - 1)].place;
}

const hasRails = (lane?: Lane) => !!lane && (!!lane.signal || lane.items[0].kind.includes('wagon'));

function stripOf(course: FroggerDefinition, row: number): Strip {
  const { kind, name, place } = rowOf(course, row);
  const lane = laneOn(course, row);
  if (kind === 'safe') return { surface: 'verge', place, name };
  if (kind === 'river') return { surface: 'water', place };
  if (hasRails(lane)) return { surface: 'rail', place };
  const dashed = rowOf(course, row - 1).kind === 'road' && !hasRails(laneOn(course, row - 1));
  return {
    surface: 'road',
    place,
    dashed,
    ...(lane?.lights && { crossing: lane.lights.crossing, direction: lane.direction }),
  };
}

/** Draws a cached band of this width from the origin rightwards. `draw` has its origin at the band's top left. */
function band(pen: Pen, key: string, width: number, draw: (pen: Pen) => void): void {
  pen.sprite(key, width / 2, (own) => own.at(-width / 2, -CELL / 2, () => draw(own)), width / 2);
}

const variantOf = (row: number, side: number) => Math.floor(scatter(row * 3 + side) * SCENERY_VARIANTS);

function drawSceneryBand({ pen, state }: Scene, row: number, width: number, side: number): void {
  const place = placeOf(state.course, row);
  const variant = variantOf(row, side);
  band(pen, `scenery ${place} ${variant} ${width}`, width, (own) => drawScenery(own, width, place, variant));
}

/** Draws with the origin `x` cells along each row in view. Stepping from row to row costs less than a transform for each. */
function alongRows(scene: Scene, x: number, side: number, draw: (row: number) => void): void {
  const { ctx } = scene.pen;
  drawAt(scene, x, Math.floor(scene.bottom), () => {
    ctx.scale(side, 1);
    for (const row of rowsInView(scene)) {
      draw(row);
      ctx.translate(0, -CELL);
    }
  });
}

/** Rows that the course does not have are scenery. */
export function drawTerrain(scene: Scene): void {
  const { pen, state } = scene;
  const { course } = state;
  const width = course.field.width * CELL;
  alongRows(scene, 0, 1, (row) => {
    const entry = rowOf(course, row);
    if (!entry) return drawSceneryBand(scene, row, width, 0);
    if (entry.kind === 'home')
      return pen.at(0, -CELL / 2, () => drawHome(pen, course, width, entry.place && BANKS[entry.place]));
    const strip = stripOf(course, row);
    band(pen, Object.values(strip).join(), width, (own) => drawStrip(own, width, strip));
  });
}

/** The scenery in margins of this width. */
export function drawSides(scene: Scene, margin: number): void {
  const { pen, state, top, bottom } = scene;
  if (margin < 1) return;
  for (const side of [-1, 1]) {
    const x = side < 0 ? 0 : state.course.field.width;
    alongRows(scene, x, side, (row) => drawSceneryBand(scene, row, Math.ceil(margin), side));
    drawAt(scene, x, top - 0.5, () => pen.box(pen.colors.ink, side - 1, 0, 2, (top - bottom) * CELL));
  }
}
