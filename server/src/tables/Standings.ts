import { sql, type Expression } from 'kysely';
import { compiled } from '../database/compiled.js';
import type { Database, Day } from '../database/tables.js';
import type { Player } from '../players/Players.js';
import { deny } from '../refusals.js';
import { bandOf } from '../sortKey.js';
import { compareRows, NEIGHBOURS, selectRows, withPlaces, type PlacedRow, type StoredRow } from './rows.js';

/** Beyond these, a page's hidden rows are found in the list of all that is hidden. */
const MAX_HIDDEN_ROWS = 500;

/** One more than the rows in better bands, and the better rows in its own. */
const placeIn = (dayId: number, band: string | Expression<string>, sortKey: string | Expression<string>) => sql<number>`
  1 + (select coalesce(sum(size), 0) from bands where bands.day_id = ${dayId} and bands.band < ${band})
    + (select count(*) from scores as better
       where better.day_id = ${dayId} and better.hidden = 0
         and better.sort_key >= ${band} and better.sort_key < ${sortKey})`;

const beyond = (comparison: '<' | '>', { sort_key, id }: StoredRow) =>
  sql<boolean>`(sort_key, scores.id) ${sql.raw(comparison)} (${sort_key}, ${id})`;

/** Reads a day's rows in order, with their places. */
export class Standings {
  readonly #database: Database;
  readonly #findPlaced;

  constructor(database: Database) {
    this.#database = database;
    this.#findPlaced = compiled(database, ({ dayId, playerId }: { dayId: number; playerId: string }) =>
      this.#ownRow(dayId, playerId).select(({ ref }) =>
        placeIn(dayId, ref('scores.band'), ref('scores.sort_key')).as('place'),
      ),
    );
  }

  async page(day: Day, offset: number, limit: number): Promise<PlacedRow[]> {
    // The rows that are skipped are read from the index alone.
    const ids = this.#shown(day).select('id').orderBy('sort_key').orderBy('id').limit(limit).offset(offset);
    const rows = await selectRows(this.#database).where('scores.id', 'in', ids).execute();
    const firstPlace = offset && rows.length ? await this.#placeOf(day, rows[0]) : 1;
    return withPlaces(rows, firstPlace, offset);
  }

  async rowOf(day: Day, player: Pick<Player, 'id'>): Promise<PlacedRow | undefined> {
    const own = (await this.#findPlaced({ dayId: day.id, playerId: player.id })).rows.at(0);
    return own?.hidden ? { ...own, place: null } : own;
  }

  /** The player's row among its neighbours; nothing if they have no row. */
  async around(day: Day, player: Pick<Player, 'id'>): Promise<PlacedRow[]> {
    const own = await this.#ownRow(day.id, player.id).executeTakeFirst();
    if (!own) return [];
    if (own.hidden) return [{ ...own, place: null }];
    const beside = (comparison: '<' | '>', order: 'desc' | 'asc') =>
      this.#shown(day)
        .select('id')
        .where(beyond(comparison, own))
        .orderBy('sort_key', order)
        .orderBy('id', order)
        .limit(NEIGHBOURS);
    const above = await selectRows(this.#database).where('scores.id', 'in', beside('<', 'desc')).execute();
    const below = await selectRows(this.#database).where('scores.id', 'in', beside('>', 'asc')).execute();
    const rows = [...above, own, ...below];
    // The first row that begins a tie, or stands alone, tells how far down the table these rows are.
    const firstWorse = rows.findIndex((row) => row.sort_key !== rows[0].sort_key);
    const offset = firstWorse < 0 ? 0 : (await this.#placeOf(day, rows[firstWorse])) - 1 - firstWorse;
    return withPlaces(rows, await this.#placeOf(day, rows[0]), offset);
  }

  /** The hidden rows that would stand from `first` up to `next`. Without one of those, that end is open. */
  async hiddenBetween(day: Day, first?: StoredRow, next?: StoredRow): Promise<PlacedRow[]> {
    let query = selectRows(this.#database).where('day_id', '=', day.id).where('scores.hidden', '>', 0);
    if (first) query = query.where(beyond('>', first));
    if (next) query = query.where(beyond('<', next));
    const rows = await query.limit(MAX_HIDDEN_ROWS).execute();
    return rows.map((row) => ({ ...row, place: null }));
  }

  /** A league's rows with their places within it, and after them the reader's own if that is hidden. */
  async ofLeague(day: Day, leagueId: string, player: Pick<Player, 'id'>): Promise<PlacedRow[]> {
    const members = this.#database.selectFrom('members').select('player_id').where('league_id', '=', leagueId);
    // With an order, SQLite would rather walk the whole day than look each member up.
    const query = selectRows(this.#database).clearOrderBy().where('day_id', '=', day.id);
    const rows = (await query.where('scores.player_id', 'in', members).execute()).sort(compareRows);
    const own = rows.filter((row) => row.hidden && row.player_id === player.id);
    return [...withPlaces(rows.filter((row) => !row.hidden)), ...own.map((row) => ({ ...row, place: null }))];
  }

  /** The replay's JSON text. */
  async replayOf(day: Day, id: number, evenIfHidden: boolean): Promise<string> {
    const query = this.#database.selectFrom('scores').select(['replay', 'hidden']);
    const row = await query.where('id', '=', id).where('day_id', '=', day.id).executeTakeFirst();
    return row && (evenIfHidden || !row.hidden) ? row.replay : deny('unknown-row');
  }

  #shown(day: Day) {
    return this.#database.selectFrom('scores').where('day_id', '=', day.id).where('hidden', '=', sql.lit(0));
  }

  #ownRow(dayId: number, playerId: string) {
    return selectRows(this.#database).where('player_id', '=', playerId).where('day_id', '=', dayId);
  }

  async #placeOf(day: Day, { sort_key }: StoredRow): Promise<number> {
    const query = this.#database.selectNoFrom(placeIn(day.id, bandOf(sort_key), sort_key).as('place'));
    return (await query.executeTakeFirstOrThrow()).place;
  }
}
