import type { Part } from '../../shell/kernel/page/host.js';

/** A press this soon and this near is the second half of a double press. */
const DOUBLE_PRESS_MS = 450;
const DOUBLE_PRESS_PX = 24;

type Press = Partial<Pick<KeyboardEvent, 'key'> & Pick<MouseEvent, 'x' | 'y'>> & UIEvent;

/** Keeps a double press on a card, or on Next, from also pressing Play in the game that it has opened. */
export class EchoGuard implements Part {
  readonly #host: HTMLElement;
  #last?: Press;
  #until = 0;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** The last press has changed what is on show. */
  arm(): void {
    this.#until = performance.now() + DOUBLE_PRESS_MS;
  }

  hostConnected(signal: AbortSignal): void {
    for (const type of ['click', 'keydown'] as const) {
      this.#host.addEventListener(type, (press) => this.#onPress(press), { signal, capture: true });
    }
  }

  #onPress(press: Press): void {
    const { key, detail, x = 0, y = 0 } = press;
    // A click that counts no presses comes from a key or a script.
    if (!key && !detail) return;
    const { key: lastKey, x: lastX = 0, y: lastY = 0 } = this.#last ?? {};
    this.#last = press;
    if (key !== lastKey || Math.hypot(x - lastX, y - lastY) > DOUBLE_PRESS_PX) this.#until = 0;
    if (performance.now() >= this.#until) return;
    press.preventDefault();
    press.stopPropagation();
  }
}
