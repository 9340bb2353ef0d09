import type { Direction, GameTypes } from '../../../core/types.js';
import type { Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import type { Clock } from '../session/Clock.js';
import type { Session } from '../session/Session.js';

/** Carousels and drawers each follow one of these families of events. */
const DRAG_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'touchstart', 'touchmove', 'touchend', 'mousedown'];

/** No browser takes a finger that has gone this far for a tap. */
const FLICK_PX = 24;

const stopsScrolling = (node: EventTarget): boolean =>
  'matches' in node && getComputedStyle(node as Element).touchAction === 'none';

/** Keeps a drag that steers the game from the page around it, and starts a waiting clock at a click. */
export class Pointer<G extends GameTypes> implements Part {
  readonly #page: Page;
  readonly #session: Session<G>;
  readonly #clock: Clock<G>;
  /** Decided as a drag begins, so that the page hears all of it or none. */
  #steers = false;
  /** Where a finger landed, if the page cannot be scrolled from there. */
  #landing?: PointerEvent;
  /** The clock was waiting for its first input when the pointer last went down. */
  #pressedWhileHeld = false;

  constructor(page: Page, session: Session<G>, clock: Clock<G>) {
    this.#page = page;
    this.#session = session;
    this.#clock = clock;
    page.parts.add(this);
  }

  /** Whether a drag is the game's, and so neither scrolls the page nor moves a carousel. */
  get dragsSteer(): boolean {
    return this.#clock.isPlayed && !this.#clock.held;
  }

  hostConnected(signal: AbortSignal): void {
    const { host } = this.#page;
    host.addEventListener('pointerdown', () => (this.#pressedWhileHeld = this.#clock.held), { signal, capture: true });
    host.addEventListener('click', () => this.#onClick(), { signal });
    for (const type of DRAG_EVENTS)
      host.addEventListener(type, (event) => this.#onDrag(event), { signal, passive: true });
  }

  /** A listener that is not passive delays scrolling, so it is there only during play. */
  hostUpdated(): void {
    if (this.dragsSteer) this.#page.host.addEventListener('touchmove', this.#stopFling, { passive: false });
    else this.#page.host.removeEventListener('touchmove', this.#stopFling);
  }

  /** After a flick Chromium runs a fling even where nothing scrolls, and the next tap only stops that. */
  readonly #stopFling = (event: TouchEvent): void => {
    if (!this.#landing || !event.cancelable) return;
    const { clientX, clientY } = event.changedTouches[0];
    const distance = Math.hypot(clientX - this.#landing.clientX, clientY - this.#landing.clientY);
    if (distance >= FLICK_PX) event.preventDefault();
  };

  #onClick(): void {
    // An on-screen control starts the clock as the finger lands, but the page must not move until it lifts.
    if (this.#pressedWhileHeld || this.#clock.held) this.#page.scrollIntoView();
    this.#pressedWhileHeld = false;
    this.#session.touch();
  }

  #onDrag(event: Event): void {
    if (event.type === 'pointerdown') {
      const path = event.composedPath();
      this.#steers = this.dragsSteer && !(path[0] as Element).closest('.hud,.overlay');
      this.#landing = this.#steers && path.some(stopsScrolling) ? (event as PointerEvent) : undefined;
    } else if ('pointerType' in event && event.pointerType !== 'touch') {
      // Unlike a finger, a mouse may be passing by in a drag that began on the page.
      return;
    }
    if (this.#steers) event.stopPropagation();
  }
}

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
