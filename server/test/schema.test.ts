// fixtures/ has a database of each released schema, with a secret of its own. Add to them, and never record them again.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { sql } from 'kysely';
import { verifyReplay } from '../../src/verify.js';
import { openDatabase } from '../src/database/open.js';
import { emptyDatabase, folder, open } from './support.js';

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
