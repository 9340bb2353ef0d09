// The element's way to generated levels, whose code is fetched for an endless run.
import type { Job } from '../../core/job.js';
import type { Sim } from './engine/sim.js';
import type { NightOptions, NinjaLevel } from './engine/types.js';

let nights: typeof import('./latestNight.js') | undefined;

/** Nothing to wait for once the generator is here. */
export const fetchNights = (): Promise<unknown> | undefined =>
  nights ? undefined : import('./latestNight.js').then((module) => (nights = module));

export const generated = (options: NightOptions, number: number): Job<NinjaLevel> =>
  nights!.sharedNight(options, number);

/** The level that an endless run goes on to. */
export const generateNextLevel = ({ definition, level }: Sim): Job<NinjaLevel> => generated(definition, level + 1);
