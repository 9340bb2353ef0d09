// What stands by the endless road: flags at the distances to beat, and a marker every ten rows.
import { label } from '../../../../shell/index.js';
import { CELL, times } from '../pen.js';
import { drawAt, inView, type Scene } from '../scene.js';
import { rowsInView } from './backdrop.js';

export interface Flag {
  row: number;
  text: string;
  /** The player's own stands on the left, and a rival's on the right. */
  whose: 'own' | 'rival';
}

const MARKER_ROWS = 10;
const FONT_SIZE = 14;
const MAX_TEXT_WIDTH = 150;

export function drawMarkers(scene: Scene, flags: Flag[]): void {
  const { pen, frame } = scene;
  for (const row of rowsInView(scene)) {
    const isUnderFlag = flags.some((flag) => flag.whose === 'own' && flag.row === row - 1);
    if (row <= 0 || row % MARKER_ROWS || isUnderFlag) continue;
    drawAt(scene, 0.45, row, () => label(pen.ctx, `${row}`, 0, 10, 13, frame.font, pen.colors.chalk, pen.colors.ink));
  }
}

export function drawFlag(scene: Scene, { row, text, whose }: Flag): void {
  const { pen, frame, state, seconds } = scene;
  const { colors, ctx } = pen;
  if (!inView(scene, row) && !inView(scene, row + 1)) return;
  const width = state.course.field.width * CELL;
  const color = whose === 'own' ? colors.paintYellow : colors.lady;
  const side = whose === 'own' ? 1 : -1;
  const poleX = whose === 'own' ? 6 : width - 6;
  drawAt(scene, 0, row + 0.5, () => {
    times(width / 20, (i) => pen.box(color, i * 20 + (side > 0 ? 0 : 10), -1.5, 10, 3));
    ctx.font = `700 ${FONT_SIZE}px ${frame.font}`;
    const length = Math.min(MAX_TEXT_WIDTH, ctx.measureText(text).width) + 20;
    const flutter = Math.sin(seconds * 5) * 1.5;
    const cloth = [0, -32, length, -32 + flutter, length - 7, -22, length, -12 + flutter, 0, -12];
    ctx.beginPath();
    for (let i = 0; i < cloth.length; i += 2) ctx.lineTo(poleX + side * cloth[i], cloth[i + 1]);
    ctx.fillStyle = color;
    ctx.fill();
    pen.line(colors.ink, 5, poleX, 2, poleX, -34);
    pen.line(colors.chalk, 2.5, poleX, 2, poleX, -34);
    ctx.fillStyle = colors.ink;
    ctx.textAlign = side > 0 ? 'left' : 'right';
    ctx.textBaseline = 'middle';
    ctx.fillText(text, poleX + side * 7, -21.5, MAX_TEXT_WIDTH);
  });
}
