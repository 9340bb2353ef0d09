import { randomUUID } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { sql } from 'kysely';
import { messageOf } from '../../src/core/InputError.js';
import { HIDDEN, type Database } from './database/tables.js';
import { fitName } from './names.js';
import { deny } from './refusals.js';
import type { Secret } from './Secret.js';

/** Tells our own tokens from a site's. */
const ISSUER = 'arcade-elements-leaderboard';
const ACCOUNT_ID = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

export interface Player {
  id: string;
  name: string;
  /** Whether the site vouches for the player, who then needs no row here until their first ticket. */
  hasAccount: boolean;
}

/** Who the players are: their tokens, their names, and their removal. */
export class Players {
  readonly #database: Database;
  readonly #secret: Secret;

  constructor(database: Database, secret: Secret) {
    this.#database = database;
    this.#secret = secret;
  }

  /** Returns the new player's token. It never expires, since it is all that they have. */
  async signUp(name: string): Promise<string> {
    const id = randomUUID();
    await this.#database.insertInto('players').values({ id, name }).execute();
    return new SignJWT({ iss: ISSUER, sub: id }).setProtectedHeader({ alg: 'HS256' }).sign(this.#secret.tokenKey);
  }

  async identify(token: string): Promise<Player> {
    const { payload } = await jwtVerify(token, this.#secret.tokenKey, { algorithms: ['HS256'] }).catch((error) =>
      deny('bad-token', { detail: messageOf(error) }),
    );
    const id = `${payload.sub ?? ''}`;
    if (!ACCOUNT_ID.test(id)) deny('bad-token', { detail: 'the token needs a "sub" of 1 to 200 characters' });
    if (payload.iss !== ISSUER) {
      const name = typeof payload.name === 'string' && fitName(payload.name);
      return name
        ? { id: `site:${id}`, name, hasAccount: true }
        : deny('bad-token', { detail: 'the token needs a "name"' });
    }
    const row = await this.#database.selectFrom('players').select('name').where('id', '=', id).executeTakeFirst();
    return row?.name ? { id, name: row.name, hasAccount: false } : deny('bad-token', { detail: 'no such player' });
  }

  /** Stores the player under this name, on every row that they have. */
  async save({ id, name }: Pick<Player, 'id' | 'name'>): Promise<void> {
    await this.#database
      .insertInto('players')
      .values({ id, name })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
      .execute();
  }

  /** Of a hidden player the id stays, or deleting would be a way back onto the boards. */
  async delete({ id }: Player): Promise<void> {
    await this.#database.transaction().execute(async (database) => {
      await database.updateTable('players').set({ name: '' }).where('id', '=', id).execute();
      await database.deleteFrom('scores').where('player_id', '=', id).execute();
      await database.updateTable('tickets').set({ player_id: null }).where('player_id', '=', id).execute();
      await database.deleteFrom('players').where('id', '=', id).where('hidden', '=', 0).execute();
    });
  }

  async setHidden(id: string, isHidden: boolean): Promise<void> {
    const hidden = isHidden ? HIDDEN.player : 0;
    await this.#database.transaction().execute(async (database) => {
      const result = await database.updateTable('players').set({ hidden }).where('id', '=', id).executeTakeFirst();
      if (!result.numUpdatedRows) deny('unknown-player');
      await database
        .updateTable('scores')
        .set({ hidden: sql`(hidden & ${sql.lit(HIDDEN.row)}) | ${sql.lit(hidden)}` })
        .where('player_id', '=', id)
        .execute();
    });
  }
}
