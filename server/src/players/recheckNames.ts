import type { Database, Review } from '../database/tables.js';
import type { NameFilter } from './NameFilter.js';

const BATCH_ROWS = 2000;
const SETTING = 'name-filter';
/** What the owner has decided stands. */
const UNDECIDED: Review[] = ['clean', 'flagged'];

async function recheck(database: Database, table: 'players' | 'leagues', filter: NameFilter): Promise<void> {
  let after = '';
  for (;;) {
    const rows = await database
      .selectFrom(table)
      .select(['id', 'name', 'review'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(BATCH_ROWS)
      .execute();
    if (!rows.length) return;
    after = rows.at(-1)!.id;
    for (const { id, name, review } of rows) {
      const verdict = name && UNDECIDED.includes(review) ? filter.review(name) : review;
      if (verdict === review) continue;
      await database
        .updateTable(table)
        .set({ review: verdict })
        .where('id', '=', id)
        .where('name', '=', name)
        .execute();
    }
  }
}

/** Puts the stored names through a filter that is new to this database, as after a change to `names.blocked`. */
export async function recheckNames(database: Database, filter: NameFilter): Promise<void> {
  const known = await database.selectFrom('settings').select('value').where('name', '=', SETTING).executeTakeFirst();
  if (known?.value === filter.fingerprint) return;
  await recheck(database, 'players', filter);
  await recheck(database, 'leagues', filter);
  await database
    .insertInto('settings')
    .values({ name: SETTING, value: filter.fingerprint })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: filter.fingerprint }))
    .execute();
}
