const SLICE_MS = 10;
/** Work that takes longer than this gets a progress bar. */
const QUIET_MS = 200;

/** A `Job` that may also wait, by yielding a promise: for a server's answer, say, or for code that loads late. */
export type Task<Result> = Generator<number | Promise<unknown>, Result, void>;

/** Inside a task, `yield* waitFor(promise)` is `await promise`. */
export function* waitFor<Value>(promise: Promise<Value>): Task<Value> {
  let outcome!: PromiseSettledResult<Value>;
  yield Promise.allSettled([promise]).then(([settled]) => (outcome = settled));
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

export interface TaskListener<Result> {
  onDone(result: Result): void;
  onError(error: unknown): void;
  onCancel?(): void;
}

interface Work {
  task: Task<unknown>;
  listener: TaskListener<unknown>;
  startedAt: number;
  /** Brings the next slice. A message does so at once, where nested timers would each wait 4 ms. */
  channel?: MessageChannel;
}

/** Runs one task at a time, in slices that leave the page responsive. */
export class Slicer {
  #work?: Work;
  #progress: number | null = null;
  readonly #onProgress?: () => void;

  constructor(onProgress?: () => void) {
    this.#onProgress = onProgress;
  }

  get busy(): boolean {
    return !!this.#work;
  }

  /** From 0 to 1, once a task has taken long enough to deserve a bar. */
  get progress(): number | null {
    return this.#progress;
  }

  /** Cancels any earlier task. The first slice runs at once, so a quick task is done before this returns. */
  run<Result>(task: Task<Result>, listener: TaskListener<Result>): void {
    this.cancel();
    this.#work = { task, listener, startedAt: performance.now() };
    this.#slice(this.#work);
  }

  cancel(): void {
    const work = this.#work;
    this.#reset();
    work?.listener.onCancel?.();
  }

  #slice(work: Work): void {
    if (work !== this.#work) return;
    const deadline = performance.now() + SLICE_MS;
    let step: IteratorResult<number | Promise<unknown>, unknown>;
    try {
      do step = work.task.next();
      while (!step.done && typeof step.value === 'number' && performance.now() < deadline);
    } catch (error) {
      this.#reset();
      work.listener.onError(error);
      return;
    }
    // The task itself may have set off its own cancellation.
    if (work !== this.#work) return;
    if (step.done) {
      this.#reset();
      work.listener.onDone(step.value);
    } else if (typeof step.value === 'number') {
      this.#continueSoon(work);
      if (deadline - work.startedAt >= QUIET_MS) this.#showProgress(work, step.value);
    } else {
      const timer = setTimeout(() => this.#showProgress(work, 0), QUIET_MS);
      void step.value.finally(() => {
        clearTimeout(timer);
        this.#slice(work);
      });
    }
  }

  #continueSoon(work: Work): void {
    work.channel ??= new MessageChannel();
    work.channel.port1.onmessage = () => this.#slice(work);
    work.channel.port2.postMessage(null);
  }

  #showProgress(work: Work, progress: number): void {
    if (work !== this.#work) return;
    this.#progress = Math.max(this.#progress ?? 0, progress);
    this.#onProgress?.();
  }

  #reset(): void {
    this.#work?.channel?.port1.close();
    this.#work = undefined;
    this.#progress = null;
  }
}
