/**
 * Long work that can be run in slices. It yields its progress, from 0 to 1, after each few milliseconds' worth of
 * steps. Its result depends on the count of steps alone, never on how they were sliced.
 */
export type Job<Result> = Generator<number, Result, void>;

/** Runs a job to its end at once. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Quick work in the shape of a job. */
export function* jobOf<Result>(work: () => Result): Job<Result> {
  yield 0;
  return work();
}

/** The most work, in steps, between two yields of a job that plays a log. */
export const SLICE_STEPS = 400;
