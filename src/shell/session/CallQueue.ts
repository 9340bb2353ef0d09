declare const granted: unique symbol;

/**
 * Proof that the caller is inside a change. Only a `CallQueue` hands one out, so a method that asks for it cannot be
 * called from outside one.
 */
export type Change = { readonly [granted]: true };

const CHANGE = {} as Change;

/** Keeps each change of a game whole: a call made during one, as from an event listener, waits for its end. */
export class CallQueue {
  #busy = false;
  readonly #calls: ((change: Change) => void)[] = [];
  readonly #onIdle: () => void;

  /** `onIdle` runs when a change and all the calls that it set off are done. */
  constructor(onIdle: () => void) {
    this.#onIdle = onIdle;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Runs `call` now, or after the change that is under way. */
  after(call: (change: Change) => void): void {
    this.#calls.push(call);
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#calls.length) this.#calls.shift()!(CHANGE);
    } finally {
      this.#busy = false;
      this.#onIdle();
    }
  }

  /** Runs `call` now, as a part of the change that is under way if there is one. */
  during(call: (change: Change) => void): void {
    if (this.#busy) call(CHANGE);
    else this.after(call);
  }
}
