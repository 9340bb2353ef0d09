import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteFile } from '../database/SqliteFile.js';
import { existingFile, WAIT_MS } from './existing.js';

/** The copy holds the secret and the owner's key. */
const OWNER_ONLY = 0o600;

/** Copies the database as it is, without migrating it, so that it can be run before an upgrade. */
export async function backup(target: string): Promise<string> {
  const path = existingFile();
  if (!path) throw new Error('backup is for SQLite; for PostgreSQL, use pg_dump');
  if (existsSync(target)) throw new Error(`${target} exists already; name a new file`);
  mkdirSync(dirname(target), { recursive: true });

  // Under another name until it is whole.
  const partial = `${target}.${process.pid}.partial`;
  const descriptor = openSync(partial, 'wx', OWNER_ONLY);
  const file = new SqliteFile(path, WAIT_MS);
  try {
    await file.copyTo(partial);
    fsyncSync(descriptor);
    renameSync(partial, target);
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
    await file.close();
  }
  return `Wrote ${target}.`;
}
