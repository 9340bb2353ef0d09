import { sql, type ValueExpression } from 'kysely';
import { HIDDEN, type Database, type Day, type Tables } from './database/tables.js';
import { GAMES } from './games.js';
import type { Player } from './Players.js';
import { deny } from './refusals.js';
import { bandOf } from './sortKey.js';
import { isSameRhythm } from './verifying/copies.js';
import type { VerifiedRun } from './verifying/worker.js';

/** Inputs that this many players share are common knowledge, and later runs are compared with these alone. */
const MAX_COMPARED_RUNS = 100;

type InputsNumber = ValueExpression<Tables, 'scores', number | null>;

/** Writes the scores: one for each player and day, and none that copies another. */
export class Scores {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The hash of the log that the player has posted for that day, if they have. */
  async postedBy(player: Player, day: Pick<Day, 'id'>): Promise<string | undefined> {
    const row = await this.#database
      .selectFrom('scores')
      .select('log_hash')
      .where('player_id', '=', player.id)
      .where('day_id', '=', day.id)
      .executeTakeFirst();
    return row?.log_hash;
  }

  /**
   * Stores a run, or finds that it is stored. No lock is held: the table's unique keys turn away the loser of any race,
   * who then looks again at what the winner wrote.
   */
  async add(player: Player, day: Day, run: VerifiedRun, timeMs: number): Promise<void> {
    // Most runs are the first with their inputs. Any other asks here for a number that is taken, and is turned away.
    const lowest = this.#withSameInputs(day, run).select(sql<number>`coalesce(min(inputs_number), 1)`.as('number'));
    if (await this.#insert(player, day, run, timeMs, lowest)) return;
    for (;;) {
      const earlier = await this.#withSameInputs(day, run)
        .select(['inputs_number', 'pauses'])
        .orderBy('inputs_number')
        .execute();
      const { nudge } = GAMES[day.game];
      const isCopy = earlier.some(
        ({ pauses }) => run.isDistinctive || isSameRhythm(run.pauses, JSON.parse(pauses) as number[], nudge),
      );
      const number = earlier.length < MAX_COMPARED_RUNS ? (earlier.at(-1)?.inputs_number ?? 0) + 1 : null;
      if (!isCopy && (await this.#insert(player, day, run, timeMs, number))) return;

      const posted = await this.postedBy(player, day);
      if (posted === run.logHash) return;
      if (posted) deny('already-ranked');
      if (isCopy) deny('copied');
    }
  }

  async setHidden(id: number, isHidden: boolean): Promise<void> {
    const { numUpdatedRows } = await this.#database
      .updateTable('scores')
      .set({ hidden: sql`(hidden & ${sql.lit(HIDDEN.player)}) | ${sql.lit(isHidden ? HIDDEN.row : 0)}` })
      .where('id', '=', id)
      .executeTakeFirst();
    if (!numUpdatedRows) deny('unknown-row');
  }

  #withSameInputs(day: Day, run: VerifiedRun) {
    return this.#database
      .selectFrom('scores')
      .where('inputs_hash', '=', run.inputsHash)
      .where('day_id', '=', day.id)
      .where('inputs_number', '>', 0);
  }

  /** Returns whether the row went in. */
  async #insert(player: Player, day: Day, run: VerifiedRun, timeMs: number, number: InputsNumber): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#database
      .insertInto('scores')
      .values({
        day_id: day.id,
        player_id: player.id,
        hidden: this.#database.selectFrom('players').select('hidden').where('id', '=', player.id),
        sort_key: run.sortKey,
        band: bandOf(run.sortKey),
        outcome: run.outcome,
        score: run.score,
        time_ms: timeMs,
        stats: JSON.stringify(run.stats),
        log_hash: run.logHash,
        inputs_hash: run.inputsHash,
        inputs_number: number,
        pauses: JSON.stringify(run.pauses),
        replay: run.replay,
      })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return !!numInsertedOrUpdatedRows;
  }
}
