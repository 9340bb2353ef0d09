import type { Board } from '../Board.js';
import type { Database } from '../database/tables.js';
import type { Log } from '../log.js';
import type { Secret } from '../Secret.js';
import type { TableQuery } from './Days.js';
import { Naming, type Named, type Reader } from './Naming.js';
import { NEIGHBOURS } from './rows.js';
import { tallyLeague, weekOf } from './tallyWeek.js';
import { WeekCache } from './WeekCache.js';
import type { WeekRow } from './WeekTable.js';

/** What each reader may see of a week, on one board or across several. */
export class Weeks {
  readonly #database: Database;
  readonly #secret: Secret;
  readonly #cache: WeekCache;

  constructor(database: Database, secret: Secret, log: Log) {
    this.#database = database;
    this.#secret = secret;
    this.#cache = new WeekCache(database, log);
  }

  async read(boards: Board[], date: string, { offset, limit, league }: TableQuery, reader: Reader, now: number) {
    const { from, to } = weekOf(date);
    const names = boards.map(({ name }) => name);
    const days = await this.#database
      .selectFrom('days')
      .select(['id', 'date'])
      .where('board', 'in', names)
      .where('date', '>=', from)
      .where('date', '<=', to)
      .orderBy('id')
      .execute();
    const table = await (league
      ? tallyLeague(this.#database, days, league)
      : this.#cache.tableOf(`${from} ${names}`, days, now));

    const rows = table.slice(offset, offset + limit);
    const own = reader.player && table.indexOf(reader.player.id);
    const around = own === undefined ? [] : table.slice(Math.max(0, own - NEIGHBOURS), own + NEIGHBOURS + 1);
    const players = await this.#playersIn([...rows, ...around]);
    const naming = new Naming(this.#secret, reader, [...players.values()]);
    const show = ({ playerId, place, points, days }: WeekRow) => {
      const player = players.get(playerId);
      return player ? { place, ...naming.of(player), points, days } : [];
    };
    return {
      from,
      to,
      over: boards.every((board) => board.isOver(to, now)),
      players: table.size,
      rows: rows.flatMap(show),
      next: table.size > offset + limit ? offset + limit : null,
      ...(reader.player && { around: around.flatMap(show) }),
    };
  }

  /** A kept table holds no names, so whoever has been hidden, deleted or renamed since is shown as they are now. */
  async #playersIn(rows: WeekRow[]): Promise<Map<string, Named>> {
    if (!rows.length) return new Map();
    const players = await this.#database
      .selectFrom('players')
      .select(['id as player_id', 'name', 'review', 'hidden'])
      .where(
        'id',
        'in',
        rows.map(({ playerId }) => playerId),
      )
      .execute();
    return new Map(players.filter(({ hidden }) => !hidden).map((player) => [player.player_id, player]));
  }
}
