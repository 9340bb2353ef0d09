import { messageOf } from '../../../src/core/InputError.js';
import type { Database } from '../database/tables.js';
import type { Log } from '../log.js';
import { addDays, findWeek, mondayOf } from './calendar.js';
import { MIN_AGE_MS, StoredWeeks } from './StoredWeeks.js';

/** A score may be a week late, and its day may lie a time zone behind. */
const CHANGING_DAYS = 9;
/** Oftener than a table falls due, so that none is long overdue. */
const SWEEP_MS = MIN_AGE_MS / 4;

/** Tallies crowded weeks before anybody asks: all of them at the start, and then those that can still get scores. */
export class WeekUpkeep {
  readonly stored: StoredWeeks;
  readonly #database: Database;
  /** Each board by itself, and all together. */
  readonly #groups: string[][];
  readonly #log: Log;
  readonly #timer: NodeJS.Timeout;
  #isClosed = false;

  constructor(database: Database, boards: string[], log: Log, now: () => number) {
    this.#database = database;
    this.#groups = [...boards.map((board) => [board]), boards];
    this.#log = (line) => this.#isClosed || log(line);
    this.stored = new StoredWeeks(database, this.#log, now);
    const today = () => new Date(now()).toISOString().slice(0, 10);
    this.#timer = setInterval(() => this.#sweep(addDays(today(), -CHANGING_DAYS)), SWEEP_MS).unref();
    void this.#sweep('');
  }

  /** Call it when rows of any age may have been hidden or shown. */
  sweepAll(): void {
    this.stored.makeAllDue();
    void this.#sweep('');
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#timer);
  }

  async #sweep(since: string): Promise<void> {
    try {
      const query = this.#database.selectFrom('days').select('date').distinct().where('date', '>=', since);
      const days = await query.orderBy('date', 'desc').execute();
      for (const monday of new Set(days.map(({ date }) => mondayOf(date)))) {
        for (const boards of this.#groups) {
          await this.stored.refreshInTurn(await findWeek(this.#database, boards, monday));
        }
      }
    } catch (error) {
      this.#log(`The weeks could not be listed: ${messageOf(error)}`);
    }
  }
}
