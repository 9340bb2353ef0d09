import { isWhole } from '../../core/json.js';
import type { Ranking } from '../../core/merit.js';
import type { Summary } from '../../core/types.js';
import type { GameRating } from '../page/events.js';
import { freshId } from '../start/seeds.js';
import type { RecordKind } from './records.js';
import { bestResults, RESULT, streakOf, TABLE_ROWS, type GameResult, type RankedResult } from './results.js';
import type { RunInfo } from './runInfo.js';
import type { Store } from './Store.js';

/** Past this many, the oldest go, but never one that a table shows or a streak needs. */
const MAX_RESULTS = 300;

const ATTEMPTS: RecordKind<{ count: number }> = { format: 1, isValid: ({ count }) => isWhole(count, 0, Infinity) };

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
  ranking: Ranking;
}

/** The player's results and attempts. Each result has a record of its own, so two tabs never overwrite each other's. */
export class ResultStore {
  readonly #context: ResultsContext;

  constructor(context: ResultsContext) {
    this.#context = context;
  }

  /** Newest first. */
  get all(): GameResult[] {
    return this.#records.map(({ result }) => result);
  }

  get #records(): { name: string; result: GameResult }[] {
    const store = this.#context.store();
    return store
      .names('result:')
      .flatMap((name) => {
        const result = store.read(RESULT, name);
        return result ? { name, result } : [];
      })
      .sort((a, b) => b.result.finishedAt - a.result.finishedAt);
  }

  /** Whether a run has a result already, as it may if its save was opened elsewhere. */
  has(id: string): boolean {
    return this.all.some((result) => result.run === id);
  }

  streakOn(today: string): number {
    return streakOf(this.all, today);
  }

  /** Which try a run is: a later one if it has been finished before, from the same save or in another tab. */
  attemptOf({ id, attempt }: RunInfo): number {
    const earlier = this.all.filter((result) => result.run === id);
    return Math.max(attempt, ...earlier.map((result) => result.attempt + 1));
  }

  /** Counts one more try at a table's puzzle, and returns which it is. */
  countAttempt(table: string): number {
    const store = this.#context.store();
    const name = `attempts:${table}`;
    const count = (store.read(ATTEMPTS, name)?.count ?? 0) + 1;
    store.write(ATTEMPTS, name, { count });
    return count;
  }

  /** Stores a result, and returns it with its table. */
  add({ id, seed, daily, table }: RunInfo, facts: Facts): Placing {
    const { ranking } = this.#context;
    const store = this.#context.store();
    const older = this.#records;
    const finishedAt = Math.max(Date.now(), (older[0]?.result.finishedAt ?? 0) + 1);
    const player = this.#context.player();
    const result = { format: RESULT.format, run: id, finishedAt, player, seed, daily, table, ...facts };
    store.write(RESULT, `result:${freshId()}`, result);

    const results = [result, ...older.map((record) => record.result)];
    const isShown = (old: GameResult) =>
      bestResults(results, old, ranking)
        .slice(0, TABLE_ROWS)
        .some((row) => row.finishedAt === old.finishedAt);
    for (const { name, result: old } of older.slice(MAX_RESULTS)) {
      if (!old.daily && !isShown(old)) store.remove(name);
    }
    const streak = daily ? streakOf(results, `${seed}`) : 0;
    return { result, best: bestResults(results, result, ranking), streak };
  }
}
