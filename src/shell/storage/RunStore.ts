import type { RecordKind } from './records.js';
import type { ResultStore } from './ResultStore.js';
import { isAhead, isSuperseded, overflowOf, reachOf, readSaves, type Reach, type SavedRun } from './savedRuns.js';
import type { Store } from './Store.js';

/** Unfinished runs are kept up to this many characters. Those without a move go first, and then the oldest. */
export const RUNS_CAP = 250_000;
const MAX_QUIT_RUNS = 3;

/** The player started another run in this one's place, at this time. */
const REPLACED: RecordKind<{ at: number }> = { format: 1, isValid: ({ at }) => Number.isFinite(at) };

const hasMoves = (saved: SavedRun): boolean => reachOf(saved).moves !== '[';

export const wasQuit = ({ name }: SavedRun): boolean => name.startsWith('quit:');

/**
 * The runs that can be gone back to. Each sitting writes a copy under a name of its own, so two tabs never overwrite
 * each other, and a copy goes only when another has all its moves.
 */
export class RunStore {
  readonly #store: () => Store;
  readonly #results: Pick<ResultStore, 'ofRun'>;
  /** Runs from a newer release, which this one cannot open. */
  readonly #unusable = new Set<string>();

  constructor(store: () => Store, results: Pick<ResultStore, 'ofRun'>) {
    this.#store = store;
    this.#results = results;
  }

  /** The furthest copy of each unfinished run, and then the runs that were quit; newest first in each. */
  get saved(): SavedRun[] {
    return this.#needed(this.#all).filter(({ name }) => !this.#unusable.has(name));
  }

  get #all(): SavedRun[] {
    const store = this.#store();
    return [...readSaves(store, 'run:'), ...readSaves(store, 'quit:')];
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
    const replaced = this.#store().read(REPLACED, `replaced:${record.run.id}`);
    return !!replaced && replaced.at >= record.savedAt;
  }

  markReplaced({ record }: SavedRun): void {
    this.#store().write(REPLACED, `replaced:${record.run.id}`, { at: record.savedAt });
  }

  discard(saved: SavedRun): void {
    const copies = this.#all.filter((copy) => copy.name === saved.name || isSuperseded(copy, [saved]));
    for (const { name } of copies) this.#store().remove(name);
  }

  /** A run has ended here, and so have the copies that it had left behind. */
  discardUpTo(id: string, reach: Reach): void {
    for (const saved of readSaves(this.#store(), 'run:')) {
      if (saved.record.run.id === id && reach.moves.startsWith(reachOf(saved).moves)) this.#store().remove(saved.name);
    }
  }

  /** A stored run would not open. One from a newer release stays where that release expects it. */
  reject({ name }: SavedRun, isNewer: boolean): void {
    if (isNewer) this.#unusable.add(name);
    else this.#store().setAside(name);
  }

  /** Removes needless copies, and what is over the limits. `keep` names the run that is being played. */
  prune(keep?: string): void {
    const store = this.#store();
    // What is only in memory must not push out what is stored.
    if (store.prefix !== null && !store.isPersistent) return;
    const all = this.#all;
    const needed = this.#needed(all);
    const unfinished = needed.filter((saved) => !wasQuit(saved));
    const byWorth = [
      ...unfinished.filter((saved) => saved.name === keep || hasMoves(saved)),
      ...needed.filter(wasQuit).slice(0, MAX_QUIT_RUNS),
      ...unfinished.filter((saved) => saved.name !== keep && !hasMoves(saved)),
    ];
    const overflow = overflowOf(byWorth, RUNS_CAP);
    const kept = byWorth.filter((saved) => !overflow.includes(saved));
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
