import { Piscina } from 'piscina';
import type { Claim, Judgement } from './worker.js';

/** Where the system allows it, workers give way to the thread that answers requests. */
const NICE_INCREMENT = 10;
const WORKER_HEAP_MB = 256;
const WORKER_NURSERY_MB = 16;

export type Pool = Pick<Piscina<Claim, Judgement>, 'run' | 'destroy'>;

export const startPool = (workers: number): Pool =>
  new Piscina<Claim, Judgement>({
    // The build puts the worker beside the bundle.
    filename: new URL('worker.js', import.meta.url).href,
    // The app's own flags, such as a loader's, are not the worker's.
    execArgv: [],
    minThreads: workers,
    maxThreads: workers,
    niceIncrement: process.platform === 'linux' ? NICE_INCREMENT : 0,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, maxYoungGenerationSizeMb: WORKER_NURSERY_MB },
  });
