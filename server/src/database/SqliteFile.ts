import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, QueryResult } from 'kysely';
import Sqlite from 'libsql';
import { Unavailable } from './Unavailable.js';

const RETRY_MS = 10;
const PURGE_RETRY_MS = 1000;
/** The usual 2 MB does not hold one league's week. */
const CACHE_KB = 32_000;

const isBusy = (error: unknown) => error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/**
 * One SQLite file. libsql blocks the thread while it waits for a lock, so it is never asked to: the waiting is done
 * here, and other requests are answered meanwhile.
 */
export class SqliteFile {
  readonly #path: string;
  readonly #waitMs: number;
  /** Preparing costs more than running most statements, and the service has only a few dozen. */
  readonly #statements = new Map<string, Sqlite.Statement<unknown[]>>();
  #connection?: Sqlite.Database;
  /** Settles when the open transaction ends. Nothing else may use the connection until then. */
  #transaction?: { ended: Promise<void>; end(): void };
  #purgeTimer?: NodeJS.Timeout;
  #isClosed = false;

  constructor(path: string, waitMs: number) {
    this.#path = path;
    this.#waitMs = waitMs;
  }

  /**
   * Takes the write lock before any statement needs it. libsql leaves a statement that met a lock unfinished, and
   * SQLite would then hold back every later commit.
   */
  begin(): Promise<void> {
    return this.whenFree(() => {
      this.#connect().exec('begin immediate');
      let end!: () => void;
      const ended = new Promise<void>((resolve) => (end = resolve));
      this.#transaction = { ended, end };
    });
  }

  /** Throws unless the transaction is on the disk. Either way it is over. */
  commit(): void {
    try {
      this.#connect().exec('commit');
    } finally {
      this.rollBack();
    }
  }

  rollBack(): void {
    this.#transaction?.end();
    this.#transaction = undefined;
    if (this.#connection?.inTransaction) this.#connection.exec('rollback');
  }

  run<Row>({ sql, parameters }: Pick<CompiledQuery, 'sql' | 'parameters'>): QueryResult<Row> {
    const statement = this.#statements.get(sql) ?? this.#connect().prepare<unknown[]>(sql);
    this.#statements.set(sql, statement);
    try {
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      // A read can meet a lock while another process recovers the log, and only a new connection is rid of it.
      if (isBusy(error)) this.#disconnect();
      throw error;
    }
  }

  /** Does `work` outside any transaction, and again for as long as another process has the file locked. */
  async whenFree<Result>(work: () => Result): Promise<Result> {
    const deadline = performance.now() + this.#waitMs;
    for (;;) {
      while (this.#transaction) await this.#transaction.ended;
      try {
        return work();
      } catch (error) {
        if (!isBusy(error)) throw error;
        if (performance.now() > deadline) throw new Unavailable('another program has the database locked');
      }
      await sleep(RETRY_MS);
    }
  }

  /** Empties the write-ahead log, which holds what was deleted. If a reader is in the way, it is done once they leave. */
  async purgeLog(): Promise<void> {
    const checkpoint = () => this.run<{ busy: number }>({ sql: 'pragma wal_checkpoint(truncate)', parameters: [] });
    const isDone = await this.whenFree(checkpoint).then(
      ({ rows }) => !rows[0].busy,
      () => false,
    );
    clearTimeout(this.#purgeTimer);
    if (!isDone && !this.#isClosed) this.#purgeTimer = setTimeout(() => this.purgeLog(), PURGE_RETRY_MS).unref();
  }

  /** Writes the whole database, as of one moment, to a new or empty file. */
  async copyTo(path: string): Promise<void> {
    await this.whenFree(() => this.#connect().exec(`vacuum into '${path.replaceAll("'", "''")}'`));
  }

  /** Leaves the file whole without its log, unless another process is using it. */
  async close(): Promise<void> {
    if (this.#connection) await this.purgeLog();
    clearTimeout(this.#purgeTimer);
    this.#isClosed = true;
    this.#disconnect();
  }

  #connect(): Sqlite.Database {
    if (this.#isClosed) throw new Unavailable('the database is closed');
    if (this.#connection) return this.#connection;
    const connection = new Sqlite(this.#path, { timeout: 0 });
    try {
      // With `synchronous = full`, a commit is on the disk before it returns.
      connection.exec(`
        pragma journal_mode = wal;
        pragma synchronous = full;
        pragma foreign_keys = on;
        pragma secure_delete = on;
        pragma cache_size = -${CACHE_KB};
      `);
    } catch (error) {
      connection.close();
      throw error;
    }
    this.#connection = connection;
    return connection;
  }

  #disconnect(): void {
    this.rollBack();
    this.#statements.clear();
    this.#connection?.close();
    this.#connection = undefined;
  }
}
