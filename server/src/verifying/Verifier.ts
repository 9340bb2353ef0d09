import { EventEmitter } from 'node:events';
import { Piscina } from 'piscina';
import type { Config } from '../config.js';
import { deny } from '../refusals.js';
import type { Claim, Judgement, VerifiedRun } from './worker.js';

const RETRY_SECONDS = 5;
/** Where the system allows it, workers give way to the thread that answers requests. */
const NICE_INCREMENT = 10;
const WORKER_HEAP_MB = 256;
const WORKER_NURSERY_MB = 16;

/** A pool of workers with a bounded queue, so that no replay holds up a request. */
export class Verifier {
  readonly #pool: Piscina<Claim, Judgement>;
  readonly #capacity: number;
  readonly #timeLimitMs: number;
  #admitted = 0;

  constructor({ workers, queue, verifySeconds }: Config['limits']) {
    this.#capacity = workers + queue;
    this.#timeLimitMs = Math.ceil(verifySeconds * 1000);
    this.#pool = new Piscina({
      // The build puts the worker beside the bundle.
      filename: new URL('worker.js', import.meta.url).href,
      minThreads: workers,
      maxThreads: workers,
      niceIncrement: process.platform === 'linux' ? NICE_INCREMENT : 0,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, maxYoungGenerationSizeMb: WORKER_NURSERY_MB },
    });
  }

  /** Refuses a run that may not be ranked. A worker that passes the time limit is ended and replaced. */
  async verify(claim: Claim): Promise<VerifiedRun> {
    if (this.#admitted >= this.#capacity) deny('busy', { retryAfterSeconds: RETRY_SECONDS });
    this.#admitted++;
    // The pool takes an emitter for a signal, at a fraction of the cost of an AbortSignal.
    const signal = new EventEmitter();
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      signal.emit('abort');
    }, this.#timeLimitMs);
    try {
      const judgement = await this.#pool.run(claim, { signal });
      return 'run' in judgement ? judgement.run : deny(judgement.refusal, { detail: judgement.detail });
    } catch (error) {
      if (isLate) deny('busy', { detail: 'verifying passed its time limit', retryAfterSeconds: RETRY_SECONDS });
      throw error;
    } finally {
      clearTimeout(timer);
      this.#admitted--;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
