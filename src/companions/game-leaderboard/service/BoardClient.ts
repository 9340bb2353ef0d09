import { isAdvance } from '../../../core/entries.js';
import { hashText } from '../../../core/random.js';
import type { Replay } from '../../../core/types.js';
import type { Account } from './Account.js';
import { asFailure, type Call, type Day, type Row, type Spread, type Ticket, type Week } from './api.js';
import { Entries, isDue, type Entry } from './Entries.js';

/** A score that is refused for one of these may pass once the player has signed in or the page is mended. */
const NOT_THE_RUNS_FAULT = ['bad-token', 'unknown-board', 'not-found'];

const isFinal = (error: unknown) =>
  !asFailure(error).isTemporary && !NOT_THE_RUNS_FAULT.includes(asFailure(error).code);
const durationOf = ({ actions }: Replay) =>
  (actions as Parameters<typeof isAdvance>[0][]).filter(isAdvance).reduce((sum, ms) => sum + ms, 0);

/** Stands for the player whom a token names, and is the same for each token that a site signs for them. */
function holderOf(token: string | undefined): string | undefined {
  try {
    const claims = atob(token!.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    return hashText(`${JSON.parse(claims).sub}`).toString(36);
  } catch {
    return undefined;
  }
}

export interface TableQuery {
  limit: number;
  league?: string;
}

/** One board's routes, called as this player, and the outbox of what they have yet to be told. */
export class BoardClient {
  readonly account: Account;
  readonly entries: Entries;
  readonly #path: string;
  readonly #siteToken: () => string | undefined;

  constructor(account: Account, board: string, siteToken: () => string | undefined) {
    this.account = account;
    this.entries = new Entries(account.store, board);
    this.#path = `/boards/${encodeURIComponent(board)}`;
    this.#siteToken = siteToken;
  }

  get token(): string | undefined {
    return this.#siteToken() ?? this.account.token;
  }

  get hasSiteToken(): boolean {
    return !!this.#siteToken();
  }

  get holder(): string | undefined {
    return holderOf(this.token ?? this.account.formerToken);
  }

  /** What this page is able to send, the oldest first. */
  get outbox(): Entry[] {
    return this.entries.all.filter((entry) => isDue(entry) && this.#tokenFor(entry)).reverse();
  }

  /** Calls any route as the player, who is signed up first if need be. */
  async callSignedIn<Answer>(path: string, call: Call, standInName: string): Promise<Answer> {
    const send = async () => {
      const token = this.#siteToken() ?? (await this.account.signIn(standInName));
      return this.account.call<Answer>(path, { ...call, token });
    };
    return send().catch((error: unknown) => {
      // The account has put that token aside, so this time it signs up.
      if (asFailure(error).code === 'bad-token' && !this.#siteToken()) return send();
      throw error;
    });
  }

  async takeTicket(standInName: string): Promise<{ ticket: Ticket; entry: Entry }> {
    const call = { method: 'POST', body: { run: this.account.nameDevice() } };
    const ticket = await this.callSignedIn<Ticket>(`${this.#path}/tickets`, call, standInName);
    const { date, options } = ticket;
    const { holder } = this;
    const known = this.entries.on(date, holder) ?? { ticket: ticket.ticket, date, holder, finished: false };
    const token = this.#siteToken() ? undefined : this.token;
    return { ticket, entry: this.entries.change(known, { options, token }) };
  }

  /** Rejects at the first failure that may pass, and keeps what has not been answered for. */
  async sendAll(): Promise<void> {
    for (const entry of this.outbox) await (entry.unsent ? this.#sendScore(entry) : this.#sendForfeit(entry));
    await this.account.sendName();
  }

  /** A player may come back to another game than the one whose score could not be sent. */
  async sendForOtherBoards(today: string): Promise<void> {
    for (const board of Entries.boardsOwedBefore(this.account.store, today)) {
      await new BoardClient(this.account, board, this.#siteToken).sendAll().catch(() => {});
    }
  }

  async deletePlayer(): Promise<void> {
    const { holder } = this;
    await this.account.delete(this.token!);
    Entries.erase(this.account.store, holder);
    this.account.announce();
  }

  fetchDay(date: string, query: TableQuery): Promise<Day> {
    return this.#read(`${this.#path}/days/${date}`, { ...query, run: this.account.device });
  }

  fetchWeek(date: string, query: TableQuery, isAcrossBoards?: boolean): Promise<Week> {
    return this.#read(`${isAcrossBoards ? '' : this.#path}/weeks/${date}`, { ...query });
  }

  fetchSpread(date: string): Promise<Spread> {
    return this.#read(`${this.#path}/days/${date}/spread`);
  }

  fetchReplay(date: string, { id }: Row): Promise<Replay> {
    return this.#read(`${this.#path}/days/${date}/rows/${id}/replay`);
  }

  #read<Answer>(route: string, query: Record<string, string | number | undefined> = {}): Promise<Answer> {
    const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
    const path = `${route}?${new URLSearchParams(given)}`;
    return this.account.call<Answer>(path, { token: this.token }).catch((error: unknown) => {
      // Anybody may read the rows.
      if (asFailure(error).code === 'bad-token') return this.account.call<Answer>(path);
      throw error;
    });
  }

  #tokenFor({ token, holder = this.holder }: Entry): string | undefined {
    return holder === this.holder ? this.token : token;
  }

  #post<Answer>(route: string, entry: Entry, fields?: object): Promise<Answer> {
    const body = { ticket: entry.ticket, ...fields };
    return this.account.call(this.#path + route, { method: 'POST', token: this.#tokenFor(entry), body });
  }

  async #sendForfeit(entry: Entry): Promise<void> {
    await this.#post('/forfeits', entry).catch((error: unknown) => isFinal(error) || Promise.reject(error));
    this.entries.change(entry, { forfeit: 'told' });
  }

  async #sendScore(entry: Entry): Promise<void> {
    const replay = entry.unsent!;
    // The device's clock may have been set back during the run, or forward, and then the service's own is used.
    const elapsedMs = Math.max(entry.elapsedMs ?? 0, durationOf(replay));
    try {
      const { place } = await this.#post<Row>('/scores', entry, { replay, elapsedMs }).catch((error: unknown) => {
        if (asFailure(error).code === 'too-much-time') return this.#post<Row>('/scores', entry, { replay });
        throw error;
      });
      this.entries.change(entry, { unsent: undefined, finished: true, place });
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.entries.change(entry, { unsent: undefined, refusal: asFailure(error).code, forfeit: 'due' });
      await this.#sendForfeit(entry);
    }
  }
}
