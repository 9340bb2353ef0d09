import type { Host, Part } from '../page/host.js';

/** Carousels and drawers each follow one of these families of events. */
const DRAG_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'touchstart', 'touchmove', 'touchend', 'mousedown'];

/** Keeps a drag that steers the game from the page around it. Any other drag is the page's. */
export class Drags implements Part {
  readonly #host: Host;
  readonly #isPlayed: () => boolean;
  /** Decided as a drag begins, so that the page hears all of it or none. */
  #steers = false;

  constructor(host: Host, isPlayed: () => boolean) {
    this.#host = host;
    this.#isPlayed = isPlayed;
  }

  hostConnected(signal: AbortSignal): void {
    for (const type of DRAG_EVENTS) {
      this.#host.addEventListener(type, (event) => this.#onDrag(event), { signal, passive: true });
    }
  }

  #onDrag(event: Event): void {
    if (event.type === 'pointerdown') {
      const [target] = event.composedPath() as Element[];
      this.#steers = this.#isPlayed() && !target.closest('.hud,.overlay');
    } else if ('pointerType' in event && event.pointerType !== 'touch') {
      // Unlike a finger, a mouse may be passing by in a drag that began on the page.
      return;
    }
    if (this.#steers) event.stopPropagation();
  }
}
