// The rules that the element plays by. The later chapters and the generator are fetched when a run needs them.
import { isObject, type Fields } from '../../core/json.js';
import type { Rules } from '../../core/types.js';
import { campaign } from './engine/campaign.js';
import { createRules, type NinjaTypes } from './engine/createRules.js';
import { goesBeyondFirstChapter } from './engine/tiles.js';
import type { NinjaLevel } from './engine/types.js';
import { fetched } from './fetched.js';
import { fetchNights, generated } from './nights.js';
import { fetchReader, levelsIn, readLevel, readLevels } from './reader.js';

/** The later chapters with their art and words, once they have arrived. */
export let later: typeof import('./later/index.js') | undefined;

export async function loadLater(): Promise<void> {
  later = await import('./later/index.js');
  fetched.later = later;
}

function fetchLaterFor({ chapter, mechanic, levels }: Fields): Promise<void> | undefined {
  const hasLaterLevel = Array.isArray(levels) && levelsIn(levels).some(goesBeyondFirstChapter);
  return !later && (Number(chapter) > 1 || mechanic || hasLaterLevel) ? loadLater() : undefined;
}

function fetchCode(options: Fields, envelope?: Fields): Promise<unknown> | undefined {
  const run = isObject(envelope?.definition) ? envelope.definition : options;
  const isEndless = run.endless || /endless/i.test(`${run.mode}`);
  const reading = isEndless || envelope || run.levels ? fetchReader() : undefined;
  // What a host's levels need is known only once they can be read.
  const fetches = [reading?.then(() => fetchLaterFor(run)), fetchLaterFor(run), isEndless && fetchNights()];
  return fetches.some(Boolean) ? Promise.all(fetches) : undefined;
}

const levelsOf = (chapter: number): NinjaLevel[] => (chapter === 1 ? campaign : later!.LEVELS[chapter]);

export const elementRules: Rules<NinjaTypes> = {
  ...createRules({ levelsOf, generated, readLevel, readLevels }),
  fetchCode,
};
