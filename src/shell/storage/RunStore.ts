import type { Fields } from '../../core/json.js';
import { FORMAT } from '../../core/replay.js';
import type { Run } from '../../core/Run.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Part } from '../page/host.js';
import { freshId } from '../start/seeds.js';
import type { RecordKind } from './records.js';
import { isRunInfo, type RunInfo } from './runInfo.js';
import type { Store } from './Store.js';

const MAX_RUNS = 8;
/** Game time between two saves of a run that is only ticking, or moving in real time. */
const SAVE_EVERY_MS = 3000;

export interface SavedRun {
  name: string;
  save: Fields & { run: RunInfo; savedAt: number };
}

const SAVED_RUN: RecordKind<SavedRun['save']> = {
  format: FORMAT,
  isValid: ({ run, savedAt }) => isRunInfo(run) && Number.isFinite(savedAt),
};

/** The current run's autosave, and the unfinished runs that are stored. */
export class RunStore<G extends GameTypes> implements Part {
  readonly #hooks: Pick<GameHooks<G>, 'realTime' | 'speedUp'>;
  readonly #store: () => Store;
  readonly #skipped = new Set<string>();
  #current?: { run: Run<G>; info: RunInfo; store: Store; name: string };
  #quitRun?: { run: Run<G>; info: RunInfo };
  #savedClock = 0;
  #unsaved = false;

  constructor(hooks: Pick<GameHooks<G>, 'realTime' | 'speedUp'>, store: () => Store) {
    this.#hooks = hooks;
    this.#store = store;
  }

  /** Unfinished runs other than the current one, newest first. */
  get saved(): SavedRun[] {
    const store = this.#store();
    const runs = store
      .names('run:')
      .flatMap((name) => {
        const save = store.read(SAVED_RUN, name);
        return save ? { name, save } : [];
      })
      .sort((a, b) => b.save.savedAt - a.save.savedAt);
    for (const { name } of runs.splice(MAX_RUNS)) store.remove(name);
    return runs.filter(({ name, save }) => save.run.id !== this.#current?.info.id && !this.#skipped.has(name));
  }

  /** The run that was last quit, in case that was a slip. */
  get quitRun(): { run: Run<G>; info: RunInfo } | undefined {
    return this.#quitRun;
  }

  /** Autosaves this run from now on. Each sitting has a name of its own, so two tabs never overwrite each other. */
  track(run: Run<G>, info: RunInfo): void {
    this.#quitRun = undefined;
    this.#current = { run, info, store: this.#store(), name: `run:${freshId()}` };
    this.autosave();
  }

  /** The run has changed. A move in a turn-based game is saved after the next render, and anything else in time. */
  noteChange(byPlayer: boolean): void {
    const run = this.#current?.run;
    if (!run) return;
    const { realTime, speedUp } = this.#hooks;
    const overdue = run.rules.clock(run.sim) - this.#savedClock >= SAVE_EVERY_MS * (speedUp?.() ?? 1);
    this.#unsaved ||= overdue || (byPlayer && !realTime);
  }

  /** Stores the current run now. */
  autosave(): void {
    this.#unsaved = false;
    if (!this.#current) return;
    const { run, info, store, name } = this.#current;
    // The host may have changed the namespace, or turned storage off.
    if (store !== this.#store()) {
      this.forget();
      this.track(run, info);
      return;
    }
    this.#savedClock = run.rules.clock(run.sim);
    store.write(SAVED_RUN, name, run.save({ run: info, savedAt: Date.now() }));
  }

  /** Stops autosaving the current run, and erases its save. */
  forget(): void {
    this.#current?.store.remove(this.#current.name);
    this.#current = undefined;
  }

  /** The current run is being quit. */
  setAside(): void {
    this.#quitRun = this.#current;
    this.forget();
  }

  discard({ name }: SavedRun): void {
    this.#store().remove(name);
  }

  /** A stored run would not open. One from a newer release stays where that release expects it. */
  reject({ name }: SavedRun, isNewer: boolean): void {
    if (isNewer) this.#skipped.add(name);
    else this.#store().setAside(name);
  }

  hostUpdated(): void {
    if (this.#unsaved) this.autosave();
  }
}
