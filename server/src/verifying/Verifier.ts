import { EventEmitter } from 'node:events';
import { Piscina } from 'piscina';
import type { Config } from '../config.js';
import { deny } from '../refusals.js';
import { FairQueue } from './FairQueue.js';
import type { Claim, Judgement, VerifiedRun } from './worker.js';

const RETRY_SECONDS = 5;
/** Where the system allows it, workers give way to the thread that answers requests. */
const NICE_INCREMENT = 10;
const WORKER_HEAP_MB = 256;
const WORKER_NURSERY_MB = 16;

/** A pool of workers with a bounded queue, so that no replay holds up a request. */
export class Verifier {
  readonly #pool: Piscina<Claim, Judgement>;
  readonly #queue: FairQueue;
  readonly #timeLimitMs: number;

  constructor({ workers, queue, verifySeconds }: Config['limits']) {
    this.#queue = new FairQueue(workers, queue);
    this.#timeLimitMs = Math.ceil(verifySeconds * 1000);
    this.#pool = new Piscina({
      // The build puts the worker beside the bundle.
      filename: new URL('worker.js', import.meta.url).href,
      // The app's own flags, such as a loader's, are not the worker's.
      execArgv: [],
      minThreads: workers,
      maxThreads: workers,
      niceIncrement: process.platform === 'linux' ? NICE_INCREMENT : 0,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, maxYoungGenerationSizeMb: WORKER_NURSERY_MB },
    });
  }

  /** Refuses a run that may not be ranked. */
  async verify(playerId: string, claim: Claim): Promise<VerifiedRun> {
    const deadline = performance.now() + this.#timeLimitMs;
    const judgement = await this.#queue.run(playerId, this.#timeLimitMs, () => this.#judge(claim, deadline));
    if (!judgement) deny('busy', { detail: 'too many replays are waiting', retryAfterSeconds: RETRY_SECONDS });
    return 'run' in judgement ? judgement.run : deny(judgement.refusal, { detail: judgement.detail });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  /** A worker that passes the deadline is ended and replaced. */
  async #judge(claim: Claim, deadline: number): Promise<Judgement> {
    // The pool takes an emitter for a signal, at a fraction of the cost of an AbortSignal.
    const signal = new EventEmitter();
    let isLate = false;
    const giveUp = () => {
      isLate = true;
      signal.emit('abort');
    };
    const timer = setTimeout(giveUp, Math.max(0, deadline - performance.now()));
    try {
      return await this.#pool.run(claim, { signal });
    } catch (error) {
      if (isLate) deny('busy', { detail: 'verifying passed its time limit', retryAfterSeconds: RETRY_SECONDS });
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
