import { setTimeout as sleep } from 'node:timers/promises';
import { readDate } from '../../../src/core/calendar.js';
import { show } from '../../../src/core/InputError.js';
import type { Database } from '../database/tables.js';
import { withDatabase } from './existing.js';

const BATCH_ROWS = 500;
/** Longer than the server waits between its tries at the lock, so that it gets in. */
const REST_MS = 25;

/** In small commits, so that a running server's writes never wait for long. */
async function deleteFrom(database: Database, table: 'scores' | 'tickets', dayId: number): Promise<number> {
  let total = 0;
  for (;;) {
    const batch = database.selectFrom(table).select('id').where('day_id', '=', dayId).limit(BATCH_ROWS);
    const deleted = Number(
      (await database.deleteFrom(table).where('id', 'in', batch).executeTakeFirst()).numDeletedRows,
    );
    total += deleted;
    if (deleted < BATCH_ROWS) return total;
    await sleep(REST_MS);
  }
}

/** Deletes every board's days before a date, with their tickets, rows and replays. */
export async function prune(given: string): Promise<string> {
  const before = readDate(given);
  if (!before) throw new Error(`--before: ${show(given)} is not a date; use one such as 2027-01-31`);
  return withDatabase(async (database) => {
    const days = await database.selectFrom('days').select('id').where('date', '<', before).orderBy('date').execute();
    let scores = 0;
    for (const { id } of days) {
      await deleteFrom(database, 'tickets', id);
      scores += await deleteFrom(database, 'scores', id);
      await database.deleteFrom('days').where('id', '=', id).execute();
      await sleep(REST_MS);
    }
    await database.deleteFrom('weeks').where('monday', '<', before).execute();
    return `Deleted what came before ${before}. Days: ${days.length}, scores: ${scores}.`;
  });
}
