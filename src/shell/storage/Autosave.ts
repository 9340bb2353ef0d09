import type { Run } from '../../core/Run.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Part } from '../page/host.js';
import { freshId } from '../start/seeds.js';
import type { Place } from './Place.js';
import type { ResultStore } from './ResultStore.js';
import type { RunInfo } from './runInfo.js';
import type { RunStore } from './RunStore.js';
import { reachOf, reachOfLog, SAVED_RUN, type SavedRun } from './savedRuns.js';
import type { Store } from './Store.js';

/** Game time between two saves of a run that is only ticking, or moving in real time. */
const SAVE_EVERY_MS = 3000;

/** What another tab has done with the current run: finished it, or taken a copy of it further. */
export type Elsewhere = { finished: true } | { finished: false; copy: SavedRun; hasMoreMoves: boolean };

export interface AutosaveContext<G extends GameTypes> {
  hooks: Pick<GameHooks<G>, 'realTime' | 'speedUp' | 'describe'>;
  store(): Store;
  runs: Pick<RunStore, 'prune' | 'discardUpTo' | 'aheadOf'>;
  results: Pick<ResultStore, 'ofRun'>;
  place: Pick<Place, 'index' | 'rememberRun'>;
  /** The run has been written. */
  onSaved(run: Run<G>, info: RunInfo): void;
}

/** Keeps the current run stored. It writes only what has changed, so an idle tab never passes for the newest. */
export class Autosave<G extends GameTypes> implements Part {
  readonly #context: AutosaveContext<G>;
  #current?: { run: Run<G>; info: RunInfo; store: Store; name: string; since: number };
  #savedClock = 0;
  #changed = false;
  #due = false;

  constructor(context: AutosaveContext<G>) {
    this.#context = context;
  }

  /** Stores this run now, and from now on. */
  track(run: Run<G>, info: RunInfo): void {
    const { store, runs, place } = this.#context;
    this.#current = { run, info, store: store(), name: `run:${freshId()}`, since: Date.now() };
    this.#changed = true;
    this.flush();
    place.rememberRun(info.id);
    runs.prune(this.#current.name);
  }

  /** The run has changed. A move in a turn-based game is saved after the next render, and anything else in time. */
  noteChange(byPlayer: boolean): void {
    const run = this.#current?.run;
    if (!run) return;
    const { realTime, speedUp } = this.#context.hooks;
    const overdue = run.rules.clock(run.sim) - this.#savedClock >= SAVE_EVERY_MS * (speedUp?.() ?? 1);
    this.#changed = true;
    this.#due ||= overdue || (byPlayer && !realTime);
  }

  /** Stores the run now, if it has changed. */
  flush(): void {
    this.#due = false;
    if (!this.#current) return;
    const { run, info, store, name } = this.#current;
    // The host may have changed the namespace, or turned storage off.
    if (store !== this.#context.store()) {
      this.drop();
      this.track(run, info);
    } else if (this.#changed) {
      this.#savedClock = run.rules.clock(run.sim);
      this.#changed = !store.write(SAVED_RUN, name, this.textOf(run, info));
      this.#context.onSaved(run, info);
    }
  }

  get elsewhere(): Elsewhere | undefined {
    if (!this.#current) return undefined;
    const { runs, results } = this.#context;
    const { run, info, name, since } = this.#current;
    const reach = reachOfLog(run.log);
    const copy = runs.aheadOf(info.id, reach);
    // This sitting's own copy is ahead after a rewind, and an older copy after the host has loaded an earlier save.
    if (copy && copy.name !== name && copy.record.savedAt > since) {
      return { finished: false, copy, hasMoreMoves: reachOf(copy).moves !== reach.moves };
    }
    return results.ofRun(info.id).some(({ finishedAt }) => finishedAt > since) ? { finished: true } : undefined;
  }

  /** Stops storing the run, and leaves it stored as it is now. */
  leave(): void {
    this.flush();
    this.#current = undefined;
  }

  /** Another copy of the run takes this one's place. */
  drop(): void {
    this.#current?.store.remove(this.#current.name);
    this.#current = undefined;
  }

  /** The run is over, so its copies go. With `mayReturn`, it is kept apart as quit, in case that was a slip. */
  end(mayReturn: boolean): void {
    if (!this.#current) return;
    const { run, info } = this.#current;
    const { runs } = this.#context;
    this.drop();
    runs.discardUpTo(info.id, reachOfLog(run.log));
    if (!mayReturn) return;
    const quitName = `quit:${freshId()}`;
    this.#context.store().write(SAVED_RUN, quitName, this.textOf(run, info));
    runs.prune(quitName);
  }

  /** A run as it is stored. */
  textOf(run: Run<G>, info: RunInfo, extra?: object): string {
    const { hooks, place } = this.#context;
    return run.save({ run: info, savedAt: Date.now(), place: place.index, about: hooks.describe?.(run.sim), ...extra });
  }

  hostUpdated(): void {
    if (this.#due) this.flush();
  }
}
