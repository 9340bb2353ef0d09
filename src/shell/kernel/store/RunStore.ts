import type { BoardEntry } from '../options/runInfo.js';
import type { RecordKind } from './records.js';
import type { ResultStore } from './ResultStore.js';
import { isAhead, isSuperseded, lastSavedFirst, overflowOf, reachOf, readSaves, SAVED_RUN } from './savedRuns.js';
import type { Reach, SavedRun } from './savedRuns.js';
import type { Store } from './Store.js';

/** Unfinished runs without a move are kept while all the unfinished ones fit in this many characters. */
export const RUNS_CAP = 250_000;
export const MAX_QUIT_RUNS = 3;
/** A daily's first try that was quit is kept for this long, however many others are quit. */
const QUIT_DAILY_MS = 48 * 60 * 60 * 1000;

/** The player started another run in this one's place, at this time. */
const REPLACED: RecordKind<{ at: number }> = { format: 1, isValid: ({ at }) => Number.isFinite(at) };

export const hasMoves = (saved: SavedRun): boolean => reachOf(saved).moves !== '[';

export const wasQuit = ({ name }: SavedRun): boolean => name.startsWith('quit:');

/**
 * The runs that can be gone back to. Each sitting writes a copy under a name of its own, so two tabs never overwrite
 * each other, and a copy goes only when another has all its moves.
 */
export class RunStore {
  readonly #store: Store;
  readonly #results: Pick<ResultStore, 'ofRun'>;
  /** Runs from a newer release, which this one cannot open. */
  readonly #unusable = new Set<string>();

  constructor(store: Store, results: Pick<ResultStore, 'ofRun'>) {
    this.#store = store;
    this.#results = results;
  }

  /** The furthest copy of each unfinished run, and then the runs that were quit; newest first in each. */
  get saved(): SavedRun[] {
    return this.#needed(this.#all).filter(({ name }) => !this.#unusable.has(name));
  }

  get #all(): SavedRun[] {
    return [...readSaves(this.#store, 'run:'), ...readSaves(this.#store, 'quit:')];
  }

  /** The copy of a run that has come further than this, as when another tab has played on. */
  aheadOf(id: string, reach: Reach): SavedRun | undefined {
    return this.saved.find((saved) => saved.record.run.id === id && !wasQuit(saved) && isAhead(reachOf(saved), reach));
  }

  /** A listed run as it is now: another tab may have played on since the list was made, or ended it. */
  latest(listed: SavedRun): SavedRun | undefined {
    const { id } = listed.record.run;
    const reach = reachOf(listed);
    const copies = this.saved.filter((saved) => saved.record.run.id === id && wasQuit(saved) === wasQuit(listed));
    const same = copies.find(({ name }) => name === listed.name);
    return same ?? copies.find((saved) => reachOf(saved).moves.startsWith(reach.moves)) ?? copies[0];
  }

  /** Whether the player has started another run in its place since it was last played. */
  isReplaced({ record }: SavedRun): boolean {
    const replaced = this.#store.read(REPLACED, `replaced:${record.run.id}`);
    return !!replaced && replaced.at >= record.savedAt;
  }

  markReplaced({ record }: SavedRun): void {
    this.#store.write(REPLACED, `replaced:${record.run.id}`, { at: record.savedAt });
  }

  /** A leaderboard has news of the run's ticket. */
  setBoard({ name, record }: SavedRun, board: BoardEntry): void {
    this.#store.write(SAVED_RUN, name, { ...record, run: { ...record.run, board } });
  }

  discard(saved: SavedRun): void {
    const copies = this.#all.filter((copy) => copy.name === saved.name || isSuperseded(copy, [saved]));
    for (const { name } of copies) this.#store.remove(name);
  }

  /** A run has ended here, and so have the copies that it had left behind. */
  discardUpTo(id: string, reach: Reach): void {
    for (const saved of readSaves(this.#store, 'run:')) {
      if (saved.record.run.id === id && reach.moves.startsWith(reachOf(saved).moves)) this.#store.remove(saved.name);
    }
  }

  /** A stored run would not open. One from a newer release stays where that release expects it. */
  reject({ name }: SavedRun, isNewer: boolean): void {
    if (isNewer) this.#unusable.add(name);
    else this.#store.setAside(name);
  }

  /** Those of some runs that are worth their room. An unfinished one with a move in it always is. */
  worthKeeping(runs: readonly SavedRun[], current?: string): SavedRun[] {
    const needed = this.#needed(runs).sort(lastSavedFirst);
    const isFreshDaily = ({ record: { run, savedAt } }: SavedRun) =>
      run.daily && run.attempt === 1 && Date.now() - savedAt < QUIT_DAILY_MS;
    const quit = needed.filter(wasQuit).filter((saved, i) => i < MAX_QUIT_RUNS || isFreshDaily(saved));
    const unfinished = needed.filter((saved) => !wasQuit(saved));
    const played = [...unfinished.filter((saved) => saved.name === current || hasMoves(saved)), ...quit];
    const unplayed = unfinished.filter((saved) => !played.includes(saved));
    const overflow = overflowOf([...played, ...unplayed], RUNS_CAP);
    return [...played, ...unplayed.filter((saved) => !overflow.includes(saved))];
  }

  /** Removes needless copies, and what is over the limits. `keep` names the run that is being played. */
  prune(keep?: string): void {
    const store = this.#store;
    // What is only in memory must not push out what is stored.
    if (store.prefix !== null && !store.isPersistent) return;
    const all = this.#all;
    const kept = this.worthKeeping(all, keep);
    for (const saved of all) if (saved.name !== keep && !kept.includes(saved)) store.remove(saved.name);
    for (const { name } of store.readAll(REPLACED, 'replaced:')) {
      if (!kept.some(({ record }) => name === `replaced:${record.run.id}`)) store.remove(name);
    }
  }

  #needed(all: readonly SavedRun[]): SavedRun[] {
    const wasFinished = ({ record: { run, savedAt } }: SavedRun) =>
      this.#results.ofRun(run.id).some((result) => result.finishedAt > savedAt);
    const open = all.filter((saved) => wasQuit(saved) || !wasFinished(saved));
    return open.filter((saved) => !isSuperseded(saved, open));
  }
}
