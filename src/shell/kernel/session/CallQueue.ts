/** Keeps each change of a game whole: a call made during one, as from an event listener, waits for its end. */
export class CallQueue {
  #busy = false;
  readonly #calls: (() => void)[] = [];
  readonly #onIdle: () => void;

  /** `onIdle` runs when a change and all the calls that it set off are done. */
  constructor(onIdle: () => void) {
    this.#onIdle = onIdle;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Runs `call` now, or after the change that is under way. */
  after(call: () => void): void {
    this.#calls.push(call);
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#calls.length) this.#calls.shift()!();
    } finally {
      this.#busy = false;
      this.#onIdle();
    }
  }

  /** Runs `call` now, as a part of the change that is under way if there is one. */
  during(call: () => void): void {
    if (this.#busy) call();
    else this.after(call);
  }
}
