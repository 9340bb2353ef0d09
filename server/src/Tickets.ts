import type { Board } from './Board.js';
import { compiled } from './database/compiled.js';
import type { Database, Day } from './database/tables.js';
import type { Player } from './players/Players.js';
import { deny } from './refusals.js';
import type { Secret } from './Secret.js';

export interface Ticket {
  id: string;
  issuedAt: number;
  day: Day;
}

/** What has become of a player's try at a day: `open` until a run starts. */
export type TicketState = 'open' | 'started' | 'finished' | 'forfeited' | 'deleted';

/** Opens each board's days, and keeps each player's one try at them. */
export class Tickets {
  readonly #database: Database;
  readonly #secret: Secret;
  readonly #findWithDay;

  constructor(database: Database, secret: Secret) {
    this.#database = database;
    this.#secret = secret;
    this.#findWithDay = compiled(database, ({ id, board }: { id: string; board: string }) =>
      this.#withScore()
        .innerJoin('days', 'days.id', 'tickets.day_id')
        .selectAll('days')
        .select(['tickets.player_id as holder', 'issued_at as issuedAt', 'forfeited', 'log_hash as postedHash'])
        .where('tickets.id', '=', id)
        .where('board', '=', board),
    );
  }

  /** Nothing until somebody has had a ticket for that date. */
  findDay(board: Board, date: string): Promise<Day | undefined> {
    const days = this.#database.selectFrom('days').selectAll();
    return days.where('board', '=', board.name).where('date', '=', date).executeTakeFirst();
  }

  /**
   * Today's ticket. Asking again gives the same one, and does not restart its clock. It is `open` only for the first
   * request, and for a later one that names the same `run`, as after an answer that was lost.
   */
  async issue(board: Board, player: Player, now: number, run?: string) {
    const date = board.dateAt(now);
    const day = (await this.findDay(board, date)) ?? (await this.#openDay(board, date));
    const id = this.#secret.ticketFor(board.name, date, player.id);
    const { numInsertedOrUpdatedRows } = await this.#database
      .insertInto('tickets')
      .values({ id, day_id: day.id, player_id: player.id, issued_at: now, run: run ?? null })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    const ticket = numInsertedOrUpdatedRows ? { id, state: 'open' as const } : await this.find(day, player, run);
    return ticket.state === 'deleted' ? deny('ticket-deleted') : { ...ticket, day };
  }

  /** The player's ticket for a day, whether or not they have asked for it. */
  async find(day: Day, player: Pick<Player, 'id'>, run?: string): Promise<{ id: string; state: TicketState }> {
    const id = this.#secret.ticketFor(day.board, day.date, player.id);
    const ticket = await this.#withScore()
      .select(['tickets.id', 'tickets.player_id', 'run', 'forfeited', 'log_hash'])
      // An account's ticket from before a change of secret has another id.
      .where(({ or, and, eb }) =>
        or([
          eb('tickets.id', '=', id),
          and([eb('tickets.player_id', '=', player.id), eb('tickets.day_id', '=', day.id)]),
        ]),
      )
      .executeTakeFirst();
    if (!ticket) return { id, state: 'open' };
    if (!ticket.player_id) return { id, state: 'deleted' };
    if (ticket.log_hash) return { id: ticket.id, state: 'finished' };
    if (ticket.forfeited) return { id: ticket.id, state: 'forfeited' };
    return { id: ticket.id, state: ticket.run === run ? 'open' : 'started' };
  }

  /** Refuses a ticket that is not this player's for this board. `postedHash` is of the log that it was used for. */
  async check(board: Board, player: Pick<Player, 'id'>, id: string) {
    if (!/^[\w-]{1,64}$/.test(id)) deny('wrong-ticket');
    const [found] = (await this.#findWithDay({ id, board: board.name })).rows;
    const { holder, issuedAt, forfeited, postedHash, ...day } = found ?? deny('wrong-ticket');
    if (holder !== player.id) {
      const wasTheirs = id === this.#secret.ticketFor(board.name, day.date, player.id);
      deny(wasTheirs ? 'ticket-deleted' : 'wrong-ticket');
    }
    return { id, issuedAt, day, postedHash, isForfeited: !!forfeited };
  }

  /** No run can be posted on it afterwards. One that is posted already keeps its row. */
  async forfeit({ id }: Ticket): Promise<void> {
    await this.#database.updateTable('tickets').set({ forfeited: 1 }).where('id', '=', id).execute();
  }

  #withScore() {
    return this.#database
      .selectFrom('tickets')
      .leftJoin('scores', (join) =>
        join.onRef('scores.player_id', '=', 'tickets.player_id').onRef('scores.day_id', '=', 'tickets.day_id'),
      );
  }

  async #openDay(board: Board, date: string): Promise<Day> {
    const options = JSON.stringify(board.optionsOn(date, this.#secret.seedFor(board.name, date)));
    const { game, version } = board.game.rules;
    await this.#database
      .insertInto('days')
      .values({ board: board.name, date, game, rules: version, options, rank_by: board.rankBy })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.findDay(board, date))!;
  }
}
