import type { Host, Part } from '../../../shell/index.js';

/** The physical keys that a game has taken and that are still down. */
export class HeldKeys implements Part {
  readonly #codes = new Set<string>();
  readonly #host: Host;
  readonly #onChange: () => void;

  /** `onChange` hears of each key that comes up, and of Shift going down, which is no key press of its own. */
  constructor(host: Host, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  has(code: string): boolean {
    return this.#codes.has(code);
  }

  hold(code: string): void {
    this.#codes.add(code);
  }

  clear(): void {
    this.#codes.clear();
  }

  hostConnected(signal: AbortSignal): void {
    this.#host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    this.#host.addEventListener('keyup', (event) => this.#onKeyUp(event), { signal });
    this.#host.addEventListener('focusout', () => this.clear(), { signal });
  }

  #onKeyDown({ key, code }: KeyboardEvent): void {
    // macOS sends no `keyup` for a key that is let go while Cmd is down.
    if (key === 'Meta') this.clear();
    else if (key === 'Shift') this.hold(code);
    else return;
    this.#onChange();
  }

  #onKeyUp({ code, shiftKey }: KeyboardEvent): void {
    this.#codes.delete(code);
    // With both Shift keys down, Windows reports only the last to come up.
    if (!shiftKey) for (const shift of ['ShiftLeft', 'ShiftRight']) this.#codes.delete(shift);
    this.#onChange();
  }
}
