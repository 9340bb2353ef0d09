// The owner's commands, each run while the service is open.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'libsql';
import { callCommand, DAY_MS, folder, open, placesOf, POSTGRES_URL, runCommand, solve } from './support.js';

it('owner-key prints the key that the first start made', async (t) => {
  const server = await open(t, {}, { ownerKey: '' });
  const text = await callCommand({ DATABASE_URL: server.databaseUrl }, 'owner-key');
  assert.match(text, /^\w{64}$/);
  assert.equal((await server.call('GET', '/hidden', { token: text })).status, 200);
});

it('prune deletes the days before a date with all that is theirs, and nothing else', async (t) => {
  const server = await open(t);
  const { token } = await solve(server, 'Mai', 0);
  server.clock.now += DAY_MS;
  await solve(server, null, 0, token);
  await assert.rejects(
    callCommand({ DATABASE_URL: server.databaseUrl }, 'prune', '--before', 'May'),
    /"May" is not a date/,
  );
  const pruned = await runCommand(server.databaseUrl, 'prune', '--before', '2027/1/5');
  assert.deepEqual(pruned, { code: 0, text: 'Deleted what came before 2027-01-05. Days: 1, scores: 1.' });
  assert.deepEqual((await server.day('sudoku', token, '2027-01-04')).rows, []);
  await solve(server, 'Lan', 1);
  assert.deepEqual(placesOf((await server.day('sudoku')).rows), ['1 Mai', '2 Lan']);
});

it('backup names pg_dump for PostgreSQL', { skip: !POSTGRES_URL }, async () => {
  assert.deepEqual(await runCommand(POSTGRES_URL, 'backup', 'copy.db'), {
    code: 1,
    text: 'backup is for SQLite; for PostgreSQL, use pg_dump',
  });
});

describe('a SQLite file', { skip: !!POSTGRES_URL }, () => {
  it('is backed up whole, and a server on the copy has its rows, tokens and seeds', async (t) => {
    const server = await open(t, {}, { secret: '' });
    const mai = await solve(server, 'Mai', 0);
    const copy = join(folder, 'backups', "Mai's.db");
    assert.equal((await runCommand(server.databaseUrl, 'backup', copy)).code, 0);
    await assert.rejects(callCommand({ DATABASE_URL: server.databaseUrl }, 'backup', copy), /exists already/);

    const restored = await open(t, {}, { secret: '', databaseUrl: `file:${copy}` });
    assert.deepEqual(await restored.day('sudoku', mai.token), await server.day('sudoku', mai.token));
    const lan = await solve(restored, 'Lan', 1);
    assert.deepEqual([lan.options, lan.answer.place], [mai.options, 2]);
  });

  it('is not made by a command that is run in the wrong folder', async () => {
    const env = { DATABASE_URL: `file:${join(folder, 'elsewhere.db')}` };
    await assert.rejects(callCommand(env, 'backup', join(folder, 'empty.db')), /there is no .*elsewhere\.db/);
    assert.ok(!existsSync(join(folder, 'elsewhere.db')) && !existsSync(join(folder, 'empty.db')));
  });

  it('keeps nothing of a deleted player, in its log either, once no reader needs it', async (t) => {
    const server = await open(t);
    const path = server.databaseUrl.slice('file:'.length);
    const [mai, lan] = [await solve(server, 'Maiuntraceable', 0), await solve(server, 'Lanuntraceable', 1)];
    const tracesOf = (name, { replay }) => {
      // In a process of its own, since closing a file drops the locks that this one's SQLite holds on it.
      const bytes = execFileSync('cat', [path, `${path}-wal`]);
      return [name, JSON.stringify(replay.actions).slice(0, 60)].map((text) => bytes.includes(text));
    };
    assert.deepEqual(tracesOf('Maiuntraceable', mai), [true, true]);
    await server.call('DELETE', '/players/me', { token: mai.token });
    assert.deepEqual(tracesOf('Maiuntraceable', mai), [false, false]);

    t.mock.timers.enable({ apis: ['setTimeout'] });
    const reader = new Sqlite(path);
    reader.exec('begin; select count(*) from scores');
    await server.call('DELETE', '/players/me', { token: lan.token });
    reader.exec('commit');
    t.mock.timers.tick(1000);
    await nextTurn();
    assert.deepEqual(tracesOf('Lanuntraceable', lan), [false, false]);
  });
});
