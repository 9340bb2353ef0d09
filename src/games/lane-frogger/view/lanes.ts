// What moves along the lanes, and what comes and goes in the bays.
import { scatter } from '../../../shell/index.js';
import { crocBay, flyBay, flyKind, ladyWaits } from '../engine/bonuses.js';
import { leftOf, trackOf, type Piece } from '../engine/track.js';
import { drawFrog, FACING } from './frog.js';
import { insect } from './nature.js';
import { CELL, times, type Pen } from './pen.js';
import { drawPiece } from './pieces.js';
import { drawAt, inView, middleOf, type Scene } from './scene.js';

/** Waves are this far apart, and each row's are shifted by up to that much. */
const WAVE_SPACING = 64;
/** How long before it can bite the threat shows its snout. */
const THREAT_WARNING_MS = 1200;

function paintWaves(pen: Pen, reach: number): void {
  const wave = () => pen.shape(pen.colors.shine, 'M0 0q4-4 8 0t8 0 8 0', 2);
  times((2 * reach) / WAVE_SPACING, (i) => pen.at(i * WAVE_SPACING - reach, scatter(i) * 32 - 16, wave));
}

function drawWaves(scene: Scene): void {
  const { pen, state, seconds } = scene;
  const { river, field } = state.course;
  const middle = (field.width * CELL) / 2;
  const reach = middle + WAVE_SPACING;
  for (const { row } of river) {
    if (!inView(scene, row)) continue;
    const x = middle + (scatter(row) - 0.5) * WAVE_SPACING + (Math.sin(seconds + row) * CELL) / 4;
    pen.sprite('waves', reach, (own) => paintWaves(own, reach), x, middleOf(scene, row));
  }
}

export function drawLanes(scene: Scene): void {
  const { pen, state, time, seconds } = scene;
  const { course } = state;
  const { rows, seat } = trackOf(course);
  const centreOf = (piece: Piece) => leftOf(piece, course, time) + piece.item.length / 2;
  drawWaves(scene);
  for (const pieces of rows) {
    for (const piece of pieces) {
      if (!inView(scene, piece.row)) break;
      const x = centreOf(piece);
      const half = piece.item.length / 2;
      const inSight = x + half > 0 && x - half < course.field.width;
      if (inSight) drawPiece(scene, piece, x);
    }
  }
  if (seat && ladyWaits(state)) {
    const scale = 0.8 + Math.sin(seconds * 6) / 20;
    drawAt(scene, centreOf(seat), seat.row, () => drawFrog(pen, pen.colors.lady), { scale, angle: FACING.down });
  }
}

export function drawBays(scene: Scene): void {
  const { pen, state, seconds, jaws } = scene;
  const { course, homes, time } = state;
  const top = course.rows.length - 1;
  const croc = crocBay(state);
  const fly = flyBay(state);
  const comingCroc = croc === null ? crocBay({ course, homes, time: time + THREAT_WARNING_MS }) : null;
  const allFilled = homes.every(Boolean);
  const angle = FACING.down;
  for (const [bay, x] of course.homes.entries()) {
    if (homes[bay]) {
      // Once every bay is filled, the frogs jump one after another.
      const jump = allFilled ? Math.max(0, Math.sin(seconds * 9 - bay)) : 0;
      drawAt(scene, x, top, () => pen.oval(pen.colors.lily, 0, 2, 18, 16));
      drawAt(scene, x, top, () => drawFrog(pen, pen.colors.frog, jump * 0.6), { scale: 0.95 + jump / 4, angle });
    } else if (bay === croc) {
      drawAt(scene, x, top, () => jaws(pen, 17, 36, 1), { angle });
    } else if (bay === comingCroc) {
      drawAt(scene, x, top, () => jaws(pen, 17, 36, 0), { scale: 0.75, angle, alpha: 0.55 });
    } else if (bay === fly) {
      const kind = flyKind(state).includes('dragon') ? 'dragonfly' : 'fly';
      drawAt(scene, x, top, () => insect(pen, kind, seconds), { angle: FACING.up + Math.sin(seconds * 3) / 3 });
    }
  }
}
