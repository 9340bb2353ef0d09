// What the forecasts of a match and of a competition share.

/** A probability from 0 to 1, and its margin of error: the true one is within that of it about 19 times in 20. */
export interface Estimate {
  probability: number;
  margin: number;
}

export interface OddsControl {
  /** Once it is aborted, the promise rejects with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called as it goes, with the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Standard errors in a 95% interval. */
const Z = 1.96;

/** Browsers, workers and Node all have this, though the language itself does not. */
declare const MessageChannel: new () => {
  port1: { onmessage: (() => void) | null; close(): void };
  port2: { postMessage(message: null): void };
};

/** The margin is Agresti and Coull's, which is not zero for what never or always happened. */
export function estimate(count: number, matches: number): Estimate {
  const trials = matches + Z * Z;
  const middle = (count + (Z * Z) / 2) / trials;
  return { probability: count / matches, margin: Z * Math.sqrt((middle * (1 - middle)) / trials) };
}

/** Lets the page have a turn at each `yield`. */
export async function inSlices<Result>(
  work: Generator<unknown, Result, void>,
  signal?: OddsControl['signal'],
): Promise<Result> {
  const { port1, port2 } = new MessageChannel();
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      await new Promise<void>((resume) => {
        port1.onmessage = () => resume();
        port2.postMessage(null);
      });
      if (signal?.aborted) throw signal.reason;
    }
  } finally {
    port1.close();
  }
}
