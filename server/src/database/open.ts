import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Kysely, Migrator, sql, type Expression } from 'kysely';
import { messageOf } from '../../../src/core/InputError.js';
import type { Log } from '../log.js';
import { migrationsFor } from './migrations/index.js';
import { postgresDialect } from './postgres.js';
import { sqliteDialect } from './sqlite.js';
import { SqliteFile } from './SqliteFile.js';
import type { Database, Tables } from './tables.js';

const DEFAULT_WAIT_MS = 5000;
/** A migration may index millions of rows, or wait for another process that is doing so. */
const MIGRATION_WAIT_MS = 600_000;

export interface OpenDatabase extends Database {
  /** Call it after deleting what a player wrote, so that no copy stays in SQLite's write-ahead log. */
  purgeLog(): Promise<void>;
  /** Ends a select whose rows must not change until the commit. SQLite has one writer, and needs nothing. */
  shareLock: Expression<unknown>;
}

export const databaseUrlFromEnvironment = (): string => process.env.DATABASE_URL?.trim() || 'file:leaderboard.db';

/** The path of a SQLite database, or nothing for PostgreSQL. */
export function sqlitePathOf(url: string): string | undefined {
  if (/^postgres(ql)?:\/\//.test(url)) return undefined;
  if (!url.startsWith('file:')) throw new Error('use file:… for SQLite, or postgres://…');
  const path = url.startsWith('file://') ? fileURLToPath(url) : url.slice('file:'.length);
  if (!path) throw new Error('it names no file');
  return path;
}

function connect(url: string, waitMs: number, log: Log): OpenDatabase {
  const path = sqlitePathOf(url);
  if (path) mkdirSync(dirname(path), { recursive: true });
  const file = path ? new SqliteFile(path, waitMs) : undefined;
  const dialect = file ? sqliteDialect(file) : postgresDialect(url, waitMs, log);
  return Object.assign(new Kysely<Tables>({ dialect }), {
    purgeLog: async () => file?.purgeLog(),
    shareLock: file ? sql`` : sql`for share`,
  });
}

async function migrate(url: string, log: Log): Promise<void> {
  const database = connect(url, MIGRATION_WAIT_MS, log);
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: async () => migrationsFor(sqlitePathOf(url) ? 'sqlite' : 'postgres') },
    migrationTableName: 'leaderboard_migrations',
    migrationLockTableName: 'leaderboard_migrations_lock',
  }).migrateToLatest();
  await database.destroy();
  if (error) throw error;
}

/** Opens a database, and brings its schema up to date. No error repeats the URL, which may hold a password. */
export async function openDatabase(url: string, waitMs = DEFAULT_WAIT_MS, log: Log = console.error) {
  try {
    await migrate(url, log);
    return connect(url, waitMs, log);
  } catch (error) {
    throw new Error(`DATABASE_URL cannot be opened: ${messageOf(error)}`, { cause: error });
  }
}
