// Steps of a transaction that changes who is in a league.
import { sql } from 'kysely';
import type { Database } from '../database/tables.js';

/** Writing a row locks it on either database, so that two requests cannot both take the last place. */
export async function lockRow(database: Database, table: 'players' | 'leagues', id: string): Promise<boolean> {
  const query = database.updateTable(table).set({ name: sql.ref('name') });
  return !!(await query.where('id', '=', id).executeTakeFirst()).numUpdatedRows;
}

/** A founder who leaves is followed by the longest-standing member, and the last to leave ends the league. */
export async function leave(database: Database, leagueId: string, playerId: string): Promise<void> {
  await lockRow(database, 'leagues', leagueId);
  await database.deleteFrom('members').where('league_id', '=', leagueId).where('player_id', '=', playerId).execute();
  const members = database.selectFrom('members').select('player_id').where('league_id', '=', leagueId);
  const heir = await members.orderBy('id').limit(1).executeTakeFirst();
  if (!heir) {
    await database.deleteFrom('leagues').where('id', '=', leagueId).execute();
    return;
  }
  await database
    .updateTable('leagues')
    .set({ founder_id: heir.player_id })
    .where('id', '=', leagueId)
    .where('founder_id', '=', playerId)
    .execute();
}

export async function leaveAll(database: Database, playerId: string): Promise<void> {
  const query = database.selectFrom('members').select('league_id').where('player_id', '=', playerId);
  for (const { league_id } of await query.orderBy('league_id').execute()) await leave(database, league_id, playerId);
}
