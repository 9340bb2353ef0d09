// What stands by the endless road: flags at the distances to beat, and a marker every ten rows.
import { label } from '../../../../shell/index.js';
import { CELL, times, type Pen } from '../pen.js';
import { drawAt, inView, middleOf, type Scene } from '../scene.js';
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
const DIGIT_WIDTH = 9;
/** A flag's sprite reaches this far to either side of its pole, and its middle is this far above the pole's foot. */
const FLAG_REACH = MAX_TEXT_WIDTH + 24;
const FLAG_RISE = 16;

// Text is the dearest thing to draw, so all of it is kept in sprites.

export function drawMarkers(scene: Scene, flags: Flag[]): void {
  const { pen, frame } = scene;
  const { chalk, ink } = pen.colors;
  for (const row of rowsInView(scene)) {
    if (row <= 0 || row % MARKER_ROWS) continue;
    const isUnderFlag = flags.some((flag) => flag.whose === 'own' && flag.row === row - 1);
    if (isUnderFlag) continue;
    [...`${row}`].forEach((digit, i) => {
      const paint = (own: Pen) => label(own.ctx, digit, 0, 10, 13, frame.font, chalk, ink);
      pen.sprite(`digit ${digit}`, DIGIT_WIDTH, paint, (i + 1) * DIGIT_WIDTH, middleOf(scene, row));
    });
  }
}

/** `side` is 1 for a cloth that flies to the right. */
function paintFlag(pen: Pen, text: string, font: string, color: string, side: number): void {
  const { colors, ctx } = pen;
  ctx.translate(0, FLAG_RISE);
  ctx.font = `700 ${FONT_SIZE}px ${font}`;
  const length = Math.min(MAX_TEXT_WIDTH, ctx.measureText(text).width) + 20;
  const cloth = [0, -32, length, -32, length - 7, -22, length, -12, 0, -12];
  ctx.beginPath();
  for (let i = 0; i < cloth.length; i += 2) ctx.lineTo(side * cloth[i], cloth[i + 1]);
  ctx.fillStyle = color;
  ctx.fill();
  pen.line(colors.ink, 5, 0, 2, 0, -34);
  pen.line(colors.chalk, 2.5, 0, 2, 0, -34);
  ctx.fillStyle = colors.ink;
  ctx.textAlign = side > 0 ? 'left' : 'right';
  ctx.textBaseline = 'middle';
  ctx.fillText(text, side * 7, -21.5, MAX_TEXT_WIDTH);
}

export function drawFlag(scene: Scene, { row, text, whose }: Flag): void {
  const { pen, frame, state, seconds } = scene;
  if (!inView(scene, row) && !inView(scene, row + 1)) return;
  const half = (state.course.field.width * CELL) / 2;
  const color = whose === 'own' ? pen.colors.paintYellow : pen.colors.lady;
  const side = whose === 'own' ? 1 : -1;
  const paintLine = (own: Pen) =>
    times(half / 10, (i) => own.box(color, i * 20 - half + (side > 0 ? 0 : 10), -1.5, 10, 3));
  const paint = (own: Pen) => paintFlag(own, text, frame.font, color, side);
  const flutter = 1 + Math.sin(seconds * 5) / 50;
  drawAt(scene, 0, row + 0.5, () => {
    pen.sprite(`line ${whose}`, half, paintLine, half);
    pen.sprite(`flag ${whose} ${text}`, FLAG_REACH, paint, half - side * (half - 6), -FLAG_RISE, flutter);
  });
}
