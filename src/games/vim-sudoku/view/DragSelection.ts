import { clamp } from '../../../core/math.js';
import type { Shell } from '../../../shell/index.js';
import type { Coord, SudokuTypes } from '../engine/types.js';

/** A finger rolls this far in a mere tap. */
const SLOP_PX = 10;

function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Coord {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const ninth = (offset: number, length: number) => clamp(Math.floor((9 * offset) / length), 0, 8);
  return { row: ninth(clientY - top, height), col: ninth(clientX - left, width) };
}

/** Selects the block that a mouse or a finger is dragged over. Bind it to the board's pointer events. */
export class DragSelection implements EventListenerObject {
  readonly #game: Shell<SudokuTypes>;
  #drag?: { down: PointerEvent; cell: Coord; selecting: boolean };

  constructor(game: Shell<SudokuTypes>) {
    this.#game = game;
  }

  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointerdown' && !event.button) {
      this.#drag = { down: event, cell: cellUnder(event), selecting: event.shiftKey };
    } else if (event.pointerId === this.#drag?.down.pointerId) {
      // A mouse button may have been let go off the board.
      if (event.type === 'pointermove' && (event.buttons || event.pointerType === 'touch')) this.#onMove(event);
      else this.#drag = undefined;
    }
  }

  #onMove(event: PointerEvent): void {
    const drag = this.#drag!;
    const { commands } = this.#game;
    const cell = cellUnder(event);
    const distance = Math.hypot(event.clientX - drag.down.clientX, event.clientY - drag.down.clientY);
    if (cell.row === drag.cell.row && cell.col === drag.cell.col) return;
    if (!drag.selecting) {
      if (distance < SLOP_PX) return;
      commands.act({ kind: 'tap', ...drag.cell });
    }
    commands.act({ kind: 'select', ...cell });
    this.#drag = { ...drag, cell, selecting: true };
  }
}
