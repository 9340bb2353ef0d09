import type { Job } from '../../../../core/job.js';
import { deriveSeed, Random } from '../../../../core/random.js';
import type { NightOptions, NinjaLevel } from '../types.js';
import { classicAttempts } from './classic.js';
import { planFor } from './plan.js';
import { themedAttempt } from './themed.js';

/** How long a search will take is not known, so progress reads one half after this many steps and never reaches 1. */
const HALFWAY_STEPS = 1000;

/** The nth level of an endless run. */
export function* generated(options: NightOptions, number: number): Job<NinjaLevel> {
  const { seed, difficulty, chapter, rising, mechanic } = options;
  const random = new Random(deriveSeed(seed, number));
  const name = `Night ${number}`;
  const plan = chapter || rising || mechanic ? planFor(options, number) : undefined;
  const attempt = plan ? () => themedAttempt(random, name, plan) : classicAttempts(random, name, difficulty);
  let steps = 0;
  for (;;) {
    const job = attempt();
    let step = job.next();
    while (!step.done) {
      steps++;
      yield steps / (steps + HALFWAY_STEPS);
      step = job.next();
    }
    if (step.value) return step.value;
  }
}
