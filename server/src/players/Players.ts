import { randomUUID } from 'node:crypto';
import type { OpenDatabase } from '../database/open.js';
import type { Review } from '../database/tables.js';
import { leaveAll } from '../leagues/membership.js';
import { deny } from '../refusals.js';
import type { Secret } from '../Secret.js';
import type { NameFilter } from './NameFilter.js';
import { readToken, signToken } from './tokens.js';

export interface Player {
  id: string;
  name: string;
  /** Whether the site vouches for the player, who then needs no row here until their first ticket. */
  hasAccount: boolean;
}

/** Who the players are: their tokens, their names, and their removal. */
export class Players {
  readonly #database: OpenDatabase;
  readonly #secret: Secret;
  readonly #filter: NameFilter;

  constructor(database: OpenDatabase, secret: Secret, filter: NameFilter) {
    this.#database = database;
    this.#secret = secret;
    this.#filter = filter;
  }

  /** A player who brings the token that they had before is the same player again, with the tries that they have used. */
  async signUp(name: string, formerToken?: string): Promise<{ token: string; review: Review }> {
    const former = formerToken ? await readToken(this.#secret, formerToken).catch(() => undefined) : undefined;
    const id = former && !former.accountName ? former.id : randomUUID();
    const review = await this.#save(id, name);
    return { token: await signToken(this.#secret, id), review };
  }

  /** Whom a token names, without asking whether they have been deleted since. */
  async named(token: string): Promise<Pick<Player, 'id'>> {
    return readToken(this.#secret, token);
  }

  async identify(token: string): Promise<Player> {
    const { id, accountName } = await readToken(this.#secret, token);
    if (accountName) return { id, name: accountName, hasAccount: true };
    const row = await this.#find(id);
    return row?.name ? { id, name: row.name, hasAccount: false } : deny('bad-token', { detail: 'no such player' });
  }

  /** Gives a site's account its row, under the name that its token has now. */
  async enrol({ id, name, hasAccount }: Player): Promise<void> {
    if (hasAccount) await this.#save(id, name);
  }

  /** The name changes on every row that the player has. */
  async rename({ id, hasAccount }: Player, name: string): Promise<Review> {
    if (hasAccount) deny('bad-request', { detail: 'the name of an account comes from its token' });
    return this.#save(id, name);
  }

  /** Of a hidden player the id stays, or deleting would be a way back onto the boards. */
  async delete({ id }: Player): Promise<void> {
    await this.#database.transaction().execute(async (database) => {
      // This waits for a score that is on its way in, so that it is deleted with the rest.
      await database.updateTable('tickets').set({ player_id: null, run: null }).where('player_id', '=', id).execute();
      await database.updateTable('players').set({ name: '', review: 'clean' }).where('id', '=', id).execute();
      await database.deleteFrom('scores').where('player_id', '=', id).execute();
      await database.deleteFrom('device_codes').where('player_id', '=', id).execute();
      await leaveAll(database, id);
      await database.deleteFrom('players').where('id', '=', id).where('hidden', '=', 0).execute();
    });
    await this.#database.purgeLog();
  }

  #find(id: string) {
    return this.#database.selectFrom('players').select(['name', 'review']).where('id', '=', id).executeTakeFirst();
  }

  /** The owner's decision on a name lasts until the name changes. */
  async #save(id: string, name: string): Promise<Review> {
    const known = await this.#find(id);
    if (known?.name === name) return known.review;
    const review = this.#filter.review(name);
    await this.#database
      .insertInto('players')
      .values({ id, name, review })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ name, review }))
      .execute();
    return review;
  }
}
