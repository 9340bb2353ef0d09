import { canonical, isObject } from '../../core/json.js';
import type { Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { RecordKind } from './records.js';
import type { RankedResult } from './results.js';
import { overflowOf, SAVED_RUN, type SavedRun, type StoredSave } from './savedRuns.js';
import type { Store, Stored } from './Store.js';

/** Finished runs are kept up to this many characters, the newest first. */
export const REPLAYS_CAP = 60_000;

export interface FinishedSave extends StoredSave {
  ending: { summary: Summary; rating: Rating | null };
}

export type FinishedRun = Stored<FinishedSave>;

const isEnding = (ending: unknown): boolean =>
  isObject(ending) &&
  isObject(ending.summary) &&
  [ending.summary.score, ending.summary.durationMs].every(Number.isFinite) &&
  (ending.rating === null || (isObject(ending.rating) && [0, 1, 2, 3].includes(ending.rating.stars as number)));

export const FINISHED_RUN: RecordKind<FinishedSave> = {
  format: SAVED_RUN.format,
  isValid: (record) => SAVED_RUN.isValid(record) && isEnding(record.ending),
  // One save can be finished twice. The first time is the one that ranks.
  merge: (a, b) => ((a.savedAt - b.savedAt || (canonical(a) < canonical(b) ? -1 : 1)) < 0 ? a : b),
};

/** The last few finished runs, whole, so that a result can be watched, shared and raced after a reload. */
export class Replays {
  readonly #store: () => Store;

  constructor(store: () => Store) {
    this.#store = store;
  }

  /** Newest first. */
  get all(): FinishedRun[] {
    const runs = this.#store().readAll(FINISHED_RUN, 'replay:');
    return runs.sort((a, b) => b.record.savedAt - a.record.savedAt);
  }

  /** Of one table's runs, the newest stays, with the first attempt and the `best` of the newest's league. */
  add(id: string, text: string, best?: RankedResult): void {
    const store = this.#store();
    const name = `replay:${id}`;
    store.write(FINISHED_RUN, name, text);
    const added = store.read(FINISHED_RUN, name)!;
    const others = this.all.filter((other) => other.name !== name);
    const isOutdone = ({ record: { run, ending } }: FinishedRun) => {
      const inLeague =
        ending.summary.assisted === added.ending.summary.assisted && run.attempt > 1 === added.run.attempt > 1;
      const isFirstDaily = run.daily && run.attempt === 1;
      return run.table === added.run.table && inLeague && !isFirstDaily && run.id !== best?.run;
    };
    const newest: SavedRun = { name, record: added, size: text.length };
    const overflow = overflowOf([newest, ...others.filter((other) => !isOutdone(other))], REPLAYS_CAP);
    for (const old of [...others.filter(isOutdone), ...overflow]) store.remove(old.name);
  }
}
