import type { RecordKind } from '../../shell/kernel/store/records.js';
import { Store } from '../../shell/kernel/store/Store.js';
import { asFailure, request, type Call } from './api.js';
import { Entries } from './Entries.js';

interface PlayerRecord {
  token?: string;
  /** The name that the player gave. */
  name?: string;
  /** The name that the service has, which is a stand-in until they give one. */
  sentName?: string;
}

const PLAYER: RecordKind<PlayerRecord> = {
  format: 1,
  isValid: ({ token = '', name = '', sentName = '' }) =>
    [token, name, sentName].every((text) => typeof text === 'string'),
};

const accounts = new Map<string, Account>();

/** The player at one service. Every board of that service on the page shares it, so a name is asked for once. */
export class Account extends EventTarget {
  readonly store: Store;
  readonly #src: string;
  #signingUp?: Promise<string>;

  private constructor(src: string, isStored: boolean) {
    super();
    this.#src = src;
    const onFault = (detail: string) => this.dispatchEvent(new CustomEvent('fault', { detail }));
    this.store = new Store(() => (isStored ? `arcade-elements:${src}:game-leaderboard:` : null));
    this.store.on('fault', onFault);
  }

  static at(src: string, isStored: boolean): Account {
    const key = `${isStored} ${src}`;
    if (!accounts.has(key)) accounts.set(key, new Account(src, isStored));
    return accounts.get(key)!;
  }

  get name(): string | undefined {
    return this.#record.name;
  }

  get token(): string | undefined {
    return this.#record.token;
  }

  get #record(): PlayerRecord {
    return this.store.read(PLAYER, 'player') ?? {};
  }

  /** A token of our own that the service no longer knows is forgotten, so that the player can sign up again. */
  async call<Answer>(path: string, call: Call = {}): Promise<Answer> {
    try {
      return await request<Answer>(this.#src + path, call);
    } catch (error) {
      const isOurs = !!call.token && call.token === this.token;
      if (isOurs && asFailure(error).code === 'bad-token') this.#change({ token: undefined });
      throw error;
    }
  }

  /** The player's token, for which they sign up under `standIn` if they have given no name. */
  async signIn(standIn: string, signal: AbortSignal): Promise<string> {
    if (this.token) return this.token;
    this.#signingUp ??= this.#signUp(this.name ?? standIn, signal).finally(() => (this.#signingUp = undefined));
    return this.#signingUp;
  }

  rename(name: string): void {
    this.#change({ name });
  }

  /** Tells the service of a name that it does not have yet. One that it refuses is asked for again. */
  async sendName(): Promise<void> {
    const { token, name, sentName } = this.#record;
    if (!token || !name || name === sentName) return;
    try {
      await this.call('/players/me', { method: 'PATCH', token, body: { name } });
      this.#change({ sentName: name });
    } catch (error) {
      if (asFailure(error).code !== 'bad-name') throw error;
      this.#change({ name: undefined });
    }
  }

  /** Deletes the player at the service, and then all that is kept of them here. */
  async delete(token: string): Promise<void> {
    await this.call('/players/me', { method: 'DELETE', token });
    Entries.removeAll(this.store);
    this.store.remove('player');
    this.dispatchEvent(new Event('change'));
  }

  async #signUp(name: string, signal: AbortSignal): Promise<string> {
    const { token } = await this.call<{ token: string }>('/players', { method: 'POST', body: { name }, signal });
    // Another tab may have signed up meanwhile.
    if (!this.token) this.#change({ token, sentName: name });
    return this.token!;
  }

  #change(fields: PlayerRecord): void {
    this.store.write(PLAYER, 'player', { ...this.#record, ...fields });
    this.dispatchEvent(new Event('change'));
  }
}
