// Kysely on a pool in which no query waits for ever, and no connection that has failed is used again.
import { hash } from 'node:crypto';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../../src/core/InputError.js';
import type { Log } from '../log.js';
import { Unavailable } from './Unavailable.js';

/** A new connection has to sign in, and prepare its statements again. */
const IDLE_CONNECTION_MS = 120_000;
const CONNECT_MS = 5000;
/** The classes of SQLSTATE that are no fault of the query: connection, deadlock, resources and intervention. */
const PASSING_FAULT = /^(08|40|53|57)/;

class Connections {
  readonly #pool: pg.Pool;
  readonly #waitMs: number;
  /** Raised whenever a connection fails, since whatever cut that one has usually cut the idle ones too. */
  #era = 0;
  readonly #eras = new WeakMap<pg.PoolClient, number>();

  constructor(connectionString: string, waitMs: number, log: Log) {
    const types = new pg.TypeOverrides();
    // No count, id or time here comes near 2^53.
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.#waitMs = waitMs;
    this.#pool = new pg.Pool({
      connectionString,
      types,
      connectionTimeoutMillis: CONNECT_MS,
      idleTimeoutMillis: IDLE_CONNECTION_MS,
      query_timeout: waitMs,
      allowExitOnIdle: true,
    });
    // Without a listener, a restart of the database would end this process.
    this.#pool.on('error', (error) => log(`An idle database connection was lost: ${error.message}`));
    // A connection that is lost while in use fails its query, which is where that is reported.
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#take().catch((error: unknown) => {
      throw new Unavailable(messageOf(error), { cause: error });
    });
    let failure: Unavailable | undefined;
    const query = async (text: string, values: unknown[]) => {
      if (failure) throw failure;
      try {
        // A query with a name is parsed once on each connection.
        return await client.query({ name: hash('sha1', text), text, values });
      } catch (error) {
        if (error instanceof pg.DatabaseError && !PASSING_FAULT.test(error.code ?? '')) throw error;
        this.#era++;
        failure = new Unavailable(messageOf(error), { cause: error });
        throw failure;
      }
    };
    const release = () => (failure ? discard(client) : client.release());
    // Kysely's type also has cursors, which the service never uses.
    return { query, release } as unknown as PostgresPoolClient;
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  async #take(): Promise<pg.PoolClient> {
    const client = await this.#pool.connect();
    if (!this.#eras.has(client)) return this.#setUp(client);
    if (this.#eras.get(client) === this.#era) return client;
    discard(client);
    return this.#take();
  }

  /** The database gives up when we do, so that a connection that we have lost keeps no lock. */
  async #setUp(client: pg.PoolClient): Promise<pg.PoolClient> {
    this.#eras.set(client, this.#era);
    try {
      const waitMs = this.#waitMs;
      await client.query(`set statement_timeout = ${waitMs}; set idle_in_transaction_session_timeout = ${waitMs}`);
      return client;
    } catch (error) {
      discard(client);
      throw error;
    }
  }
}

/** Without the goodbye, which a silent peer would never answer. */
function discard(client: pg.PoolClient): void {
  client.release(true);
  (client as pg.PoolClient & pg.Client).connection.stream.destroy();
}

export const postgresDialect = (url: string, waitMs: number, log: Log): Dialect =>
  new PostgresDialect({ pool: new Connections(url, waitMs, log) });
