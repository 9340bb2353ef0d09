import type { Fields } from '../../core/json.js';
import { freshId } from '../start/seeds.js';
import { isRunInfo, type RunInfo } from './runInfo.js';
import type { Store } from './Store.js';

const MAX_RUNS = 8;

export interface SavedRun {
  name: string;
  save: Fields & { run: RunInfo; savedAt: number };
}

/** Each sitting writes under a name of its own, so two tabs never overwrite each other, even on one run. */
export const freshRunName = (): string => `run:${freshId()}`;

/** Unfinished runs, newest first. */
export function savedRuns(store: Store): SavedRun[] {
  const runs = store
    .names('run:')
    .flatMap((name) => {
      const save = store.read<SavedRun['save']>(name, ({ run, savedAt }) => isRunInfo(run) && Number.isFinite(savedAt));
      return save ? { name, save } : [];
    })
    .sort((a, b) => b.save.savedAt - a.save.savedAt);
  for (const { name } of runs.splice(MAX_RUNS)) store.remove(name);
  return runs;
}
