import type { Board } from './Board.js';
import type { Database, Day } from './database/tables.js';
import type { Player } from './Players.js';
import { deny } from './refusals.js';
import type { Secret } from './Secret.js';

export interface Ticket {
  id: string;
  issuedAt: number;
  day: Day;
}

/** Opens each board's days, and starts each player's clock. */
export class Tickets {
  readonly #database: Database;
  readonly #secret: Secret;

  constructor(database: Database, secret: Secret) {
    this.#database = database;
    this.#secret = secret;
  }

  /** Nothing until somebody has had a ticket for that date. */
  findDay(board: Board, date: string): Promise<Day | undefined> {
    const days = this.#database.selectFrom('days').selectAll();
    return days.where('board', '=', board.name).where('date', '=', date).executeTakeFirst();
  }

  /** Today's ticket. Asking again gives the same one, and does not restart its clock. */
  async issue(board: Board, player: Player, now: number): Promise<Ticket> {
    const date = board.dateAt(now);
    const day = (await this.findDay(board, date)) ?? (await this.#openDay(board, date));
    const id = this.#secret.ticketFor(board.name, date, player.id);
    await this.#database
      .insertInto('tickets')
      .values({ id, day_id: day.id, player_id: player.id, issued_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const ticket = await this.#database
      .selectFrom('tickets')
      .select(['id', 'issued_at as issuedAt'])
      .where('player_id', '=', player.id)
      .where('day_id', '=', day.id)
      .executeTakeFirst();
    return ticket ? { ...ticket, day } : deny('ticket-deleted');
  }

  /** Refuses a ticket that is not this player's for this board. `postedHash` is of the log that it was used for. */
  async check(board: Board, player: Player, id: string): Promise<Ticket & { postedHash: string | null }> {
    if (!/^[\w-]{1,64}$/.test(id)) deny('wrong-ticket');
    const found = await this.#database
      .selectFrom('tickets')
      .innerJoin('days', 'days.id', 'tickets.day_id')
      .leftJoin('scores', (join) =>
        join.onRef('scores.player_id', '=', 'tickets.player_id').onRef('scores.day_id', '=', 'tickets.day_id'),
      )
      .selectAll('days')
      .select(['issued_at as issuedAt', 'log_hash as postedHash'])
      .where('tickets.id', '=', id)
      .where('tickets.player_id', '=', player.id)
      .where('board', '=', board.name)
      .executeTakeFirst();
    const { issuedAt, postedHash, ...day } = found ?? deny('wrong-ticket');
    return { id, issuedAt, postedHash, day };
  }

  async #openDay(board: Board, date: string): Promise<Day> {
    const options = JSON.stringify(board.optionsOn(date, this.#secret.seedFor(board.name, date)));
    await this.#database
      .insertInto('days')
      .values({ board: board.name, date, game: board.game.rules.game, options })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.findDay(board, date))!;
  }
}
