import type { Shell } from '../../../shell/index.js';
import type { FootballTypes } from '../engine/simTypes.js';
import type { Controls } from './Controls.js';

/** A drag of this many pixels is a full tilt, and one of `SPRINT_TILT` tilts a sprint. */
export const RIM_PX = 30;
const SPRINT_TILT = 1.8;

/** A drag that works the stick. It may start on the on-screen stick, or anywhere on the pitch. */
export class StickDrag implements EventListenerObject {
  readonly #game: Shell<FootballTypes>;
  readonly #hands: Controls;
  #start?: PointerEvent;
  #sprinting = false;
  #dragged = false;

  constructor(game: Shell<FootballTypes>, hands: Controls) {
    this.#game = game;
    this.#hands = hands;
  }

  /** A mouse that has been dragged needs the on-screen buttons too. */
  get needsButtons(): boolean {
    return this.#dragged || this.#game.surroundings.touch;
  }

  handleEvent(event: PointerEvent): void {
    const game = this.#game;
    const hands = this.#hands;
    const { type, pointerId } = event;
    if (
      type === 'pointerdown' &&
      !event.button &&
      game.status === 'started' &&
      game.sim?.definition.control !== 'none'
    ) {
      this.#start = event;
      capture(event);
    }
    const start = this.#start;
    if (start?.pointerId !== pointerId) return;
    const lifted = type === 'pointerup' || type === 'pointercancel';
    if (lifted) this.#start = undefined;
    const x = lifted ? 0 : (event.clientX - start.clientX) / RIM_PX;
    const y = lifted ? 0 : (event.clientY - start.clientY) / RIM_PX;
    hands.tiltTouchStick({ x, y });
    const sprinting = Math.hypot(x, y) > SPRINT_TILT;
    this.#dragged ||= sprinting;
    if (sprinting !== this.#sprinting) hands.holdTouchButton('sprint', sprinting);
    this.#sprinting = sprinting;
  }
}

/** A pointer that a script made up cannot be captured. */
export function capture({ isTrusted, currentTarget, pointerId }: PointerEvent): void {
  if (isTrusted) (currentTarget as Element).setPointerCapture(pointerId);
}
