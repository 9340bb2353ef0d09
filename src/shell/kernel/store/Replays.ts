import { canonical, isObject, type Fields } from '../../../core/json.js';
import type { Summary } from '../../../core/types.js';
import type { Rating } from '../../../scoring/index.js';
import { isSummary } from '../options/runInfo.js';
import type { RecordKind } from './records.js';
import { RUNS_CAP } from './RunStore.js';
import { lastSavedFirst, SAVED_RUN, type StoredSave } from './savedRuns.js';
import type { Store, Stored } from './Store.js';

/** Finished runs are kept up to this many characters, the newest first. */
export const REPLAYS_CAP = 60_000;
/** Unfinished runs that outgrow their own room take that of the finished ones. Past this, the player is asked. */
export const ALL_RUNS_CAP = RUNS_CAP + REPLAYS_CAP;

export interface FinishedSave extends StoredSave {
  ending: { summary: Summary; rating: Rating | null; facts?: Fields };
}

export type FinishedRun = Stored<FinishedSave>;

const isEnding = (ending: unknown): boolean =>
  isObject(ending) &&
  isSummary(ending.summary) &&
  (ending.rating === null || (isObject(ending.rating) && [0, 1, 2, 3].includes(ending.rating.stars as number)));

export const FINISHED_RUN: RecordKind<FinishedSave> = {
  format: SAVED_RUN.format,
  isValid: (record) => SAVED_RUN.isValid(record) && isEnding(record.ending),
  // One save can be finished twice. The first time is the one that ranks.
  merge: (a, b) => ((a.savedAt - b.savedAt || (canonical(a) < canonical(b) ? -1 : 1)) < 0 ? a : b),
};

/** The last few finished runs, whole, so that a result can be watched, shared and raced after a reload. */
export class Replays {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    store.on('full', (name, size) => {
      if (!name.startsWith('replay:')) this.#makeRoom(size);
    });
  }

  /** Newest first. */
  get all(): FinishedRun[] {
    return this.#store.readAll(FINISHED_RUN, 'replay:').sort(lastSavedFirst);
  }

  add(id: string, text: string): void {
    this.#store.write(FINISHED_RUN, `replay:${id}`, text);
  }

  /** Storage is full, and anything else is worth more than a replay. */
  #makeRoom(size: number): void {
    let freed = 0;
    for (const oldest of this.all.reverse()) {
      if (freed >= size) return;
      freed += oldest.size;
      this.#store.remove(oldest.name);
    }
  }
}
