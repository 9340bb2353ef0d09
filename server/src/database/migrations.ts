// A released migration is never edited: a change to the schema is a new entry.
import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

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
    .createTable('scores')
    .addColumn('id', serial)
    .addColumn('day_id', 'bigint', (column) => column.notNull().references('days.id').onDelete('cascade'))
    .addColumn('player_id', bytewiseText, (column) => column.notNull().references('players.id').onDelete('cascade'))
    .addColumn('hidden', 'integer', required)
    .addColumn('sort_key', bytewiseText, required)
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

export const migrationsFor = (engine: Engine): Record<string, Migration> => ({
  '001-tables': { up: (database) => createTables(database, engine) },
});
