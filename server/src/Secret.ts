import { createHash, createHmac, randomBytes, timingSafeEqual, webcrypto } from 'node:crypto';
import type { Database } from './database/tables.js';

const MIN_SECRET_LENGTH = 32;
/** Crockford's base 32. */
const LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const TAG_LENGTH = 4;

export function checkLength(name: string, key: string | undefined): void {
  if (!key || key.length >= MIN_SECRET_LENGTH) return;
  throw new Error(`${name} is too short; use ${MIN_SECRET_LENGTH} characters or more, as from "openssl rand -hex 32"`);
}

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Takes the same time wherever the two differ. */
export const isSameKey = (a: string, b: string): boolean => timingSafeEqual(sha256(a), sha256(b));

/** Five bits of each byte, as a letter or digit that is not mistaken for another. */
export const spell = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');

/** A key that is made at the first start. Of several processes that start together, the first to write wins. */
export async function storedKey(database: Database, name: 'secret' | 'owner-key'): Promise<string> {
  await database
    .insertInto('settings')
    .values({ name, value: randomBytes(MIN_SECRET_LENGTH).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = database.selectFrom('settings').select('value').where('name', '=', name);
  return (await row.executeTakeFirstOrThrow()).value;
}

/** The server's secret, and all that is made from it. */
export class Secret {
  readonly #text: string;

  private constructor(
    text: string,
    readonly tokenKey: webcrypto.CryptoKey,
  ) {
    this.#text = text;
  }

  static async open(database: Database, given?: string): Promise<Secret> {
    const text = given || (await storedKey(database, 'secret'));
    const algorithm = { name: 'HMAC', hash: 'SHA-256' };
    const key = await webcrypto.subtle.importKey('raw', Buffer.from(text), algorithm, false, ['sign', 'verify']);
    return new Secret(text, key);
  }

  seedFor(board: string, date: string): number {
    return this.#digest('seed', board, date).readUInt32BE();
  }

  ticketFor(board: string, date: string, playerId: string): string {
    return this.#digest('ticket', board, date, playerId).toString('base64url');
  }

  /** What tells a player from another of the same name, and says nothing of who they are. */
  tagOf(id: string): string {
    return spell(this.#digest('tag', id).subarray(0, TAG_LENGTH));
  }

  hashOfCode(code: string): string {
    return this.#digest('code', code).toString('base64url');
  }

  #digest(...parts: string[]): Buffer {
    return createHmac('sha256', this.#text).update(JSON.stringify(parts)).digest();
  }
}
