// Schema 1.
import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import type { Engine } from '../tables.js';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

async function createTables({ schema }: Kysely<unknown>, engine: Engine): Promise<void> {
  const serial = engine === 'sqlite' ? sql`integer primary key autoincrement` : sql`bigserial primary key`;
  const bytewiseText = engine === 'sqlite' ? sql`text` : sql`text collate "C"`;

  await schema
    .createTable('settings')
    .addColumn('name', 'text', primary)
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('players')
    .addColumn('id', bytewiseText, primary)
    .addColumn('name', 'text', required)
    .addColumn('hidden', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('days')
    .addColumn('id', serial)
    .addColumn('board', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('options', 'text', required)
    .addUniqueConstraint('days_by_board', ['board', 'date'])
    .execute();
  await schema
    .createTable('tickets')
    .addColumn('id', bytewiseText, primary)
    .addColumn('day_id', 'bigint', (column) => column.notNull().references('days.id').onDelete('cascade'))
    .addColumn('player_id', bytewiseText, (column) => column.references('players.id').onDelete('set null'))
    .addColumn('issued_at', 'bigint', required)
    .addUniqueConstraint('tickets_by_player', ['player_id', 'day_id'])
    .execute();
  await schema
    .createTable('bands')
    .addColumn('day_id', 'bigint', (column) => column.notNull().references('days.id').onDelete('cascade'))
    .addColumn('band', bytewiseText, required)
    .addColumn('size', 'integer', required)
    .addPrimaryKeyConstraint('bands_in_order', ['day_id', 'band'])
    .modifyEnd(engine === 'sqlite' ? sql`without rowid` : sql``)
    .execute();
  await schema
    .createTable('scores')
    .addColumn('id', serial)
    .addColumn('day_id', 'bigint', (column) => column.notNull().references('days.id').onDelete('cascade'))
    .addColumn('player_id', bytewiseText, (column) => column.notNull().references('players.id').onDelete('cascade'))
    .addColumn('hidden', 'integer', required)
    .addColumn('sort_key', bytewiseText, required)
    .addColumn('band', bytewiseText, required)
    .addColumn('outcome', 'text', required)
    .addColumn('score', 'bigint', required)
    .addColumn('time_ms', 'bigint', required)
    .addColumn('stats', 'text', required)
    .addColumn('log_hash', 'text', required)
    .addColumn('inputs_hash', bytewiseText, required)
    .addColumn('inputs_number', 'integer')
    .addColumn('pauses', 'text', required)
    .addColumn('replay', 'text', required)
    .addUniqueConstraint('scores_by_player', ['player_id', 'day_id'])
    .addUniqueConstraint('scores_by_inputs', ['inputs_hash', 'day_id', 'inputs_number'])
    .execute();
  await schema.createIndex('scores_in_order').on('scores').columns(['day_id', 'hidden', 'sort_key', 'id']).execute();
}

const COUNT_NEW_ROW = `
  insert into bands (day_id, band, size) select new.day_id, new.band, 1 where new.hidden = 0
  on conflict (day_id, band) do update set size = bands.size + 1;`;
const UNCOUNT_OLD_ROW = `
  update bands set size = size - 1 where day_id = old.day_id and band = old.band and old.hidden = 0;`;

/** Triggers keep `bands` right in the same commit, whoever changes `scores`: a cascade, or an owner's own SQL. */
async function createBandTriggers(database: Kysely<unknown>, engine: Engine): Promise<void> {
  const bodies = { insert: COUNT_NEW_ROW, update: UNCOUNT_OLD_ROW + COUNT_NEW_ROW, delete: UNCOUNT_OLD_ROW };
  const run = (statement: string) => sql.raw(statement).execute(database);
  for (const [event, body] of Object.entries(bodies)) {
    const name = `bands_after_${event}`;
    const trigger = `create trigger ${name} after ${event} on scores for each row`;
    if (engine === 'sqlite') {
      await run(`${trigger} begin ${body} end`);
    } else {
      await run(`create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`);
      await run(`${trigger} execute function ${name}()`);
    }
  }
}

export async function createFirstSchema(database: Kysely<unknown>, engine: Engine): Promise<void> {
  await createTables(database, engine);
  await createBandTriggers(database, engine);
}
