import { canonical } from '../../../core/json.js';
import { Emitter } from '../../../shell/kernel/Emitter.js';
import { TERMS, TERMS_PREFIX } from '../../boardRecords.js';
import { asFailure, Failure, type Day, type Spread, type Terms, type TryState, type Week } from './api.js';
import type { BoardClient } from './BoardClient.js';
import { stateOf } from './Entries.js';
import type { Leagues } from './Leagues.js';

const REFRESH_MS = 60_000;
const FIRST_RETRY_MS = 2000;

/** The table that is wanted. Without a date, it is today's. */
export interface View {
  period: 'day' | 'week';
  /** A week of every board together. */
  isAcrossBoards?: boolean;
  date?: string;
  limit: number;
}

/** What is known of one board, kept in step with the service: it sends what is due, fetches, and tries again. */
export class Board extends Emitter<{ change: []; synced: [] }> {
  readonly client: BoardClient;
  readonly leagues: Leagues;
  readonly #termsName: string;
  readonly #rulesVersion: number;
  readonly #isShown: () => boolean;
  #view: View = { period: 'day', limit: 1 };
  /** The view and the site's token that were last asked with. */
  #asked?: string;
  #today?: { day: Day; holder?: string };
  #table?: { rows: Day | Week; subject: string };
  #spread?: Spread & { date: string };
  #failure?: Failure;
  #syncing = false;
  #syncAgain = false;
  #closed = false;
  #retryMs = FIRST_RETRY_MS;
  #timer?: ReturnType<typeof setTimeout>;

  /** `isShown` tells whether anybody can see the board, so that it is worth keeping fresh. */
  constructor(name: string, client: BoardClient, leagues: Leagues, rulesVersion: number, isShown: () => boolean) {
    super();
    this.client = client;
    this.leagues = leagues;
    this.#termsName = TERMS_PREFIX + name;
    this.#rulesVersion = rulesVersion;
    this.#isShown = isShown;
  }

  /** Everybody's rows, whichever table is shown. */
  get today(): Day | undefined {
    return this.#today?.day;
  }

  /** The player's own among them, if today is that date. */
  ownRowOn(date: unknown): Day['rows'][number] | undefined {
    const { today } = this;
    return today?.date === date ? today?.around?.find(({ you }) => you) : undefined;
  }

  get table(): Day | Week | undefined {
    return this.#table?.rows;
  }

  /** Today's, once the player has a row. */
  get spread(): (Spread & { date: string }) | undefined {
    return this.#spread;
  }

  /** As last fetched, perhaps on an earlier visit: a stored run must suit the game's inputs before any answer comes. */
  get terms(): Terms | undefined {
    return this.client.account.store.read(TERMS, this.#termsName);
  }

  /** Why the last exchange with the service failed, if it did. */
  get failure(): Failure | undefined {
    return this.#failure;
  }

  /** What this browser knows of the player's try, unless the service knows of more from another. */
  stateOn(date: string): TryState {
    const { entries, holder } = this.client;
    const entry = entries.on(date, holder);
    const here = entry ? stateOf(entry) : 'open';
    const told = this.#today?.day.date === date && this.#today.holder === holder ? this.#today.day.state : undefined;
    const isSettled = here === 'finished' || here === 'deleted';
    return isSettled || !told || told === 'open' || (told === 'started' && here !== 'open') ? here : told;
  }

  get view(): View {
    return this.#view;
  }

  /** Fetches a table, unless it is the one that this player has asked for already. */
  show(view: View): void {
    const asked = canonical([view, this.client.hasSiteToken && this.client.token]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#view = view;
    void this.sync();
  }

  /** One exchange at a time. A call during one brings another after it. */
  async sync(): Promise<void> {
    this.#syncAgain = this.#syncing;
    if (this.#closed) return;
    this.emit('change');
    if (this.#syncing) return;
    this.#syncing = true;
    clearTimeout(this.#timer);
    const sending = await this.client.sendAll().then(() => undefined, asFailure);
    const fetching = await this.#fetchAll().then(() => undefined, asFailure);
    this.#failure = sending ?? fetching;
    // Rows that are old may stay, but not under the name of another table.
    if (fetching && this.#table?.subject !== this.#subject) this.#table = undefined;
    this.#syncing = false;
    if (this.#closed) return;
    this.#scheduleNext();
    if (!this.#failure) this.emit('synced');
    this.emit('change');
    if (this.#syncAgain) await this.sync();
    else if (!this.#failure) await this.client.sendForOtherBoards(this.today!.date);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  /** Which table is wanted, however much of it. */
  get #subject(): string {
    return canonical([{ ...this.#view, limit: 0 }, this.leagues.chosen?.id]);
  }

  #scheduleNext(): void {
    const failure = this.#failure;
    const waitMs = failure ? Math.max(this.#retryMs, failure.retryAfterMs) : REFRESH_MS;
    this.#retryMs = failure ? Math.min(this.#retryMs * 2, REFRESH_MS) : FIRST_RETRY_MS;
    // A game's start button says whether the service can be reached, whether or not the board is in sight.
    const isWorthIt = () => this.#isShown() || this.client.outbox.length || this.#failure;
    this.#timer = setTimeout(() => (isWorthIt() ? this.sync() : this.#scheduleNext()), waitMs);
  }

  async #fetchAll(): Promise<void> {
    const { client, leagues } = this;
    const { holder } = client;
    const { limit } = this.#view;
    const day = await client.fetchDay('today', { limit });
    if (!Array.isArray(day.rows)) throw new Failure('not-found', '', false);
    this.#today = { day, holder };
    const { game, zone, timeBreaksTies, signUp, options, open } = day;
    const terms = { game, zone, timeBreaksTies, signUp, options, open };
    client.account.store.write(TERMS, this.#termsName, terms);

    await leagues.refreshChosen();
    this.#table = { subject: this.#subject, rows: await this.#fetchTable(day) };
    // The service would refuse the run, and the day's try would be gone.
    const { oldest = Infinity, newest = 0 } = day.rules ?? {};
    const isRanked = oldest <= this.#rulesVersion && this.#rulesVersion <= newest;
    if (!isRanked && (day.state ?? 'open') === 'open') throw new Failure('other-release', '', false);
    this.#spread = day.state === 'finished' ? { ...(await client.fetchSpread(day.date)), date: day.date } : undefined;
  }

  async #fetchTable(today: Day): Promise<Day | Week> {
    const { period, isAcrossBoards, date, limit } = this.#view;
    const query = { limit, league: this.leagues.chosen?.id };
    if (period === 'week') return this.client.fetchWeek(date ?? today.date, query, isAcrossBoards);
    return date || query.league ? this.client.fetchDay(date ?? today.date, query) : today;
  }
}
