import { EventEmitter } from 'node:events';
import type { Config } from '../config.js';
import { deny } from '../refusals.js';
import { FairQueue } from './FairQueue.js';
import type { Pool } from './pool.js';
import type { Claim, Judgement, VerifiedRun } from './worker.js';

const RETRY_SECONDS = 5;

/** A pool of workers with a bounded queue, so that no replay holds up a request. */
export class Verifier {
  readonly #pool: Pool;
  readonly #queue: FairQueue;
  readonly #timeLimitMs: number;

  constructor({ workers, queue, verifySeconds }: Config['limits'], pool: Pool) {
    this.#queue = new FairQueue(workers, queue);
    this.#timeLimitMs = Math.ceil(verifySeconds * 1000);
    this.#pool = pool;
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
