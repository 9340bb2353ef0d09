import type { Fields } from '../../../src/core/json.js';
import type { Board } from '../Board.js';
import type { Day } from '../database/tables.js';
import type { Player } from '../players/Players.js';
import { deny } from '../refusals.js';
import type { Secret } from '../Secret.js';
import type { Tickets, TicketState } from '../Tickets.js';
import { Naming, type Named, type Reader } from './Naming.js';
import { compareRows, NEIGHBOURS, showRow, type Page, type PlacedRow } from './rows.js';
import type { Standings } from './Standings.js';

/** The options that would give the day's game away to somebody whose clock has not started. */
const SECRET_OPTIONS = ['seed', 'puzzle', 'levels', 'board'];

const withoutSecrets = (options: Fields) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !SECRET_OPTIONS.includes(name)));

interface Listing {
  rows: PlacedRow[];
  around: PlacedRow[];
  hasMore: boolean;
}

const EMPTY: Listing = { rows: [], around: [], hasMore: false };

/** Which rows are wanted. A league comes only with a reader who is in it. */
export interface TableQuery extends Page {
  /** A member who shares their name has a tag even on a day that the other has not played. */
  league?: { id: string; members: Named[] };
  /** The `state` is told as it would be to a request for a ticket with this `run`. */
  run?: string;
}

/** What each reader may see of a day. */
export class Days {
  readonly #tickets: Tickets;
  readonly #standings: Standings;
  readonly #secret: Secret;

  constructor(tickets: Tickets, standings: Standings, secret: Secret) {
    this.#tickets = tickets;
    this.#standings = standings;
    this.#secret = secret;
  }

  async read(board: Board, date: string, query: TableQuery, reader: Reader, now: number) {
    const { player } = reader;
    const day = await this.#tickets.findDay(board, date);
    const { rows, around, hasMore } = day ? await this.#list(day, query, reader) : EMPTY;
    const state = player && (await this.#stateOf(day, player, around, query.run));
    const naming = new Naming(this.#secret, reader, [...rows, ...around, ...(query.league?.members ?? [])]);
    const options = optionsShown(board, date, day, state, now);
    const { version } = board.game.rules;
    const show = (row: PlacedRow) => showRow(row, naming, reader);
    return {
      game: day?.game ?? board.game.rules.game,
      zone: board.zone,
      rankBy: day?.rank_by ?? board.rankBy,
      timeBreaksTies: !!board.game.rules.timeBreaksTies,
      rules: { oldest: day?.rules ?? version, newest: version },
      date,
      over: board.isOver(date, now),
      ...(options && { options, open: board.openAmong(options) }),
      rows: rows.map(show),
      next: hasMore ? query.offset + query.limit : null,
      ...(player && { around: around.map(show), state }),
    };
  }

  async ownRow(day: Day, player: Pick<Player, 'id'>) {
    const row = (await this.#standings.rowOf(day, player)) ?? deny('unknown-row');
    return { ...showRow(row, new Naming(this.#secret, { player }, [row]), { player }), date: day.date };
  }

  /** The replay's JSON text. It is kept from anybody who could still be ranked by it. */
  async readReplay(board: Board, date: string, id: number, { player, isOwner }: Reader, now: number): Promise<string> {
    const day = (await this.#tickets.findDay(board, date)) ?? deny('unknown-row');
    const hasFinished = player && (await this.#tickets.find(day, player)).state === 'finished';
    if (!isOwner && !hasFinished && !board.isOver(date, now)) deny('replay-locked');
    return this.#standings.replayOf(day, id, !!isOwner);
  }

  async #stateOf(
    day: Day | undefined,
    player: Pick<Player, 'id'>,
    around: PlacedRow[],
    run?: string,
  ): Promise<TicketState> {
    if (around.length) return 'finished';
    return day ? (await this.#tickets.find(day, player, run)).state : 'open';
  }

  async #list(day: Day, { offset, limit, league }: TableQuery, { player, isOwner }: Reader): Promise<Listing> {
    if (league && player)
      return pageOf(await this.#standings.ofLeague(day, league.id, player), { offset, limit }, player);
    // One more than was asked for tells whether there is a next page.
    const shown = await this.#standings.page(day, offset, limit + 1);
    const [next] = shown.splice(limit);
    const isPastTheEnd = offset > 0 && !shown.length;
    const hidden =
      isOwner && !isPastTheEnd ? await this.#standings.hiddenBetween(day, offset ? shown[0] : undefined, next) : [];
    const around = player ? await this.#standings.around(day, player) : [];
    return { rows: [...shown, ...hidden].sort(compareRows), around, hasMore: !!next };
  }
}

function pageOf(all: PlacedRow[], { offset, limit }: Page, player: Pick<Player, 'id'>): Listing {
  const shown = all.filter(({ place }) => place);
  const own = shown.findIndex(({ player_id }) => player_id === player.id);
  const around = own < 0 ? all.slice(shown.length) : shown.slice(Math.max(0, own - NEIGHBOURS), own + NEIGHBOURS + 1);
  return { rows: shown.slice(offset, offset + limit), around, hasMore: shown.length > offset + limit };
}

/** Today's game is a secret, and a finished day's is public. In between, those who had a ticket know it already. */
function optionsShown(board: Board, date: string, day: Day | undefined, state: TicketState | undefined, now: number) {
  const stored = day && (JSON.parse(day.options) as Fields);
  if (date === board.dateAt(now)) return withoutSecrets(stored ?? board.optionsOn(date, 0));
  const hadTicket = !!state && state !== 'open';
  return board.isOver(date, now) || hadTicket ? stored : stored && withoutSecrets(stored);
}
