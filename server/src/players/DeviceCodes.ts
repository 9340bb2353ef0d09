import { randomBytes } from 'node:crypto';
import type { Database } from '../database/tables.js';
import { deny } from '../refusals.js';
import { spell, type Secret } from '../Secret.js';
import type { Player } from './Players.js';
import { signToken } from './tokens.js';

const LIFE_MS = 10 * 60_000;
/** 50 bits, in two groups. */
const GROUP_LENGTH = 5;

/** A code as it was issued, however it was typed. */
const tidy = (typed: string) => typed.toUpperCase().replace(/[\s-]/g, '').replace(/[IL]/g, '1').replaceAll('O', '0');

/** Carries a player to another device, by a code that works once and not for long. */
export class DeviceCodes {
  readonly #database: Database;
  readonly #secret: Secret;

  constructor(database: Database, secret: Secret) {
    this.#database = database;
    this.#secret = secret;
  }

  /** It takes the place of the player's last code. */
  async issue(player: Player, now: number) {
    if (player.hasAccount) deny('bad-request', { detail: 'an account signs in to its site on each device' });
    const code = `${spell(randomBytes(GROUP_LENGTH))}-${spell(randomBytes(GROUP_LENGTH))}`;
    const fields = { hash: this.#secret.hashOfCode(tidy(code)), expires_at: now + LIFE_MS };
    await this.#database
      .insertInto('device_codes')
      .values({ player_id: player.id, ...fields })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet(fields))
      .execute();
    return { code, expiresInMs: LIFE_MS };
  }

  async redeem(code: string, now: number) {
    const used = await this.#database
      .deleteFrom('device_codes')
      .where('hash', '=', this.#secret.hashOfCode(tidy(code)))
      .returningAll()
      .executeTakeFirst();
    if (!used || used.expires_at < now) deny('unknown-code');
    const player = this.#database.selectFrom('players').select('name').where('id', '=', used.player_id);
    const { name } = (await player.executeTakeFirst()) ?? deny('unknown-code');
    return { token: await signToken(this.#secret, used.player_id), name };
  }
}
