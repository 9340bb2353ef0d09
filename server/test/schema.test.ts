// fixtures/ has a database of each released schema, with a secret of its own. Add to them, and never record them again.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Kysely, Migrator, sql } from 'kysely';
import Sqlite from 'libsql';
import { verifyReplay } from '../../src/verify.js';
import { pinnedPart } from '../../test/support/pinned.js';
import { migrationsFor } from '../src/database/migrations/index.js';
import { openDatabase } from '../src/database/open.js';
import { postgresDialect } from '../src/database/postgres.js';
import { sqliteDialect } from '../src/database/sqlite.js';
import { SqliteFile } from '../src/database/SqliteFile.js';
import { emptyDatabase, folder, open, POSTGRES_URL, solve } from './support.js';

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

it('a database of the first schema opens with its players, tickets, rows and replays', async (t) => {
  const { token, ticket, rows } = JSON.parse(readFileSync(fixture('schema-1.json'), 'utf8'));
  const file = join(folder, 'schema-1.db');
  copyFileSync(fixture('schema-1.db'), file);
  const server = await open(t, {}, { databaseUrl: `file:${file}`, secret: '' });
  assert.deepEqual((await server.day('sudoku', token)).rows, rows);
  assert.equal((await server.enter('sudoku', 'Mai', token)).ticket, ticket);
  const replay = await server.day('sudoku', token, `today/rows/${rows[1].id}/replay`);
  assert.equal(verifyReplay(replay).score, rows[1].score);
});

it('a database of the second schema opens with its league, its flagged name and its hidden row', async (t) => {
  const { token, answers } = JSON.parse(readFileSync(fixture('schema-2.json'), 'utf8'));
  const file = join(folder, 'schema-2.db');
  copyFileSync(fixture('schema-2.db'), file);
  const server = await open(t, {}, { databaseUrl: `file:${file}`, secret: '' });
  for (const [path, answer] of Object.entries(answers)) {
    assert.deepEqual(pinnedPart(await server.call('GET', path, { token }), answer), answer);
  }
});

it('the first schema is migrated on either database, and its names are checked', async (t) => {
  const url = await emptyDatabase();
  const file = !POSTGRES_URL && new SqliteFile(url.slice('file:'.length), 1000);
  const db = new Kysely({ dialect: file ? sqliteDialect(file) : postgresDialect(url, 60_000, assert.fail) });
  const provider = { getMigrations: async () => migrationsFor(file ? 'sqlite' : 'postgres') };
  const names = { migrationTableName: 'leaderboard_migrations', migrationLockTableName: 'leaderboard_migrations_lock' };
  await new Migrator({ db, provider, ...names }).migrateTo('001-tables');
  copyFileSync(fixture('schema-1.db'), join(folder, 'source.db'));
  const source = new Sqlite(join(folder, 'source.db'));
  for (const table of ['settings', 'players', 'days', 'tickets', 'scores']) {
    await db
      .insertInto(table)
      .values(source.prepare(`select * from ${table}`).all())
      .execute();
  }
  await db.updateTable('players').set({ name: '\u2800' }).where('name', '=', 'Lan').execute();
  await db.destroy();

  const { token, rows } = JSON.parse(readFileSync(fixture('schema-1.json'), 'utf8'));
  const server = await open(t, {}, { databaseUrl: url, secret: '' });
  const [mai, lan] = (await server.day('sudoku', token)).rows;
  assert.deepEqual([mai, lan.place, lan.masked], [rows[0], 2, true]);
});

it('a day that is deleted with foreign keys off takes its scores along', { skip: !!POSTGRES_URL }, async (t) => {
  const server = await open(t);
  await solve(server, 'Mai', 0);
  const shell = new Sqlite(server.databaseUrl.slice('file:'.length));
  shell.exec('pragma foreign_keys = off; delete from days');
  assert.deepEqual(shell.prepare('select id from scores union select id from tickets').all(), []);
});

it('a database from a newer release is refused', async () => {
  const url = await emptyDatabase();
  const database = await openDatabase(url);
  await sql`insert into leaderboard_migrations values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(database);
  await database.destroy();
  await assert.rejects(openDatabase(url), { message: /^DATABASE_URL cannot be opened: .*999-later/ });
});

it('a statement that has failed can be run again', async (t) => {
  const database = await openDatabase(await emptyDatabase());
  t.after(() => database.destroy());
  const add = (name) => database.insertInto('settings').values({ name, value: '' }).execute();
  await add('first');
  await assert.rejects(add('first'), /unique/i);
  await add('second');
  assert.equal((await database.selectFrom('settings').selectAll().execute()).length, 2);
});
