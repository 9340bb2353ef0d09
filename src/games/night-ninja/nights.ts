// The element's way to generated levels, whose code is fetched for an endless run.
import type { Job } from '../../core/job.js';
import type { Sim } from './engine/sim.js';
import type { NightOptions, NinjaLevel } from './engine/types.js';

let nights: typeof import('./engine/nights/generated.js') | undefined;

/** Nothing to wait for once the generator is here. */
export const fetchNights = (): Promise<unknown> | undefined =>
  nights ? undefined : import('./engine/nights/generated.js').then((module) => (nights = module));

/** The night that was last asked for. Whoever asks for it again goes on from where its work has got to. */
let latest: { key: string; job: Job<NinjaLevel>; level?: NinjaLevel } | undefined;

export function* generated(options: NightOptions, number: number): Job<NinjaLevel> {
  const { seed, difficulty, chapter, rising, mechanic } = options;
  const key = JSON.stringify([seed, difficulty, chapter, rising, mechanic, number]);
  if (latest?.key !== key) latest = { key, job: nights!.generated(options, number) };
  const night = latest;
  while (!night.level) {
    const step = night.job.next();
    if (step.done) night.level = step.value;
    else yield step.value;
  }
  return night.level;
}

/** The level that an endless run goes on to. */
export const generateNextLevel = ({ definition, level }: Sim): Job<NinjaLevel> => generated(definition, level + 1);
