import { sql } from 'kysely';
import type { Board } from '../Board.js';
import type { Database } from '../database/tables.js';
import type { Secret } from '../Secret.js';
import type { TableQuery } from '../tables/Days.js';
import { Naming, type Named, type Reader } from '../tables/Naming.js';
import { NEIGHBOURS } from '../tables/rows.js';
import { findWeek, type Week } from './calendar.js';
import { MAX_LIVE_ROWS, type StoredWeeks } from './StoredWeeks.js';
import { emptyScale, tallyResults } from './tallyWeek.js';
import { countAbove, LISTED_ROWS, without, withOwnRow, type WeekRow, type WeekTable } from './WeekTable.js';

/** How often a page is filled up again after rows have gone from it. The next tally sees to any more. */
const MAX_REFILLS = 3;
const RESULT = ['scores.id', 'day_id', 'scores.player_id', 'sort_key', 'hidden'] as const;

/** No day has the id 0, and PostgreSQL takes no empty list. */
const dayIdsOf = ({ days }: Week) => [0, ...days.map(({ id }) => id)];
const isShown = ({ hidden }: { hidden: number }) => !hidden;

/** What each reader may see of a week, on one board or across several. */
export class Weeks {
  readonly #database: Database;
  readonly #secret: Secret;
  readonly #stored: StoredWeeks;

  constructor(database: Database, secret: Secret, stored: StoredWeeks) {
    this.#database = database;
    this.#secret = secret;
    this.#stored = stored;
  }

  async read(boards: Board[], date: string, query: TableQuery, reader: Reader, now: number) {
    const { offset, limit, league } = query;
    const names = boards.map(({ name }) => name);
    const week = await findWeek(this.#database, names, date);
    const whole = await (league ? this.#tableOfLeague(week, league.id) : this.#tableOf(week));
    const results = reader.player ? await this.#resultsOf(week, reader.player.id) : [];
    const { table, own } = withOwnRow(whole, results);
    const { current, rows, around, players } = await this.#page(table, own, query);

    const naming = new Naming(this.#secret, reader, [...players.values(), ...(league?.members ?? [])]);
    const show = ({ scoreId, points, days }: WeekRow) => {
      const player = players.get(scoreId);
      return player ? { place: countAbove(current, points) + 1, ...naming.of(player), points, days } : [];
    };
    return {
      from: week.from,
      to: week.to,
      over: boards.every((board) => board.isOver(week.to, now)),
      players: countAbove(current, 0),
      rows: rows.flatMap(show),
      next: Math.min(current.rows.length, LISTED_ROWS) > offset + limit ? offset + limit : null,
      ...(reader.player && { around: around.flatMap(show) }),
    };
  }

  async #tableOf(week: Week): Promise<WeekTable> {
    const stored = await this.#stored.find(week);
    // A day may have begun since the tally.
    const scales = Object.fromEntries(week.days.map((day) => [day.id, stored?.scales[day.id] ?? emptyScale(day)]));
    if (stored) return { ...stored, scales };
    const results = await this.#database
      .selectFrom('scores')
      .select(RESULT)
      .where('day_id', 'in', dayIdsOf(week))
      .where('hidden', '=', sql.lit(0))
      // Without an order, PostgreSQL may hope to meet the limit soon by walking the whole table.
      .orderBy('day_id')
      .limit(MAX_LIVE_ROWS + 1)
      .execute();
    if (results.length <= MAX_LIVE_ROWS) return tallyResults(week.days, results);
    await this.#stored.refresh(week);
    return this.#tableOf(week);
  }

  async #tableOfLeague(week: Week, leagueId: string): Promise<WeekTable> {
    // A cross join makes SQLite start from the members. Left to itself, it would walk each whole day.
    const results = await this.#database
      .selectFrom('members')
      .crossJoin('scores')
      .select(RESULT)
      .where('league_id', '=', leagueId)
      .whereRef('scores.player_id', '=', 'members.player_id')
      .where('day_id', 'in', dayIdsOf(week))
      .execute();
    return tallyResults(week.days, results.filter(isShown));
  }

  async #resultsOf(week: Week, playerId: string) {
    const query = this.#database.selectFrom('scores').select(RESULT).where('player_id', '=', playerId);
    return (await query.where('day_id', 'in', dayIdsOf(week)).execute()).filter(isShown);
  }

  /** Whoever has been hidden or deleted since the tally is left out, and those below move up. */
  async #page(table: WeekTable, own: WeekRow | undefined, { offset, limit }: TableQuery) {
    let current = table;
    for (let refills = 0; ; refills++) {
      const rows = current.rows.slice(offset, Math.min(offset + limit, LISTED_ROWS));
      const at = own ? current.rows.indexOf(own) : -1;
      const around = at < 0 ? [] : current.rows.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
      const wanted = [...new Set([...rows, ...around])];
      const players = await this.#playersOf(wanted);
      const gone = wanted.filter(({ scoreId }) => !players.has(scoreId));
      if (!gone.length || refills === MAX_REFILLS) return { current, rows, around, players };
      current = without(current, gone);
    }
  }

  /** By their `scoreId`. */
  async #playersOf(rows: WeekRow[]): Promise<Map<number, Named>> {
    if (!rows.length) return new Map();
    const ids = rows.map(({ scoreId }) => scoreId);
    const players = await this.#database
      .selectFrom('scores')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['scores.id', 'player_id', 'name', 'review', 'scores.hidden'])
      .where('scores.id', 'in', ids)
      .execute();
    return new Map(players.filter(isShown).map((player) => [player.id, player]));
  }
}
