import { isObject } from '../../core/json.js';
import type { Replay } from '../../core/types.js';
import type { RecordKind } from '../../shell/kernel/store/records.js';
import type { Account } from './Account.js';
import { asFailure, Failure, type Day, type Row, type Terms, type Ticket } from './api.js';
import { Entries, type Entry } from './Entries.js';

export interface BoardContext {
  account: Account;
  board: string;
  /** The token that the site gave, if it has accounts. */
  siteToken(): string | undefined;
  /** How many rows to fetch. */
  limit(): number;
  /** Whether anybody can see the board, so that it is worth keeping fresh. */
  isShown(): boolean;
  onChange(): void;
}

const TERMS: RecordKind<Terms> = {
  format: 1,
  isValid: ({ game, zone, options }) => typeof game === 'string' && typeof zone === 'string' && isObject(options),
};

/** A player who has pressed Play waits no longer than this for a ticket. */
const TICKET_WAIT_MS = 4000;
const REFRESH_MS = 60_000;
const FIRST_RETRY_MS = 2000;
/** A score that is refused for one of these may pass once the player has signed in or the page is mended. */
const NOT_THE_RUNS_FAULT = ['bad-token', 'unknown-board', 'not-found'];

/** Keeps one board in step with the service: sends what is waiting, fetches the rows, and tries again after a failure. */
export class BoardClient {
  readonly entries: Entries;
  readonly #context: BoardContext;
  readonly #path: string;
  #day?: Day;
  /** After a run that ended past midnight, the board stays on that run's day. */
  #date = 'today';
  #failure?: Failure;
  #refusal?: Failure;
  #syncing = false;
  #syncAgain = false;
  #closed = false;
  #retryMs = FIRST_RETRY_MS;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(context: BoardContext) {
    this.#context = context;
    this.#path = `/boards/${encodeURIComponent(context.board)}`;
    this.entries = new Entries(context.account.store, context.board);
  }

  get day(): Day | undefined {
    return this.#day;
  }

  /** As last fetched, perhaps on an earlier visit: a stored run must suit the game's inputs before any answer comes. */
  get terms(): Terms | undefined {
    return this.#context.account.store.read(TERMS, `terms:${this.#context.board}`);
  }

  /** Why the last exchange with the service failed, if it did. */
  get failure(): Failure | undefined {
    return this.#failure;
  }

  /** Why the last run got no ticket, or its score no place. */
  get refusal(): Failure | undefined {
    return this.#refusal;
  }

  get token(): string | undefined {
    return this.#context.siteToken() ?? this.#context.account.token;
  }

  /** Starts the server's clock. It resolves to nothing if the run must go unranked. */
  async takeTicket(standInName: string): Promise<Ticket | undefined> {
    const signal = AbortSignal.timeout(TICKET_WAIT_MS);
    this.#refusal = undefined;
    this.#date = 'today';
    try {
      const ticket = await this.#askForTicket(standInName, signal).catch((error: unknown) => {
        // The account has forgotten that token, so this time it signs up.
        if (asFailure(error).code === 'bad-token') return this.#askForTicket(standInName, signal);
        throw error;
      });
      this.entries.open(ticket);
      if (ticket.date !== this.#day?.date) await this.#fetchDay(signal).catch(() => {});
      return ticket;
    } catch (error) {
      this.#refusal = asFailure(error);
      return undefined;
    } finally {
      this.#context.onChange();
    }
  }

  /** Keeps a finished run until the service has answered for it. */
  post(entry: Entry, replay: Replay): void {
    this.#refusal = undefined;
    this.entries.save({ ...entry, unsent: replay });
    void this.sync();
  }

  fetchReplay({ id }: Row): Promise<Replay> {
    return this.#context.account.call(`${this.#path}/days/${this.#day!.date}/rows/${id}/replay`, { token: this.token });
  }

  /** One exchange at a time. A call during one brings another after it. */
  async sync(): Promise<void> {
    this.#syncAgain = this.#syncing;
    if (this.#syncing || this.#closed) return;
    this.#syncing = true;
    clearTimeout(this.#timer);
    this.#context.onChange();
    const sending = await this.#attempt(() => this.#sendAll());
    const fetching = await this.#attempt(() => this.#fetchDay());
    this.#failure = sending ?? fetching;
    this.#syncing = false;
    if (this.#closed) return;
    this.#scheduleNext();
    this.#context.onChange();
    if (this.#syncAgain) await this.sync();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #attempt(work: () => Promise<void>): Promise<Failure | undefined> {
    return work().then(() => undefined, asFailure);
  }

  #scheduleNext(): void {
    const failure = this.#failure;
    const waitMs = failure ? Math.max(this.#retryMs, failure.retryAfterMs) : REFRESH_MS;
    this.#retryMs = failure ? Math.min(this.#retryMs * 2, REFRESH_MS) : FIRST_RETRY_MS;
    const isWorthIt = () => this.#context.isShown() || this.entries.all.some(({ unsent }) => unsent);
    this.#timer = setTimeout(() => (isWorthIt() ? this.sync() : this.#scheduleNext()), waitMs);
  }

  async #askForTicket(standInName: string, signal: AbortSignal): Promise<Ticket> {
    const { account, siteToken } = this.#context;
    if (!siteToken() && this.#day?.signUp === false && !account.token) throw new Failure('sign-up-off', '', false);
    const token = siteToken() ?? (await account.signIn(standInName, signal));
    return account.call(`${this.#path}/tickets`, { method: 'POST', token, signal });
  }

  async #sendAll(): Promise<void> {
    for (const entry of this.entries.all) if (entry.unsent) await this.#send(entry);
    await this.#context.account.sendName();
  }

  async #send({ unsent, ...entry }: Entry): Promise<void> {
    const body = { ticket: entry.ticket, replay: unsent };
    try {
      await this.#context.account.call(`${this.#path}/scores`, { method: 'POST', token: this.token, body });
      this.entries.save({ ...entry, finished: true });
      this.#date = entry.date;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.isTemporary || NOT_THE_RUNS_FAULT.includes(failure.code)) throw failure;
      this.entries.save({ ...entry, finished: failure.code === 'already-ranked' });
      this.#refusal = failure;
    }
  }

  async #fetchDay(signal?: AbortSignal): Promise<void> {
    const { account, board, limit } = this.#context;
    const path = `${this.#path}/days/${this.#date}?limit=${limit()}`;
    const day = await account.call<Day>(path, { token: this.token, signal }).catch((error: unknown) => {
      // Anybody may read the rows.
      if (asFailure(error).code === 'bad-token') return account.call<Day>(path, { signal });
      throw error;
    });
    if (!Array.isArray(day.rows)) throw new Failure('not-found', '', false);
    this.#day = day;
    const { game, zone, timeBreaksTies, signUp, options } = day;
    if (options) account.store.write(TERMS, `terms:${board}`, { game, zone, timeBreaksTies, signUp, options });
    if (day.over) this.#date = 'today';
  }
}
