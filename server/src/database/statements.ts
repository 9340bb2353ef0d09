// Kysely prepares each query anew, which costs more than running most of them. The service has only a few dozen.
import { hash } from 'node:crypto';
import type { PostgresPool, PostgresPoolClient, SqliteDatabase, SqliteStatement } from 'kysely';
import type pg from 'pg';

export function withCachedStatements(database: SqliteDatabase): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const prepareAnew = database.prepare.bind(database);
  function prepare(text: string): SqliteStatement {
    if (!statements.has(text)) statements.set(text, prepareAnew(text));
    return statements.get(text)!;
  }
  return Object.assign(database, { prepare });
}

/** A query with a name is parsed once on each connection. */
export function withNamedStatements(pool: pg.Pool): PostgresPool {
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]) => client.query({ name: hash('sha1', text), text, values });
    // Kysely's type also has cursors, which the service never uses.
    return { query, release: client.release } as unknown as PostgresPoolClient;
  }
  return { connect, end: () => pool.end() };
}
