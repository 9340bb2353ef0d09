// The rules that the element plays by. The later chapters and the generator are fetched when a run needs them.
import { isObject, type Fields } from '../../core/json.js';
import type { Rules } from '../../core/types.js';
import { campaign } from './engine/campaign.js';
import { createRules, type NinjaTypes } from './engine/createRules.js';
import { readLevels } from './engine/level.js';
import { goesBeyondFirstChapter } from './engine/tiles.js';
import type { NinjaLevel } from './engine/types.js';
import { fetched } from './fetched.js';
import { fetchNights, generated } from './nights.js';

/** The later chapters with their art and words, once they have arrived. */
export let later: typeof import('./later/index.js') | undefined;

export async function loadLater(): Promise<void> {
  later = await import('./later/index.js');
  fetched.later = later;
}

function needsLater({ chapter, mechanic, levels }: Fields): boolean {
  if (Number(chapter) > 1 || mechanic) return true;
  try {
    return levels !== undefined && readLevels(levels, 'levels').some(goesBeyondFirstChapter);
  } catch {
    // The rules name the fault.
    return false;
  }
}

function fetchCode(options: Fields, envelope?: Fields): Promise<unknown> | undefined {
  const run = isObject(envelope?.definition) ? envelope.definition : options;
  const isEndless = run.endless || /endless/i.test(`${run.mode}`);
  const fetches = [!later && needsLater(run) && loadLater(), isEndless && fetchNights()].filter(Boolean);
  return fetches.length ? Promise.all(fetches) : undefined;
}

const levelsOf = (chapter: number): NinjaLevel[] => (chapter === 1 ? campaign : later!.LEVELS[chapter]);

export const elementRules: Rules<NinjaTypes> = { ...createRules({ levelsOf, generated }), fetchCode };
