// The storm that closes in, fog, and falling snow. Each spans the whole frame, margins and all.
import { scatter } from '../../../../shell/index.js';
import { wrap } from '../../engine/lanes.js';
import { CELL, times, type Pen } from '../pen.js';
import { drawAt, middleOf, type Scene } from '../scene.js';
import { placeOf, rowsInView } from './backdrop.js';

/** Banks of cloud and flurries of snow repeat after this width. */
const TILE = 8 * CELL;
/** In fog, the frog sees clearly for this many rows, and nothing beyond a few more. */
const CLEAR_ROWS = 2.7;
const FOG_LAYERS = 4;
const FOG_LAYER_ROWS = 0.45;
const LIGHTNING_SECONDS = 1.7;
const BOLT = 'M2 0-7 17H0L-4 34 10 12H2L8 0z';

/** Repeats a tile across the frame, moved along by `shift`. The whole row of them is one sprite. */
function tiled(scene: Scene, margin: number, row: number, shift: number, key: string, paint: (pen: Pen) => void): void {
  if (row + 2 < scene.bottom || row - 1 > scene.top) return;
  const count = Math.ceil((scene.state.course.field.width * CELL + 2 * margin) / TILE) + 1;
  const half = (count * TILE) / 2;
  const paintAll = (pen: Pen) => times(count, (i) => pen.sprite(key, TILE / 2, paint, (i + 0.5) * TILE - half));
  const left = wrap(shift, TILE) - margin - TILE;
  scene.pen.sprite(`${key} ${count}`, half, paintAll, left + half, middleOf(scene, row));
}

/** Puffs along the middle of a tile. Those at its ends are the same, so that tiles join. */
const puffs = (color: string) => (pen: Pen) => {
  const count = 10;
  times(count + 1, (i) => pen.oval(color, (i / count - 0.5) * TILE, 0, 24, 13 + scatter(i % count) * 9));
};

function fillRows(scene: Scene, margin: number, color: string, from: number, to: number): void {
  const width = scene.state.course.field.width * CELL + 2 * margin;
  if (to > from) scene.pen.box(color, -margin, middleOf(scene, to - 0.5), width, (to - from) * CELL);
}

/** `edge` is the row on which it would catch the frog. */
export function drawStorm(scene: Scene, margin: number, edge: number): void {
  const { pen, seconds, bottom, state } = scene;
  const { colors } = pen;
  if (edge + 1 < bottom) return;
  const bank = (row: number, drift: number, color: string) =>
    tiled(scene, margin, row, seconds * drift, `cloud ${color}`, puffs(color));
  bank(edge - 0.2, 14, colors.paintPurple);
  bank(edge - 0.28, 14, colors.storm);
  fillRows(scene, margin, colors.storm, bottom, edge + 0.2);
  bank(edge - 1, -9, colors.shine);
  bank(edge - 1.25, -9, colors.storm);
  bank(edge - 2.2, 6, colors.shine);
  bank(edge - 2.45, 6, colors.storm);
  const strike = seconds / LIGHTNING_SECONDS;
  const x = (0.1 + 0.8 * scatter(Math.floor(strike))) * state.course.field.width;
  drawAt(scene, x, edge - 0.2, () => pen.shape(colors.paintYellow, BOLT), { alpha: 1 - (strike % 1) * 2.5 });
}

export function drawFog(scene: Scene, margin: number, frogRow: number): void {
  const { pen, seconds, top } = scene;
  const { fog } = pen.colors;
  const from = frogRow + 0.5 + CLEAR_ROWS;
  times(FOG_LAYERS, (layer) => {
    const row = from + layer * FOG_LAYER_ROWS;
    const drift = seconds * (layer % 2 ? 8 : -11) + layer * 50;
    const veil = () => tiled(scene, margin, row - 0.5, drift, 'fog', puffs(fog));
    pen.at(0, 0, veil, { alpha: (layer + 1.5) / (FOG_LAYERS + 0.5) });
  });
  const wall = from + (FOG_LAYERS - 1) * FOG_LAYER_ROWS;
  fillRows(scene, margin, fog, wall, top);
  for (let row = wall + 1; row < top; row += 2) {
    const drift = seconds * 5 + (row - wall) * 70;
    tiled(scene, margin, row, drift, 'mist', puffs(pen.colors.shine));
    tiled(scene, margin, row - 0.2, drift, 'fog', puffs(fog));
  }
}

function paintFlurry(pen: Pen): void {
  times(7, (i) =>
    pen.oval(pen.colors.chalk, (scatter(i) - 0.5) * (TILE - 8), scatter(i + 9) * 40 - 20, 1 + scatter(i + 4)),
  );
}

/** Over the board's winter rows. It is decoration, so it is not there under reduced motion. */
export function drawSnowfall(scene: Scene): void {
  const { pen, seconds, frame, state } = scene;
  if (frame.reducedMotion) return;
  const fallen = Math.floor(seconds / 2);
  const fall = () => {
    for (const row of rowsInView(scene)) {
      const flurry = row + fallen;
      if (flurry % 2 || placeOf(state.course, row) !== 'winter') continue;
      const shift = scatter(flurry) * TILE + Math.sin(seconds + flurry) * 10;
      tiled(scene, 0, row + fallen - seconds / 2, shift, 'flurry', paintFlurry);
    }
  };
  pen.at(0, 0, fall, { alpha: 0.7 });
}
