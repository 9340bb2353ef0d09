import { sql, type Expression } from 'kysely';
import type { OpenDatabase } from './database/open.js';
import type { Day } from './database/tables.js';
import { GAMES } from './games/index.js';
import type { Player } from './players/Players.js';
import { deny } from './refusals.js';
import { bandOf } from './sortKey.js';
import type { Ticket } from './Tickets.js';
import { isSameRhythm } from './verifying/copies.js';
import type { VerifiedRun } from './verifying/worker.js';

/** Inputs that this many players share are common knowledge, and later runs are compared with these alone. */
const MAX_COMPARED_RUNS = 100;

type InputsNumber = Expression<unknown> | number | null;

/** Writes the scores: one for each player and day, and none that copies another. */
export class Scores {
  readonly #database: OpenDatabase;

  constructor(database: OpenDatabase) {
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
   * Stores a run, or finds that it is stored. The table's unique keys turn away the loser of any race,
   * who then looks again at what the winner wrote.
   */
  async add(player: Player, ticket: Ticket, run: VerifiedRun, delayMs: number): Promise<void> {
    const { day } = ticket;
    // Most runs are the first with their inputs. Any other asks here for a number that is taken, and is turned away.
    const lowest = this.#withSameInputs(day, run).select(sql<number>`coalesce(min(inputs_number), 1)`.as('number'));
    if (await this.#insert(ticket, run, delayMs, lowest)) return;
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
      if (!isCopy && (await this.#insert(ticket, run, delayMs, number))) return;

      const posted = await this.postedBy(player, day);
      if (posted === run.logHash) return;
      if (posted) deny('already-ranked');
      if (isCopy) deny('copied');
      if (!(await this.#holderOf(ticket).select('players.id').executeTakeFirst())) deny('forfeited');
    }
  }

  #withSameInputs(day: Day, run: VerifiedRun) {
    return this.#database
      .selectFrom('scores')
      .where('inputs_hash', '=', run.inputsHash)
      .where('day_id', '=', day.id)
      .where('inputs_number', '>', 0);
  }

  /** Nobody, if the ticket was forfeited or its player deleted while the run was being verified. */
  #holderOf(ticket: Ticket) {
    return this.#database
      .selectFrom('tickets')
      .innerJoin('players', 'players.id', 'tickets.player_id')
      .where('tickets.id', '=', ticket.id)
      .where('forfeited', '=', 0);
  }

  /** Returns whether the row went in. */
  async #insert(ticket: Ticket, run: VerifiedRun, delayMs: number, number: InputsNumber): Promise<boolean> {
    const row = {
      day_id: ticket.day.id,
      player_id: sql.ref('players.id'),
      hidden: sql.ref('players.hidden'),
      sort_key: run.sortKey,
      band: bandOf(run.sortKey),
      outcome: run.outcome,
      score: run.score,
      time_ms: run.timeMs,
      delay_ms: delayMs,
      stats: JSON.stringify(run.stats),
      log_hash: run.logHash,
      inputs_hash: run.inputsHash,
      inputs_number: number,
      pauses: JSON.stringify(run.pauses),
      replay: run.replay,
    };
    const values = Object.entries(row).map(([column, value]) => sql`${value}`.as(column));
    const { numInsertedOrUpdatedRows } = await this.#database
      .insertInto('scores')
      .columns(Object.keys(row) as (keyof typeof row)[])
      .expression(this.#holderOf(ticket).select(values).modifyEnd(this.#database.shareLock))
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return !!numInsertedOrUpdatedRows;
  }
}
