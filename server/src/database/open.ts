import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { messageOf } from '../../../src/core/InputError.js';
import { migrationsFor, type Engine } from './migrations.js';
import { withCachedStatements, withNamedStatements } from './statements.js';
import type { Database, Tables } from './tables.js';

const WAIT_MS = 5000;
/** A new connection has to sign in, and prepare its statements again. */
const IDLE_CONNECTION_MS = 120_000;

function sqlite(url: string): Dialect {
  const path = url.startsWith('file://') ? fileURLToPath(url) : url.slice('file:'.length);
  if (!path) throw new Error('it names no file');
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  // With `synchronous = full`, a write is on the disk before it is acknowledged.
  database.exec(`
    pragma busy_timeout = ${WAIT_MS};
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma secure_delete = on;
  `);
  // SQLite can roll a migration back, though Kysely assumes that it cannot.
  const adapter = Object.create(new SqliteAdapter(), { supportsTransactionalDdl: { value: true } }) as SqliteAdapter;
  return Object.assign(new SqliteDialect({ database: withCachedStatements(database) }), {
    createAdapter: () => adapter,
  });
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  // No count, id or time here comes near 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: WAIT_MS,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
  });
  // Without a listener, a restart of the database would end this process.
  pool.on('error', (error) => console.error(`An idle database connection was lost: ${error.message}`));
  // A connection that is lost while in use fails its query, which is where that is reported.
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool: withNamedStatements(pool) });
}

function engineOf(url: string): Engine {
  if (url.startsWith('file:')) return 'sqlite';
  if (/^postgres(ql)?:\/\//.test(url)) return 'postgres';
  throw new Error('use file:… for SQLite, or postgres://…');
}

/** Opens a database, and brings its schema up to date. No error repeats the URL, which may hold a password. */
export async function openDatabase(url: string): Promise<Database> {
  let database: Database | undefined;
  try {
    const engine = engineOf(url);
    database = new Kysely<Tables>({ dialect: engine === 'sqlite' ? sqlite(url) : postgres(url) });
    const { error } = await new Migrator({
      db: database,
      provider: { getMigrations: async () => migrationsFor(engine) },
      migrationTableName: 'leaderboard_migrations',
      migrationLockTableName: 'leaderboard_migrations_lock',
    }).migrateToLatest();
    if (error) throw error;
    return database;
  } catch (error) {
    await database?.destroy();
    throw new Error(`DATABASE_URL cannot be opened: ${messageOf(error)}`, { cause: error });
  }
}
