import type { FroggerDefinition } from '../../engine/types.js';
import { CELL } from '../pen.js';
import type { Scene } from '../scene.js';

/** Under a camera, this many rows are kept above and below the view. A stretch is no longer, and each one outdates them. */
const ROWS_ABOVE = 7;
const ROWS_BELOW = 1;

/** The part of a scene that says what is in view. */
export type View = Pick<Scene, 'frame' | 'state' | 'top' | 'bottom'>;

interface Kept {
  rows: FroggerDefinition['rows'];
  revision: number;
  top: number;
  bottom: number;
}

/** Keeps all that stands still as one picture, which slides under the camera. Putting it together costs a third of a frame. */
export class GroundCache {
  #canvas?: HTMLCanvasElement;
  #kept?: Kept;

  /** `draw` paints the rows from `top` down to `bottom`, with a unit to a CSS pixel. */
  paint(view: View, scale: number, draw: (ctx: CanvasRenderingContext2D, top: number, bottom: number) => void): void {
    const { frame, state, top, bottom } = view;
    const { ctx, revision } = frame;
    const { rows, endless } = state.course;
    const ratio = ctx.canvas.height / frame.height;
    const rowPixels = CELL * scale * ratio;
    const canvas = (this.#canvas ??= frame.createCanvas());
    let kept = this.#kept;
    if (kept?.rows !== rows || kept.revision !== revision || top > kept.top || bottom < kept.bottom) {
      const [above, below] = endless ? [ROWS_ABOVE, ROWS_BELOW] : [0, 0];
      kept = { rows, revision, top: top + above, bottom: bottom - below };
      this.#kept = kept;
      canvas.width = ctx.canvas.width;
      canvas.height = ctx.canvas.height + Math.ceil((above + below) * rowPixels);
      const own = canvas.getContext('2d')!;
      own.scale(canvas.width / frame.width, ratio);
      draw(own, kept.top, kept.bottom);
    }
    // On whole pixels it stays sharp.
    const y = Math.round((top - kept.top) * rowPixels);
    ctx.drawImage(canvas, 0, y / ratio, frame.width, canvas.height / ratio);
  }
}
