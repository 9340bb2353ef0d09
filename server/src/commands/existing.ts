import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../../src/core/InputError.js';
import { databaseUrlFromEnvironment, openDatabase, sqlitePathOf, type OpenDatabase } from '../database/open.js';

/** A command can wait longer than a player would. */
export const WAIT_MS = 60_000;

/** The path of the SQLite database, or nothing for PostgreSQL. Run in the wrong folder, a command must not make one. */
export function existingFile(): string | undefined {
  try {
    const path = sqlitePathOf(databaseUrlFromEnvironment());
    if (path && !existsSync(path))
      throw new Error(`there is no ${resolve(path)}; the server makes it at its first start`);
    return path;
  } catch (error) {
    throw new Error(`DATABASE_URL cannot be opened: ${messageOf(error)}`, { cause: error });
  }
}

export async function withDatabase<Result>(work: (database: OpenDatabase) => Promise<Result>): Promise<Result> {
  existingFile();
  const database = await openDatabase(databaseUrlFromEnvironment(), WAIT_MS);
  return work(database).finally(() => database.destroy());
}
