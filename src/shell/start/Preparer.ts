import type { CallQueue, Change } from '../session/CallQueue.js';
import { Slicer, type Task } from '../time/Slicer.js';

/** One `start`, `load` or `watch`: the slow work, and what follows it. */
export interface Preparation<Ready> {
  /** It returns nothing if it is refused for a reason that has been reported. */
  task: Task<Ready | undefined>;
  onReady(change: Change, ready: Ready): void;
  onError(error: unknown): void;
}

/** Does the slow part of a request in slices, and its end as one change. Each request supersedes the one before. */
export class Preparer {
  readonly #calls: CallQueue;
  readonly #requestUpdate: () => void;
  readonly #slicer: Slicer;
  #closed = false;

  constructor(calls: CallQueue, requestUpdate: () => void) {
    this.#calls = calls;
    this.#requestUpdate = requestUpdate;
    this.#slicer = new Slicer(requestUpdate);
  }

  get busy(): boolean {
    return this.#slicer.busy;
  }

  /** From 0 to 1, once the work has taken long enough to deserve a bar. */
  get progress(): number | null {
    return this.#slicer.progress;
  }

  /** Resolves to `false` if the request is refused or superseded, and never rejects. */
  run<Ready>({ task, onReady, onError }: Preparation<Ready>): Promise<boolean> {
    if (this.#closed) return Promise.resolve(false);
    return new Promise((resolve) => {
      const conclude = (ok: boolean, work: (change: Change) => void) =>
        this.#calls.during((change) => {
          resolve(ok);
          work(change);
          this.#requestUpdate();
        });
      const onDone = (ready: Ready | undefined) =>
        conclude(!!ready, (change) => {
          if (ready) onReady(change, ready);
        });
      this.#calls.after(() =>
        this.#slicer.run(task, {
          onDone,
          onError: (error) => conclude(false, () => onError(error)),
          onCancel: () => resolve(false),
        }),
      );
    });
  }

  cancel(): void {
    this.#slicer.cancel();
  }

  /** Refuses every later request. */
  close(): void {
    this.#closed = true;
  }
}
