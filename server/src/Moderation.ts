import { sql } from 'kysely';
import { HIDDEN, type Database, type Review } from './database/tables.js';
import { deny } from './refusals.js';
import type { Page } from './tables/rows.js';

export type NameKind = 'players' | 'leagues';

/** The most that a list of names or of what is hidden gives at once. */
const MAX_LISTED = 500;

/** What the owner lists, hides, shows and approves. */
export class Moderation {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The days that anybody has had a ticket for, the newest first. */
  async listDays(boards: string[], { offset, limit }: Page) {
    const shown = sql<number>`(select coalesce(sum(size), 0) from bands where day_id = days.id)`;
    const hidden = sql<number>`(select count(*) from scores where day_id = days.id and hidden > 0)`;
    const days = await this.#database
      .selectFrom('days')
      .select(['board', 'date', 'game', shown.as('rows'), hidden.as('hidden')])
      .where('board', 'in', boards)
      .orderBy('date', 'desc')
      .orderBy('board')
      .offset(offset)
      .limit(limit + 1)
      .execute();
    return { days: days.slice(0, limit), next: days.length > limit ? offset + limit : null };
  }

  async listNames(review: Exclude<Review, 'clean'>) {
    const namesIn = (kind: NameKind) =>
      this.#database
        .selectFrom(kind)
        .select(['id', 'name'])
        // Said as the partial index says it, or the index goes unused.
        .where('review', '<>', sql.lit('clean'))
        .where('review', '=', review)
        .orderBy('id')
        .limit(MAX_LISTED)
        .execute();
    return { players: await namesIn('players'), leagues: await namesIn('leagues') };
  }

  /** A hidden player who has deleted their data has an empty name. */
  async listHidden() {
    const players = this.#database.selectFrom('players').select(['id', 'name']).where('hidden', '<>', sql.lit(0));
    const rows = this.#database
      .selectFrom('days')
      .crossJoin('scores')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['scores.id', 'board', 'date', 'name', 'player_id as player', 'score', 'time_ms as timeMs'])
      .whereRef('day_id', '=', 'days.id')
      .where('scores.hidden', 'in', [sql.lit(HIDDEN.row), sql.lit(HIDDEN.row | HIDDEN.player)])
      .orderBy('date', 'desc');
    return { players: await players.limit(MAX_LISTED).execute(), rows: await rows.limit(MAX_LISTED).execute() };
  }

  /** With `name`, it is refused if the name has changed since the owner read it. */
  async review(kind: NameKind, id: string, review: 'approved' | 'rejected', name?: string): Promise<void> {
    let query = this.#database.updateTable(kind).set({ review }).where('id', '=', id).where('name', '<>', '');
    if (name !== undefined) query = query.where('name', '=', name);
    if ((await query.executeTakeFirst()).numUpdatedRows) return;
    deny(kind === 'players' ? 'unknown-player' : 'unknown-league', { detail: 'it is gone, or has another name now' });
  }

  async setRowHidden(id: number, isHidden: boolean): Promise<void> {
    const { numUpdatedRows } = await this.#database
      .updateTable('scores')
      .set({ hidden: sql`(hidden & ${sql.lit(HIDDEN.player)}) | ${sql.lit(isHidden ? HIDDEN.row : 0)}` })
      .where('id', '=', id)
      .executeTakeFirst();
    if (!numUpdatedRows) deny('unknown-row');
  }

  async setPlayerHidden(id: string, isHidden: boolean): Promise<void> {
    const hidden = isHidden ? HIDDEN.player : 0;
    await this.#database.transaction().execute(async (database) => {
      const result = await database.updateTable('players').set({ hidden }).where('id', '=', id).executeTakeFirst();
      if (!result.numUpdatedRows) deny('unknown-player');
      await database
        .updateTable('scores')
        .set({ hidden: sql`(hidden & ${sql.lit(HIDDEN.row)}) | ${sql.lit(hidden)}` })
        .where('player_id', '=', id)
        .execute();
    });
  }
}
