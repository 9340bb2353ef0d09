import { freshId } from '../../../shell/kernel/options/seeds.js';
import { onAbort } from '../../../shell/kernel/page/host.js';
import type { RecordKind } from '../../../shell/kernel/store/records.js';
import { Store } from '../../../shell/kernel/store/Store.js';
import { asFailure, request, type Call } from './api.js';

interface PlayerRecord {
  token?: string;
  /** The token of a player who has been deleted. Signing up with it gives no second try, and undoes no hiding. */
  formerToken?: string;
  /** The name that the player gave. */
  name?: string;
  /** The name that the service has, which is a stand-in until they give one. */
  sentName?: string;
  /** Names this browser in a request for a ticket, so that asking again after a lost answer is no second start. */
  device?: string;
}

const PLAYER: RecordKind<PlayerRecord> = {
  format: 1,
  isValid: ({ token = '', formerToken = '', name = '', sentName = '', device = '' }) =>
    [token, formerToken, name, sentName, device].every((text) => typeof text === 'string'),
  // A player of long standing is not replaced by one who signed up before storage was allowed on this visit.
  merge: (stored, inMemory) => (stored.token ? stored : { ...stored, ...inMemory }),
};

const accounts = new Map<string, Account>();

/**
 * The player at one service. Every board of that service on the page shares it, so a name is asked for once.
 * It fires `change` when the player, or anything that all their boards show, is different.
 */
export class Account extends EventTarget {
  readonly store: Store;
  readonly #src: string;
  /** For each game whose board is connected: whether it may store anything. */
  readonly #consents = new Set<() => boolean>();
  #signingUp?: Promise<string>;

  private constructor(src: string) {
    super();
    this.#src = src;
    let isStored = false;
    this.store = new Store(() => {
      if (this.#consents.size) isStored = [...this.#consents].some((allows) => allows());
      return isStored ? `arcade-elements:${src}:game-leaderboard:` : null;
    });
  }

  static at(src: string, allowsStorage: () => boolean, signal: AbortSignal): Account {
    const account = accounts.get(src) ?? new Account(src);
    accounts.set(src, account);
    account.#consents.add(allowsStorage);
    onAbort(signal, () => account.#consents.delete(allowsStorage));
    return account;
  }

  get name(): string | undefined {
    return this.#record.name;
  }

  get token(): string | undefined {
    return this.#record.token;
  }

  get formerToken(): string | undefined {
    return this.#record.formerToken;
  }

  get device(): string | undefined {
    return this.#record.device;
  }

  get #record(): PlayerRecord {
    return this.store.read(PLAYER, 'player') ?? {};
  }

  /** Nothing identifies the browser until its player has pressed Play. */
  nameDevice(): string {
    if (!this.device) this.store.write(PLAYER, 'player', { ...this.#record, device: freshId() });
    return this.device!;
  }

  /** A token of our own that the service no longer knows is put aside, so that the player can sign up again. */
  async call<Answer>(path: string, call: Call = {}): Promise<Answer> {
    try {
      return await request<Answer>(this.#src + path, call);
    } catch (error) {
      const isOurs = !!call.token && call.token === this.token;
      if (isOurs && asFailure(error).code === 'bad-token') this.#forget();
      throw error;
    }
  }

  /** The player's token, for which they sign up under `standIn` if they have given no name. */
  async signIn(standIn: string): Promise<string> {
    if (this.token) return this.token;
    this.#signingUp ??= this.#signUp(this.name ?? standIn).finally(() => (this.#signingUp = undefined));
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

  /** Deletes the player at the service, and then their name here. */
  async delete(token: string): Promise<void> {
    await this.call('/players/me', { method: 'DELETE', token });
    if (token === this.token) this.#forget();
  }

  /** A code that makes another device this player. */
  issueCode(): Promise<{ code: string; expiresInMs: number }> {
    return this.call('/players/me/codes', { method: 'POST', token: this.token });
  }

  async redeemCode(code: string): Promise<void> {
    const call = { method: 'POST', body: { code } };
    const { token, name } = await this.call<{ token: string; name: string }>('/players/redeem', call);
    this.#change({ token, name, sentName: name });
  }

  announce(): void {
    this.dispatchEvent(new Event('change'));
  }

  async #signUp(name: string): Promise<string> {
    const call = { method: 'POST', token: this.formerToken, body: { name } };
    const { token } = await this.call<{ token: string }>('/players', call);
    // Another tab may have signed up meanwhile.
    if (!this.token) this.#change({ token, sentName: name });
    return this.token!;
  }

  #forget(): void {
    this.#change({ token: undefined, formerToken: this.token, name: undefined, sentName: undefined });
  }

  #change(fields: PlayerRecord): void {
    this.store.write(PLAYER, 'player', { ...this.#record, ...fields });
    this.announce();
  }
}
