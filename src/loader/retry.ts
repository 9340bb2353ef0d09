const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Tries until it succeeds, at doubling intervals. `onFailure` returns whether to go on. */
export function keepTrying(
  attempt: () => Promise<unknown>,
  onFailure: (error: Error, isFirst: boolean) => boolean,
  waitMs = FIRST_RETRY_MS,
): void {
  attempt().catch((error: Error) => {
    if (!onFailure(error, waitMs === FIRST_RETRY_MS)) return;
    setTimeout(keepTrying, waitMs, attempt, onFailure, Math.min(2 * waitMs, LONGEST_RETRY_MS));
  });
}
