import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { messageOf } from '../../../src/core/InputError.js';
import type { Database } from '../database/tables.js';
import type { Log } from '../log.js';
import type { Week, WeekDay } from './calendar.js';
import { tallyCrowd } from './tallyWeek.js';
import type { WeekTable } from './WeekTable.js';

/** A week with no more rows than this is worked out for each read. */
export const MAX_LIVE_ROWS = 1000;
export const MIN_AGE_MS = 60_000;
/** A table is left alone this many times as long as it took, so that tallying it takes a tenth of the time at most. */
const AGE_PER_COST = 10;
/** Each is 2 MB at most. */
const MAX_PARSED = 16;

const keyOf = ({ from, boards }: Week) => `${from} ${boards}`;

/** Keeps the tables of crowded weeks in the database, so that no reader waits for a tally, whichever process is asked. */
export class StoredWeeks {
  readonly #database: Database;
  readonly #log: Log;
  readonly #now: () => number;
  /** The one that was read longest ago comes first. */
  readonly #parsed = new Map<string, { fingerprint: string; table: WeekTable }>();
  /** When each is next worth a look. */
  readonly #dueAt = new Map<string, number>();
  readonly #refreshing = new Map<string, Promise<void>>();
  /** No table from before this moment is fresh. */
  #outdatedAt = 0;
  #queue: Promise<void> = Promise.resolve();

  constructor(database: Database, log: Log, now: () => number) {
    this.#database = database;
    this.#log = log;
    this.#now = now;
  }

  /** Nothing if the week has none. One that may be out of date is served, and looked at in the background. */
  async find(week: Week): Promise<WeekTable | undefined> {
    const key = keyOf(week);
    const stored = await this.#row(week).select('fingerprint').executeTakeFirst();
    if (!stored) return undefined;
    let parsed = this.#parsed.get(key);
    if (parsed?.fingerprint !== stored.fingerprint) {
      const whole = await this.#row(week).select(['fingerprint', 'tally']).executeTakeFirst();
      if (!whole) return undefined;
      parsed = { fingerprint: whole.fingerprint, table: JSON.parse(whole.tally) as WeekTable };
    }
    this.#parsed.delete(key);
    this.#parsed.set(key, parsed);
    if (this.#parsed.size > MAX_PARSED) this.#parsed.delete(this.#parsed.keys().next().value!);
    void this.refreshInTurn(week);
    return parsed.table;
  }

  /** Tallies the week and stores its table, if it is crowded and has changed. */
  refresh(week: Week): Promise<void> {
    const key = keyOf(week);
    const work = this.#refreshing.get(key) ?? this.#refresh(week).finally(() => this.#refreshing.delete(key));
    this.#refreshing.set(key, work);
    return work;
  }

  /** One week at a time, and none before it is due. It never rejects. */
  refreshInTurn(week: Week): Promise<void> {
    const key = keyOf(week);
    if (this.#now() < (this.#dueAt.get(key) ?? 0)) return this.#queue;
    this.#dueAt.set(key, this.#now() + MIN_AGE_MS);
    this.#queue = this.#queue
      .then(() => this.refresh(week))
      .catch((error: unknown) => this.#log(`A week's table could not be brought up to date: ${messageOf(error)}`));
    return this.#queue;
  }

  makeAllDue(): void {
    this.#outdatedAt = this.#now();
    this.#dueAt.clear();
  }

  #row({ from, boards }: Week) {
    return this.#database.selectFrom('weeks').where('monday', '=', from).where('boards', '=', boards);
  }

  /** A row that comes or goes changes the count or the sum. */
  async #count(day: WeekDay) {
    await nextTurn();
    const figures = await this.#database
      .selectFrom('scores')
      .select([sql<number>`count(*)`.as('players'), sql<string>`coalesce(sum(id), 0)`.as('sum')])
      .where('day_id', '=', day.id)
      .where('hidden', '=', sql.lit(0))
      .executeTakeFirstOrThrow();
    return { ...day, ...figures };
  }

  async #refresh(week: Week): Promise<void> {
    const startedAt = this.#now();
    const stored = await this.#row(week).select(['fingerprint', 'tallied_at']).executeTakeFirst();
    // Another process may have just done it.
    if (stored && stored.tallied_at > Math.max(this.#outdatedAt, startedAt - MIN_AGE_MS)) return;
    const days = [];
    for (const day of week.days) days.push(await this.#count(day));
    const fingerprint = days.map(({ id, players, sum }) => `${id} ${players} ${sum}`).join();
    const isSmall = days.reduce((rows, { players }) => rows + players, 0) <= MAX_LIVE_ROWS;
    if (stored ? stored.fingerprint === fingerprint : isSmall) return;

    const fields = {
      fingerprint,
      tallied_at: startedAt,
      tally: JSON.stringify(await tallyCrowd(this.#database, days)),
    };
    await this.#database
      .insertInto('weeks')
      .values({ monday: week.from, boards: week.boards, ...fields })
      .onConflict((conflict) => conflict.columns(['monday', 'boards']).doUpdateSet(fields))
      .execute();
    // Rows that were hidden meanwhile leave it due.
    if (startedAt <= this.#outdatedAt) return;
    this.#dueAt.set(keyOf(week), startedAt + Math.max(MIN_AGE_MS, (this.#now() - startedAt) * AGE_PER_COST));
  }
}
