import { sql, type Expression } from 'kysely';
import { compiled } from './database/compiled.js';
import type { OpenDatabase } from './database/open.js';
import type { Day } from './database/tables.js';
import { traitsOf } from './games/outside.js';
import type { Player } from './players/Players.js';
import { deny } from './refusals.js';
import { bandOf } from './sortKey.js';
import type { Ticket } from './Tickets.js';
import { isSameRhythm } from './verifying/copies.js';
import type { VerifiedRun } from './verifying/worker.js';

/** Inputs that this many players share are common knowledge, and later runs are compared with these alone. */
const MAX_COMPARED_RUNS = 100;

interface NewRow extends Omit<VerifiedRun, 'stats' | 'pauses'> {
  ticketId: string;
  dayId: number;
  band: string;
  delayMs: number;
  /** These two are JSON. */
  stats: string;
  pauses: string;
}

/** Writes the scores: one for each player and day, and none that copies another. */
export class Scores {
  readonly #database: OpenDatabase;
  readonly #insertAsFirst;

  constructor(database: OpenDatabase) {
    this.#database = database;
    // Most runs are the first with their inputs. Any other asks here for a number that is taken, and is turned away.
    const lowest = sql<number>`coalesce(min(inputs_number), 1)`.as('number');
    this.#insertAsFirst = compiled(database, (row: NewRow) =>
      this.#insertQuery(row, this.#withSameInputs(row).select(lowest)),
    );
  }

  /** The hash of the log that the player has posted for that day, if they have. */
  async postedBy(player: Pick<Player, 'id'>, day: Pick<Day, 'id'>): Promise<string | undefined> {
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
  async add(player: Pick<Player, 'id'>, ticket: Ticket, run: VerifiedRun, delayMs: number): Promise<void> {
    const { day } = ticket;
    const texts = { stats: JSON.stringify(run.stats), pauses: JSON.stringify(run.pauses) };
    const row = { ...run, ...texts, ticketId: ticket.id, dayId: day.id, band: bandOf(run.sortKey), delayMs };
    if ((await this.#insertAsFirst(row)).numAffectedRows) return;
    for (;;) {
      const earlier = await this.#withSameInputs(row)
        .select(['inputs_number', 'pauses'])
        .orderBy('inputs_number')
        .execute();
      const { nudge } = traitsOf(day.game);
      const isCopy = earlier.some(
        ({ pauses }) => run.isDistinctive || isSameRhythm(run.pauses, JSON.parse(pauses) as number[], nudge),
      );
      const number = earlier.length < MAX_COMPARED_RUNS ? (earlier.at(-1)?.inputs_number ?? 0) + 1 : null;
      if (!isCopy && (await this.#insertQuery(row, number).executeTakeFirst()).numInsertedOrUpdatedRows) return;

      const posted = await this.postedBy(player, day);
      if (posted === run.logHash) return;
      if (posted) deny('already-ranked');
      if (isCopy) deny('copied');
      if (!(await this.#holderOf(ticket.id).select('players.id').executeTakeFirst())) deny('forfeited');
    }
  }

  #withSameInputs({ dayId, inputsHash }: NewRow) {
    return this.#database
      .selectFrom('scores')
      .where('inputs_hash', '=', inputsHash)
      .where('day_id', '=', dayId)
      .where('inputs_number', '>', 0);
  }

  /** Nobody, if the ticket was forfeited or its player deleted while the run was being verified. */
  #holderOf(ticketId: string) {
    return this.#database
      .selectFrom('tickets')
      .innerJoin('players', 'players.id', 'tickets.player_id')
      .where('tickets.id', '=', ticketId)
      .where('forfeited', '=', 0);
  }

  #insertQuery(values: NewRow, number: Expression<unknown> | number | null) {
    const row = {
      day_id: values.dayId,
      player_id: sql.ref('players.id'),
      hidden: sql.ref('players.hidden'),
      sort_key: values.sortKey,
      band: values.band,
      outcome: values.outcome,
      score: values.score,
      time_ms: values.timeMs,
      delay_ms: values.delayMs,
      stats: values.stats,
      log_hash: values.logHash,
      inputs_hash: values.inputsHash,
      inputs_number: number,
      pauses: values.pauses,
      replay: values.replay,
    };
    const selected = Object.entries(row).map(([column, value]) => sql`${value}`.as(column));
    return this.#database
      .insertInto('scores')
      .columns(Object.keys(row) as (keyof typeof row)[])
      .expression(this.#holderOf(values.ticketId).select(selected).modifyEnd(this.#database.shareLock))
      .onConflict((conflict) => conflict.doNothing());
  }
}
