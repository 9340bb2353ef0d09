import type { Job } from '../../core/job.js';
import { generated } from './engine/nights/generated.js';
import type { NightOptions, NinjaLevel } from './engine/types.js';

/** The night that was last asked for. Whoever asks for it again goes on from where its work has got to. */
let latest: { key: string; job: Job<NinjaLevel>; level?: NinjaLevel } | undefined;

export function* sharedNight(options: NightOptions, number: number): Job<NinjaLevel> {
  const { seed, difficulty, chapter, rising, mechanic } = options;
  const key = JSON.stringify([seed, difficulty, chapter, rising, mechanic, number]);
  if (latest?.key !== key) latest = { key, job: generated(options, number) };
  const night = latest;
  while (!night.level) {
    const step = night.job.next();
    if (step.done) night.level = step.value;
    else yield step.value;
  }
  return night.level;
}
