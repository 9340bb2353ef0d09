import { messageOf } from '../../../src/core/InputError.js';
import type { Database } from '../database/tables.js';
import type { Log } from '../log.js';
import { countRows, tallyWeek, type WeekDay } from './tallyWeek.js';
import type { WeekTable } from './WeekTable.js';

/** A week with no more rows than this is worked out for each read. */
const MAX_LIVE_ROWS = 1000;
const MIN_AGE_MS = 60_000;
/** A table is kept this many times as long as it took, so that tallying never takes more than a tenth of the time. */
const AGE_PER_COST = 10;
/** About 200 MB. */
const MAX_KEPT_PLAYERS = 1_000_000;

interface Kept {
  table: Promise<WeekTable>;
  size: number;
  staleAt: number;
}

/** Keeps the tables of crowded weeks. A stale one is still served while its successor is worked out. */
export class WeekCache {
  readonly #database: Database;
  readonly #log: Log;
  /** The one that was read longest ago comes first. */
  readonly #kept = new Map<string, Kept>();

  constructor(database: Database, log: Log) {
    this.#database = database;
    this.#log = log;
  }

  /** `key` names the week and its boards. */
  async tableOf(key: string, days: WeekDay[], now: number): Promise<WeekTable> {
    if (!this.#kept.has(key) && (await this.#isSmall(days))) return tallyWeek(this.#database, days);
    const kept = this.#kept.get(key) ?? this.#first(key, days, now);
    this.#kept.delete(key);
    this.#kept.set(key, kept);
    if (now >= kept.staleAt) void this.#refresh(kept, days, now);
    return kept.table;
  }

  async #isSmall(days: WeekDay[]): Promise<boolean> {
    let rows = 0;
    for (const day of days) rows += await countRows(this.#database, day);
    return rows <= MAX_LIVE_ROWS;
  }

  #first(key: string, days: WeekDay[], now: number): Kept {
    const table = this.#tally(days, now).then(
      (fresh) => {
        Object.assign(kept, fresh);
        this.#makeRoom();
        return fresh.table;
      },
      (error: unknown) => {
        this.#kept.delete(key);
        throw error;
      },
    );
    const kept = { table, size: 0, staleAt: Infinity };
    return kept;
  }

  async #refresh(kept: Kept, days: WeekDay[], now: number): Promise<void> {
    kept.staleAt = Infinity;
    try {
      Object.assign(kept, await this.#tally(days, now));
      this.#makeRoom();
    } catch (error) {
      kept.staleAt = now + MIN_AGE_MS;
      this.#log(`A week's table could not be brought up to date: ${messageOf(error)}`);
    }
  }

  async #tally(days: WeekDay[], now: number): Promise<Kept> {
    const start = performance.now();
    const table = await tallyWeek(this.#database, days);
    const ageMs = Math.max(MIN_AGE_MS, (performance.now() - start) * AGE_PER_COST);
    return { table: Promise.resolve(table), size: table.size, staleAt: now + ageMs };
  }

  #makeRoom(): void {
    let players = [...this.#kept.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [key, { size }] of this.#kept) {
      if (players <= MAX_KEPT_PLAYERS || this.#kept.size === 1) return;
      this.#kept.delete(key);
      players -= size;
    }
  }
}
