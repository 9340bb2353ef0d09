// Kysely on a `SqliteFile`. Every write has a transaction, so none is acknowledged unless its commit has returned.
import {
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { SqliteFile } from './SqliteFile.js';

/** One caller's use of the file. */
class Session implements DatabaseConnection {
  readonly #file: SqliteFile;
  #isInTransaction = false;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  async begin(): Promise<void> {
    await this.#file.begin();
    this.#isInTransaction = true;
  }

  async end(how: 'commit' | 'rollBack'): Promise<void> {
    if (!this.#isInTransaction) return;
    this.#isInTransaction = false;
    this.#file[how]();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#isInTransaction) return this.#file.run(query);
    if (SelectQueryNode.is(query.query)) return this.#file.whenFree(() => this.#file.run(query));
    await this.begin();
    try {
      const result = this.#file.run<Row>(query);
      await this.end('commit');
      return result;
    } finally {
      await this.end('rollBack');
    }
  }

  streamQuery(): never {
    throw new Error('The service streams no query.');
  }
}

export function sqliteDialect(file: SqliteFile): Dialect {
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Session(file),
    beginTransaction: (session: Session) => session.begin(),
    commitTransaction: (session: Session) => session.end('commit'),
    rollbackTransaction: (session: Session) => session.end('rollBack'),
    releaseConnection: async () => {},
    destroy: () => file.close(),
  };
  // SQLite can roll a migration back, though Kysely assumes that it cannot.
  const adapter = Object.create(new SqliteAdapter(), { supportsTransactionalDdl: { value: true } }) as SqliteAdapter;
  return {
    createDriver: () => driver,
    createAdapter: () => adapter,
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
