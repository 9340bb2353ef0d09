import { own } from '../../core/json.js';
import type { Ranking } from '../../core/merit.js';
import type { Summary } from '../../core/types.js';
import type { GameRating } from '../page/events.js';
import type { Part } from '../page/host.js';
import { freshId } from '../start/seeds.js';
import { Slicer } from '../time/Slicer.js';
import { bundleRecords, foldOldResults, readPieces } from './compaction.js';
import { ATTEMPTS, mergeHistories, type PlayHistory } from './history.js';
import { bestResults, RESULT, streakOf, type GameResult, type RankedResult } from './results.js';
import type { RunInfo } from './runInfo.js';
import type { Store } from './Store.js';

/** What a run came to. */
export type Facts = Summary & { rating: GameRating | null; attempt: number };

/** A stored result, its table, and the streak that it is part of. */
export interface Placing {
  result: GameResult;
  best: RankedResult[];
  streak: number;
}

export interface ResultsContext {
  store(): Store;
  player(): string | null;
  /** The date, as the daily seed has it. */
  today(): string;
  ranking: Ranking;
}

/** The player's results and attempts. Each new one is a record of its own, so two tabs never overwrite each other's. */
export class ResultStore implements Part {
  readonly #context: ResultsContext;
  readonly #compactor = new Slicer();
  #cache?: { store: Store; key: string; history: PlayHistory };
  #compactedStore?: Store;

  constructor(context: ResultsContext) {
    this.#context = context;
  }

  get history(): PlayHistory {
    const store = this.#context.store();
    const pieces = readPieces(store);
    // A record changes only where a count goes up or a standing improves.
    const versions = pieces.map(({ name, record }) => {
      const isBundle = record.folded !== undefined;
      return isBundle ? name : `${name} ${record.results?.[0].finishedAt ?? Object.values(record.attempts!)}`;
    });
    const key = versions.join();
    if (this.#cache?.store !== store || this.#cache.key !== key) {
      this.#cache = { store, key, history: mergeHistories(pieces.map(({ record }) => record)) };
    }
    return this.#cache.history;
  }

  /** Newest first. A daily that is still being played joins them when its day is over. */
  get all(): GameResult[] {
    const { results } = this.history;
    if (!results.some((result) => result.unfinished)) return results;
    const today = this.#context.today();
    return results.filter((result) => !result.unfinished || `${result.seed}` < today);
  }

  /** A run's results, newest first. It may have several, if its save was finished more than once. */
  ofRun(id: string): GameResult[] {
    return this.history.results.filter((result) => result.run === id && !result.unfinished);
  }

  get streak(): number {
    return streakOf(this.history.results, this.#context.today());
  }

  /** Which try a run is: a later one if it has been finished before, from the same save or in another tab. */
  attemptOf({ id, attempt }: RunInfo): number {
    return Math.max(attempt, ...this.ofRun(id).map((result) => result.attempt + 1));
  }

  /** Which try at a table's puzzle the next would be. */
  nextAttempt(table: string): number {
    const { results, attempts } = this.history;
    const finished = results.filter((result) => result.table === table).map((result) => result.attempt);
    return finished.reduce((most, attempt) => Math.max(most, attempt), own(attempts, table) ?? 0) + 1;
  }

  /** Counts one more try at a table's puzzle, and returns which it is. */
  countAttempt(table: string): number {
    const count = this.nextAttempt(table);
    this.#context.store().write(ATTEMPTS, `attempts:${table}`, { count });
    return count;
  }

  /** Stores a result, and returns it with its table. */
  add(info: RunInfo, facts: Facts): Placing {
    const store = this.#context.store();
    const result = this.#resultOf(info, facts);
    store.write(RESULT, `result:${freshId()}`, result);
    store.remove(`result:${info.id}`);
    const placing = this.placingOf(result);
    this.compact(true);
    return placing;
  }

  /** Stores what a daily would come to if it were quit now, so that its day counts even if the player never returns. */
  setStanding(info: RunInfo, facts: Facts): void {
    const store = this.#context.store();
    const name = `result:${info.id}`;
    if (facts.score <= (store.read(RESULT, name)?.score ?? 0)) return;
    store.write(RESULT, name, { ...this.#resultOf(info, facts), unfinished: true });
  }

  placingOf(result: GameResult): Placing {
    const best = bestResults(this.all, result, this.#context.ranking);
    return { result: structuredClone(result), best, streak: result.daily ? this.streak : 0 };
  }

  /** Bundles single records, in slices. Only the end of a game may also fold old results into totals. */
  compact(mayFold = false): void {
    const store = this.#context.store();
    const { ranking } = this.#context;
    const history = () => this.history;
    this.#compactedStore = store;
    function* job() {
      yield* bundleRecords(store);
      if (mayFold) yield* foldOldResults(store, history(), ranking);
    }
    if (store.prefix !== null) this.#compactor.run(job(), { onDone: () => {}, onError: (error) => reportError(error) });
  }

  hostUpdated(): void {
    if (this.#compactedStore !== this.#context.store()) this.compact();
  }

  hostDisconnected(): void {
    this.#compactor.cancel();
  }

  #resultOf({ id, seed, daily, late, table }: RunInfo, facts: Facts): GameResult {
    const finishedAt = Math.max(Date.now(), (this.history.results[0]?.finishedAt ?? 0) + 1);
    const player = this.#context.player();
    return { format: RESULT.format, run: id, finishedAt, player, seed, daily, ...(late && { late }), table, ...facts };
  }
}
