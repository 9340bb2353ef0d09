// Points that float up, and the sparkle round a bay that has been filled.
import { clamp } from '../../../core/math.js';
import { easeOut, label } from '../../../shell/index.js';
import { POPUP_MS, type Effects } from './Effects.js';
import { burst, SPARKLE } from './particles.js';
import { drawAt, type Scene } from './scene.js';

/** A popup's alpha falls by this much over its time, from a start that is above 1 so that it is solid at first. */
const POPUP_FADE = 3;
const BIG_POPUP = { fontSize: 20, startAlpha: 3 };
const SMALL_POPUP = { fontSize: 13, startAlpha: 1.4 };
/** Points won on the top row float up to it from this many rows below the board's edge, where there is room. */
const POPUP_HEADROOM_ROWS = 2.2;

export function drawPopups(scene: Scene, { popups }: Effects): void {
  const { pen, frame } = scene;
  const { colors } = pen;
  const { field } = scene.state.course;
  for (const { x, row, text, born, big } of popups) {
    const part = (frame.now - born) / POPUP_MS;
    if (big && !frame.reducedMotion) {
      drawAt(scene, x, row, () => burst(pen, colors.paintYellow, SPARKLE, part, { count: 10, reach: 44 }));
    }
    const { fontSize, startAlpha } = big ? BIG_POPUP : SMALL_POPUP;
    const write = () => label(pen.ctx, text, 0, 0, fontSize, frame.font, colors.chalk, colors.ink);
    const startRow = Math.min(row + 0.5, scene.top - POPUP_HEADROOM_ROWS);
    const rise = frame.reducedMotion ? 0 : easeOut(part) / 2;
    drawAt(scene, clamp(x, 1, field.width - 1), startRow + rise, write, { alpha: startAlpha - POPUP_FADE * part });
  }
}
