import type { Database, Day } from './database/tables.js';
import type { Player } from './Players.js';
import { deny } from './refusals.js';

/** How many rows are shown on each side of a player's own. */
const NEIGHBOURS = 2;

interface StoredRow {
  id: number;
  player_id: string;
  name: string;
  hidden: number;
  sort_key: string;
  outcome: string;
  score: number;
  time_ms: number;
  stats: string;
}

/** A hidden row has no place. */
export type PlacedRow = StoredRow & { place: number | null };

/** Reads a day's rows in order, with their places. */
export class Standings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async page(day: Day, offset: number, limit: number): Promise<PlacedRow[]> {
    // The rows that are skipped are read from the index alone.
    const ids = this.#shown(day).select('id').orderBy('sort_key').orderBy('id').limit(limit).offset(offset);
    const rows = await this.#rows().where('scores.id', 'in', ids).execute();
    return this.#withPlaces(day, rows);
  }

  async rowOf(day: Day, player: Player): Promise<PlacedRow | undefined> {
    const own = await this.#find(day, player);
    if (!own) return undefined;
    return { ...own, place: own.hidden ? null : await this.#placeOf(day, own) };
  }

  /** The player's row among its neighbours; nothing if they have no row. */
  async around(day: Day, player: Player): Promise<PlacedRow[]> {
    const own = await this.#find(day, player);
    if (!own) return [];
    if (own.hidden) return [{ ...own, place: null }];
    const beside = (comparison: '<' | '>', order: 'desc' | 'asc') =>
      this.#shown(day)
        .select('id')
        .where((row) => row(row.refTuple('sort_key', 'id'), comparison, row.tuple(own.sort_key, own.id)))
        .orderBy('sort_key', order)
        .orderBy('id', order)
        .limit(NEIGHBOURS);
    const above = await this.#rows().where('scores.id', 'in', beside('<', 'desc')).execute();
    const below = await this.#rows().where('scores.id', 'in', beside('>', 'asc')).execute();
    return this.#withPlaces(day, [...above, own, ...below]);
  }

  /** The replay's JSON text. */
  async replayOf(day: Day, id: number): Promise<string> {
    const row = await this.#shown(day).select('replay').where('id', '=', id).executeTakeFirst();
    return row?.replay ?? deny('unknown-row');
  }

  #shown(day: Day) {
    return this.#database.selectFrom('scores').where('day_id', '=', day.id).where('hidden', '=', 0);
  }

  #rows() {
    return this.#database
      .selectFrom('scores')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['scores.id', 'player_id', 'name', 'scores.hidden', 'sort_key', 'outcome', 'score', 'time_ms', 'stats'])
      .orderBy('sort_key')
      .orderBy('scores.id');
  }

  #find(day: Day, player: Player): Promise<StoredRow | undefined> {
    return this.#rows().where('player_id', '=', player.id).where('day_id', '=', day.id).executeTakeFirst();
  }

  async #placeOf(day: Day, row: StoredRow): Promise<number> {
    const { better } = await this.#shown(day)
      .select(({ fn }) => fn.countAll<number>().as('better'))
      .where('sort_key', '<', row.sort_key)
      .executeTakeFirstOrThrow();
    return better + 1;
  }

  /** Places for rows that follow each other. A tie may reach beyond the first of them, so its size is counted. */
  async #withPlaces(day: Day, rows: StoredRow[]): Promise<PlacedRow[]> {
    if (!rows.length) return [];
    const [first] = rows;
    const firstPlace = await this.#placeOf(day, first);
    const firstWorse = rows.findIndex((row) => row.sort_key !== first.sort_key);
    const tieSize = firstWorse < 0 ? 0 : await this.#countTied(day, first);
    return rows.map((row) => {
      const tieStart = rows.findIndex((other) => other.sort_key === row.sort_key);
      return { ...row, place: tieStart === 0 ? firstPlace : firstPlace + tieSize + tieStart - firstWorse };
    });
  }

  async #countTied(day: Day, row: StoredRow): Promise<number> {
    const { tied } = await this.#shown(day)
      .select(({ fn }) => fn.countAll<number>().as('tied'))
      .where('sort_key', '=', row.sort_key)
      .executeTakeFirstOrThrow();
    return tied;
  }
}
