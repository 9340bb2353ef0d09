// After any failure, every score that was acknowledged is in the database, and the service recovers by itself.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { describe, it } from 'node:test';
import Sqlite from 'libsql';
import { openDatabase } from '../src/database/open.js';
import { sudokuRun } from './runs.js';
import {
  assertRefused,
  emptyDatabase,
  MINUTE_MS,
  open,
  PATIENT,
  POSTGRES_URL,
  solve,
  startCommand,
} from './support.js';

const IMPATIENT = { limits: { databaseSeconds: 0.1 } };
const pathOf = (url) => url.slice('file:'.length);

/** What a restart would find. */
async function storedIds(url) {
  const database = await openDatabase(url);
  const rows = await database.selectFrom('scores').select('id').orderBy('id').execute();
  await database.destroy();
  return rows.map(({ id }) => id);
}

describe('SQLite', { skip: !!POSTGRES_URL }, () => {
  it('refuses each kind of write while it is locked, goes on reading, and commits what comes after', async (t) => {
    const server = await open(t, IMPATIENT);
    const mai = await server.enter('sudoku', 'Mai');
    server.clock.now += 5 * MINUTE_MS;
    const other = new Sqlite(pathOf(server.databaseUrl));
    other.exec('begin immediate');
    const writes = Promise.all([
      server.call('PATCH', '/players/me', { token: mai.token, body: { name: 'May' } }),
      server.call('DELETE', '/players/me', { token: mai.token }),
      server.call('POST', '/players', { body: { name: 'Lan' } }),
      mai.post(sudokuRun(mai.options)),
    ]);
    assert.equal((await server.day('sudoku', mai.token)).state, 'started');
    for (const answer of await writes) assertRefused(answer, 503, 'unavailable');
    other.exec('commit');

    const answers = [await mai.post(sudokuRun(mai.options)), (await solve(server, 'Lan', 1)).answer];
    assert.deepEqual(
      await storedIds(server.databaseUrl),
      answers.map(({ id }) => id),
    );
  });

  it('waits out a short lock without holding up reads', async (t) => {
    const server = await open(t, { limits: { databaseSeconds: 60 } });
    await server.signUp('Mai');
    const other = new Sqlite(pathOf(server.databaseUrl));
    other.exec('begin immediate');
    const signUp = server.call('POST', '/players', { body: { name: 'Lan' } });
    for (let read = 0; read < 5; read++) assert.equal((await server.day('sudoku')).status, 200);
    other.exec('commit');
    assert.equal((await signUp).status, 200);
  });

  it('acknowledges nothing that a full disk has not taken', { skip: process.platform !== 'linux' }, async (t) => {
    const url = await emptyDatabase();
    const config = { boards: { sudoku: { game: 'vim-sudoku' } }, limits: PATIENT };
    const server = await startCommand({ config, env: { DATABASE_URL: url } });
    t.after(() => server.stop());
    const players = await Promise.all([...'abcdef'].map((name) => server.enter('sudoku', name)));
    new Sqlite(pathOf(url)).exec(`update tickets set issued_at = issued_at - ${5 * MINUTE_MS}`);
    const post = (person) => players[person].post(sudokuRun(players[person].options, { person }));
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

    limitFiles(statSync(`${pathOf(url)}-wal`).size + 50_000);
    const answers = [];
    for (const person of [0, 1, 2, 3]) answers.push(await post(person));
    assert.deepEqual([answers[0].status, answers[3].status], [200, 500]);
    limitFiles('unlimited');
    answers.push(await post(3), await post(4));
    await server.stop();
    assert.deepEqual(
      answers.slice(-2).map(({ status }) => status),
      [200, 200],
    );
    assert.deepEqual(
      await storedIds(url),
      answers.flatMap(({ id }) => id ?? []),
    );
  });
});

it('several starts at once on a new database all succeed', async () => {
  const url = await emptyDatabase();
  for (const database of await Promise.all([1, 2, 3, 4].map(() => openDatabase(url)))) {
    assert.deepEqual(await database.selectFrom('leagues').selectAll().execute(), []);
    await database.destroy();
  }
});

/** A relay to the test's database, whose open connections can be made to fail. */
async function relayTo(t, url) {
  const { hostname, port } = new URL(url);
  const sockets = [];
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect(Number(port), hostname);
    client.pipe(upstream).pipe(client);
    sockets.push(...[client, upstream].map((socket) => socket.on('error', () => {})));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const drop = () => sockets.forEach((socket) => socket.destroy());
  t.after(() => relay.close(() => {}) && drop());
  return {
    url: Object.assign(new URL(url), { port: relay.address().port }).href,
    'are dropped': drop,
    'go silent': () => sockets.forEach((socket) => socket.unpipe()),
  };
}

describe('PostgreSQL', { skip: !POSTGRES_URL }, () => {
  for (const failure of ['are dropped', 'go silent']) {
    it(`recovers when all its connections ${failure}, with every acknowledged score`, async (t) => {
      const url = await emptyDatabase();
      const relay = await relayTo(t, url);
      const server = await open(t, { limits: { databaseSeconds: 3 } }, { databaseUrl: relay.url });
      const players = await Promise.all([...'abcdefghijkl'].map((name) => server.enter('sudoku', name)));
      const runs = players.map(({ options }, person) => sudokuRun(options, { person }));
      server.clock.now += 5 * MINUTE_MS;
      const postAll = () => Promise.all(players.map(({ post }, person) => post(runs[person])));

      const posting = postAll();
      await players[0].post(runs[0]);
      relay[failure]();
      const [during] = await Promise.all([posting, server.call('GET', '/health')]);
      assert.deepEqual(
        during.filter(({ status }) => status !== 200 && status !== 503),
        [],
      );
      const stored = await storedIds(url);
      assert.deepEqual(
        during.filter(({ id }) => id && !stored.includes(id)),
        [],
      );
      assert.deepEqual(
        (await postAll()).map(({ status }) => status),
        Array(players.length).fill(200),
      );
      assert.equal((await storedIds(url)).length, players.length);
    });
  }
});
