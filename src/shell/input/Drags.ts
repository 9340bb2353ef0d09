import type { Host, Part } from '../page/host.js';

/** Carousels and drawers each follow one of these families of events. */
const DRAG_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'touchstart', 'touchmove', 'touchend', 'mousedown'];

/** No browser takes a finger that has gone this far for a tap. */
const FLICK_PX = 24;

const stopsScrolling = (node: EventTarget): boolean =>
  'matches' in node && getComputedStyle(node as Element).touchAction === 'none';

/** Keeps a drag that steers the game from the page around it. Any other drag is the page's. */
export class Drags implements Part {
  readonly #host: Host;
  readonly #isPlayed: () => boolean;
  /** Decided as a drag begins, so that the page hears all of it or none. */
  #steers = false;
  /** Where a finger landed, if the page cannot be scrolled from there. */
  #landing?: PointerEvent;

  constructor(host: Host, isPlayed: () => boolean) {
    this.#host = host;
    this.#isPlayed = isPlayed;
  }

  hostConnected(signal: AbortSignal): void {
    for (const type of DRAG_EVENTS) {
      this.#host.addEventListener(type, (event) => this.#onDrag(event), { signal, passive: true });
    }
  }

  /** A listener that is not passive delays scrolling, so it is there only during play. */
  hostUpdated(): void {
    if (this.#isPlayed()) this.#host.addEventListener('touchmove', this.#stopFling, { passive: false });
    else this.#host.removeEventListener('touchmove', this.#stopFling);
  }

  /** After a flick Chromium runs a fling even where nothing scrolls, and the next tap only stops that. */
  readonly #stopFling = (event: TouchEvent): void => {
    if (!this.#landing || !event.cancelable) return;
    const { clientX, clientY } = event.changedTouches[0];
    const distance = Math.hypot(clientX - this.#landing.clientX, clientY - this.#landing.clientY);
    if (distance >= FLICK_PX) event.preventDefault();
  };

  #onDrag(event: Event): void {
    if (event.type === 'pointerdown') {
      const path = event.composedPath();
      this.#steers = this.#isPlayed() && !(path[0] as Element).closest('.hud,.overlay');
      this.#landing = this.#steers && path.some(stopsScrolling) ? (event as PointerEvent) : undefined;
    } else if ('pointerType' in event && event.pointerType !== 'touch') {
      // Unlike a finger, a mouse may be passing by in a drag that began on the page.
      return;
    }
    if (this.#steers) event.stopPropagation();
  }
}
