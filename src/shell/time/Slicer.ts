import type { Job } from '../../core/job.js';

const SLICE_MS = 10;
const QUIET_MS = 200;

/** Runs one job at a time, in slices that leave the page responsive. */
export class Slicer {
  /** From 0 to 1, once a job has taken long enough to deserve a bar. */
  progress: number | null = null;
  #timer?: number;
  #onCancel?: () => void;
  readonly #onProgress?: () => void;

  constructor(onProgress?: () => void) {
    this.#onProgress = onProgress;
  }

  get busy(): boolean {
    return !!this.#onCancel;
  }

  /** Cancels any earlier job. The first slice runs at once, so a quick job is done before this returns. */
  run<Result>(
    job: Job<Result>,
    onDone: (result: Result) => void,
    onError: (error: unknown) => void,
    onCancel = () => {},
  ): void {
    this.cancel();
    this.#onCancel = onCancel;
    const began = performance.now();
    const slice = () => {
      const until = performance.now() + SLICE_MS;
      let step: IteratorResult<number, Result>;
      try {
        do step = job.next();
        while (!step.done && performance.now() < until);
      } catch (error) {
        this.#reset();
        return onError(error);
      }
      if (step.done) {
        this.#reset();
        return onDone(step.value);
      }
      this.#timer = setTimeout(slice);
      if (until - began < QUIET_MS) return;
      this.progress = Math.max(this.progress ?? 0, step.value);
      this.#onProgress?.();
    };
    slice();
  }

  cancel(): void {
    const onCancel = this.#onCancel;
    this.#reset();
    onCancel?.();
  }

  #reset(): void {
    clearTimeout(this.#timer);
    this.#onCancel = undefined;
    this.progress = null;
  }
}
