import type { Job } from '../../../../core/job.js';
import { Random } from '../../../../core/random.js';
import { Dig, type Puzzle } from '../puzzle/generate.js';

/** How many tries it will take is not known, so progress reads one half after this many and never reaches 1. */
const HALFWAY_TRIES = 40;

/** Digs in a fresh solution. It yields wherever it may pause, and gives a puzzle of the kind that is wanted, or nothing. */
type Attempt = (dig: Dig, random: Random) => Generator<unknown, string | undefined, void>;

export function* digUntil(seed: number, attempt: Attempt): Job<Puzzle> {
  const random = new Random(seed);
  for (let tries = 0; ; tries++) {
    const dig = new Dig(random);
    const work = attempt(dig, random);
    let step;
    do yield tries / (tries + HALFWAY_TRIES);
    while (!(step = work.next()).done);
    if (step.value) return { puzzle: step.value, solution: dig.solution };
  }
}
