import type { RecordKind } from '../../../shell/kernel/store/records.js';
import type { Call, Invitation, League } from './api.js';
import type { BoardClient } from './BoardClient.js';

/** The league whose tables the player has chosen, on all the boards of a service. */
const CHOICE: RecordKind<{ id?: string }> = { format: 1, isValid: ({ id = '' }) => typeof id === 'string' };

/** The player's private leagues. Each change is announced, so that every board on the page follows it. */
export class Leagues {
  readonly #client: BoardClient;
  readonly #standInName: () => string;
  #all: League[] = [];

  constructor(client: BoardClient, standInName: () => string) {
    this.#client = client;
    this.#standInName = standInName;
  }

  /** As last fetched. */
  get all(): League[] {
    return this.#all;
  }

  get chosen(): League | undefined {
    return this.#all.find(({ id }) => id === this.#chosenId);
  }

  get #chosenId(): string | undefined {
    return this.#client.account.store.read(CHOICE, 'league')?.id;
  }

  choose(id: string | undefined): void {
    this.#client.account.store.write(CHOICE, 'league', { id });
    this.announce();
  }

  announce(): void {
    this.#client.account.announce();
  }

  /** Most players are in none, so the list is fetched only when it is looked at or one is chosen. */
  async refreshChosen(): Promise<void> {
    if (this.#chosenId) await this.refresh();
  }

  async refresh(): Promise<void> {
    const { account, token } = this.#client;
    this.#all = token ? (await account.call<{ leagues: League[] }>('/leagues', { token })).leagues : [];
  }

  read(id: string): Promise<League> {
    return this.#call(`/${id}`);
  }

  preview(invite: string): Promise<Invitation> {
    const { account, token } = this.#client;
    return account.call('/leagues/preview', { method: 'POST', token, body: { invite } });
  }

  create(name: string): Promise<League> {
    return this.#enter('', { name });
  }

  join(invite: string): Promise<League> {
    return this.#enter('/join', { invite });
  }

  rename({ id }: League, name: string): Promise<void> {
    return this.#change(`/${id}`, { method: 'PATCH', body: { name } });
  }

  replaceInvite({ id }: League): Promise<void> {
    return this.#change(`/${id}/invite`, { method: 'POST' });
  }

  remove({ id }: League, member: number | 'me'): Promise<void> {
    return this.#change(`/${id}/members/${member}`, { method: 'DELETE' });
  }

  #call<Answer>(route: string, call: Call = {}): Promise<Answer> {
    return this.#client.callSignedIn(`/leagues${route}`, call, this.#standInName());
  }

  async #enter(route: string, body: object): Promise<League> {
    const league = await this.#call<League>(route, { method: 'POST', body });
    this.#all = [...this.#all.filter(({ id }) => id !== league.id), league];
    this.choose(league.id);
    return league;
  }

  async #change(route: string, call: Call): Promise<void> {
    await this.#call(route, call);
    await this.refresh();
    this.announce();
  }
}
