import type { Direction } from '../../../core/types.js';

const SWIPE_PX = 24;

export interface GestureHandlers {
  /** Once for each stroke, as soon as it passes the threshold. */
  swipe(direction: Direction): void;
  /** In CSS pixels from the top left of the element that listens. */
  tap?(x: number, y: number): void;
}

export function directionAlong(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Tells swipes from taps and clicks. Bind it to `pointerdown`, `pointermove`, `pointerup` and `pointercancel`. */
export class Gestures implements EventListenerObject {
  #start?: PointerEvent;
  readonly #handlers: GestureHandlers;

  constructor(handlers: GestureHandlers) {
    this.#handlers = handlers;
  }

  handleEvent(event: PointerEvent): void {
    const start = this.#start;
    if (event.type === 'pointerdown') {
      if (!event.button) this.#start = event;
    } else if (start?.pointerId === event.pointerId) {
      const dx = event.clientX - start.clientX;
      const dy = event.clientY - start.clientY;
      const moving = event.type === 'pointermove';
      const far = Math.hypot(dx, dy) >= SWIPE_PX;
      if (moving && !far) return;
      this.#start = undefined;
      // The browser took the stroke to scroll, or a mouse button was let go elsewhere.
      if (event.type === 'pointercancel' || (moving && event.pointerType === 'mouse' && !event.buttons)) return;
      const box = (event.currentTarget as Element).getBoundingClientRect();
      if (far) this.#handlers.swipe(directionAlong(dx, dy));
      else this.#handlers.tap?.(event.clientX - box.left, event.clientY - box.top);
    }
  }
}
