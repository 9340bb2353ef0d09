import { sql, type Expression } from 'kysely';
import type { Database, Day } from './database/tables.js';
import type { Player } from './Players.js';
import { deny } from './refusals.js';
import { bandOf } from './sortKey.js';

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

/** One more than the rows in better bands, and the better rows in its own. */
const placeIn = (day: Day, band: string | Expression<string>, sortKey: string | Expression<string>) => sql<number>`
  1 + (select coalesce(sum(size), 0) from bands where bands.day_id = ${day.id} and bands.band < ${band})
    + (select count(*) from scores as better
       where better.day_id = ${day.id} and better.hidden = 0
         and better.sort_key >= ${band} and better.sort_key < ${sortKey})`;

/** Places for the rows that follow `offset` others. The first is given its own, since its tie may begin before it. */
function withPlaces(rows: StoredRow[], firstPlace: number, offset: number): PlacedRow[] {
  return rows.map((row) => {
    const tieStart = rows.findIndex((other) => other.sort_key === row.sort_key);
    return { ...row, place: tieStart === 0 ? firstPlace : offset + tieStart + 1 };
  });
}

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
    const firstPlace = offset && rows.length ? await this.#placeOf(day, rows[0]) : 1;
    return withPlaces(rows, firstPlace, offset);
  }

  async rowOf(day: Day, player: Player): Promise<PlacedRow | undefined> {
    const own = await this.#ownRow(day, player)
      .select(({ ref }) => placeIn(day, ref('scores.band'), ref('scores.sort_key')).as('place'))
      .executeTakeFirst();
    return own?.hidden ? { ...own, place: null } : own;
  }

  /** The player's row among its neighbours; nothing if they have no row. */
  async around(day: Day, player: Player): Promise<PlacedRow[]> {
    const own = await this.#ownRow(day, player).executeTakeFirst();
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
    const rows = [...above, own, ...below];
    // The first row that begins a tie, or stands alone, tells how far down the table these rows are.
    const firstWorse = rows.findIndex((row) => row.sort_key !== rows[0].sort_key);
    const offset = firstWorse < 0 ? 0 : (await this.#placeOf(day, rows[firstWorse])) - 1 - firstWorse;
    return withPlaces(rows, await this.#placeOf(day, rows[0]), offset);
  }

  /** The replay's JSON text. */
  async replayOf(day: Day, id: number): Promise<string> {
    const row = await this.#shown(day).select('replay').where('id', '=', id).executeTakeFirst();
    return row?.replay ?? deny('unknown-row');
  }

  #shown(day: Day) {
    return this.#database.selectFrom('scores').where('day_id', '=', day.id).where('hidden', '=', sql.lit(0));
  }

  #rows() {
    return this.#database
      .selectFrom('scores')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['scores.id', 'player_id', 'name', 'scores.hidden', 'sort_key', 'outcome', 'score', 'time_ms', 'stats'])
      .orderBy('sort_key')
      .orderBy('scores.id');
  }

  #ownRow(day: Day, player: Player) {
    return this.#rows().where('player_id', '=', player.id).where('day_id', '=', day.id);
  }

  async #placeOf(day: Day, { sort_key }: StoredRow): Promise<number> {
    const query = this.#database.selectNoFrom(placeIn(day, bandOf(sort_key), sort_key).as('place'));
    return (await query.executeTakeFirstOrThrow()).place;
  }
}
