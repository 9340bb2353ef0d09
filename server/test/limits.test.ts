import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Piscina } from 'piscina';
import { Senders } from '../src/routes/Senders.js';
import { FairQueue } from '../src/verifying/FairQueue.js';
import { sudokuRun } from './runs.js';
import { assertRefused, folder, MINUTE_MS, onPostgres, open, POSTGRES_URL, sharedPool } from './support.js';

const TODAY = '/boards/sudoku/days/today';
const ONE_EACH_TEN_SECONDS = { rate: 0.1, burst: 1 };

describe('a sender', () => {
  it('is limited by address, and told when to come back', async (t) => {
    const server = await open(t, { limits: { requests: ONE_EACH_TEN_SECONDS } });
    const from = (address) => server.call('GET', TODAY, { address });
    await from('192.0.2.1');
    const refused = await from('::ffff:192.0.2.1');
    assertRefused(refused, 429, 'rate-limited');
    assert.equal(refused.headers.get('retry-after'), '10');
    assert.equal((await from('2001:db8::1')).status, 200);
    assert.equal((await from('2001:db8::2')).status, 429);
    assert.equal((await server.call('GET', '/health', { address: '192.0.2.1' })).ok, true);
    server.clock.now += 10_000;
    assert.equal((await from('192.0.2.1')).status, 200);
  });

  it('is taken from X-Forwarded-For only behind a proxy, and only from the proxy’s part of it', async (t) => {
    async function statuses(proxies, address) {
      const server = await open(t, { proxies, limits: { requests: ONE_EACH_TEN_SECONDS } });
      const seen = [];
      for (const forwarded of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.2']) {
        seen.push((await server.call('GET', TODAY, { address, headers: { 'x-forwarded-for': forwarded } })).status);
      }
      return [...seen, server.lines.filter((line) => line.includes('"proxies"')).length];
    }
    assert.deepEqual(await statuses(undefined, '::ffff:127.0.0.1'), [200, 200, 429, 0]);
    assert.deepEqual(await statuses(0, '127.0.0.1'), [200, 429, 429, 0]);
    assert.deepEqual(await statuses(1, '192.0.2.9'), [200, 200, 429, 0]);
    // The owner is told, once, whenever visitors have to share a limit.
    assert.deepEqual(await statuses(undefined, '192.0.2.9'), [200, 429, 429, 1]);
    assert.deepEqual(await statuses(undefined, undefined), [200, 429, 429, 1]);
  });

  it('is the same from any port, and is the proxy if the header holds no address', () => {
    const senders = new Senders(undefined, assert.fail);
    const of = (forwarded) => senders.of('::1', forwarded);
    assert.equal(of('192.0.2.1:50001'), of('192.0.2.1'));
    assert.equal(of('[2001:DB8::1]:50001'), of('2001:db8::2'));
    assert.equal(of('[::ffff:192.0.2.1]:1'), of('192.0.2.1'));
    assert.equal(of('unknown'), of(undefined));
    assert.notEqual(of('192.0.2.1:1'), of('192.0.2.2:1'));
  });

  it('has allowances of its own for signing up and for replays', async (t) => {
    const server = await open(t, { limits: { signUps: ONE_EACH_TEN_SECONDS, scores: ONE_EACH_TEN_SECONDS } });
    const { post } = await server.enter('sudoku', 'Mai');
    assertRefused(await server.call('POST', '/players', { body: { name: 'Lan' } }), 429, 'rate-limited');
    assert.deepEqual([(await post({})).code, (await post({})).code], ['bad-replay', 'rate-limited']);
  });
});

describe('a request', () => {
  it('that is too large, unreadable or for nothing is refused with its cause', async (t) => {
    const server = await open(t, { limits: { bodyBytes: 1000 } });
    const token = await server.signUp('Mai');
    const post = (body) => server.call('POST', '/boards/sudoku/scores', { token, body });
    assertRefused(await post('x'.repeat(1001)), 413, 'too-large');
    for (const headers of [{ 'content-length': '1001' }, { 'content-length': '1', 'transfer-encoding': 'chunked' }]) {
      const answer = await server.call('POST', '/players', { headers, body: 'x'.repeat(1001) });
      assertRefused(answer, 413, 'too-large');
    }
    const causes = [
      [await post('{'), /not valid JSON/],
      [await post('['.repeat(900)), /deep|nest/],
      [await post({ replay: {} }), /^ticket/],
      [await post({ ticket: 'x', replay: 5 }), /^replay/],
      [await server.day('sudoku', token, '2027-02-30'), /not a date/],
      [await server.day('sudoku', token, 'today?limit=101'), /^limit/],
      [await server.day('sudoku', token, 'today?offset=-1'), /^offset/],
    ];
    for (const [answer, cause] of causes) {
      assertRefused(answer, 400, 'bad-request');
      assert.match(answer.detail, cause);
    }
    assertRefused(await server.day('constructor'), 404, 'unknown-board');
    assertRefused(await server.call('GET', '/nothing'), 404, 'not-found');
  });

  it('that is refused is logged in one line, without its token or ticket', async (t) => {
    const server = await open(t);
    const { token, ticket, post } = await server.enter('sudoku', 'Mai');
    server.lines.length = 0;
    await post({ format: 1, game: `one\ntwo ${ticket}` });
    await server.call('GET', `/${token}%0Aforged?token=${token}`, { token });
    await server.day('sudoku', token);
    assert.equal(server.lines.length, 2);
    assert.match(server.lines[0], /^2027-01-04T\S+ 422 [\w-]+ POST \/boards\/sudoku\/scores: [^\n]+$/);
    assert.match(server.lines[1], /^\S+ 404 not-found GET \/…[^\n]*$/);
    for (const secret of [token.split('.')[2], ticket]) assert.ok(!server.lines.join().includes(secret));
  });

  it('may be read by the allowed origins alone, refusals included', async (t) => {
    const allowed = async (server, origin, path = TODAY) =>
      (await server.call('GET', path, { headers: { origin } })).headers.get('access-control-allow-origin') === origin;
    const configured = await open(t, { origins: ['https://Example.com/'] });
    assert.equal(await allowed(configured, 'https://example.com'), true);
    assert.equal(await allowed(configured, 'https://example.com', '/boards/none/days/today'), true);
    assert.equal(await allowed(configured, 'http://localhost:3000'), false);
    const preflight = await configured.call('OPTIONS', TODAY, { headers: { origin: 'https://example.com' } });
    assert.equal(preflight.headers.get('access-control-allow-origin'), 'https://example.com');
    assert.match(preflight.headers.get('access-control-allow-headers'), /authorization/);
    const plain = await open(t);
    assert.equal(await allowed(plain, 'http://localhost:3000'), true);
    assert.equal(await allowed(plain, 'https://example.com'), false);
  });
});

/** A service whose workers take nothing on until they are released. */
async function openHeld(t, limits) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const startPool = () => ({ ...sharedPool(), run: (...task) => released.then(() => sharedPool().run(...task)) });
  return { ...(await open(t, { limits }, { startPool })), release };
}

/** The first so many answers to come. */
const firstOf = (answers, count) =>
  new Promise((resolve) => {
    const come = [];
    for (const answer of answers) answer.then((each) => come.push(each) === count && resolve([...come]));
  });

describe('the workers', () => {
  it('turn away what their queue cannot hold, and take it later', async (t) => {
    const server = await openHeld(t, { queue: 1 });
    const players = await Promise.all([0, 1, 2].map((i) => server.enter('sudoku', `P${i}`)));
    const runs = players.map(({ options }, person) => sudokuRun(options, { person }));
    server.clock.now += 10 * MINUTE_MS;
    const posts = players.map(({ post }, i) => post(runs[i]));
    await firstOf(posts, 1);
    server.release();
    const answers = await Promise.all(posts);
    const busy = answers.findIndex(({ status }) => status !== 200);
    assertRefused(answers[busy], 503, 'busy');
    assert.ok(answers[busy].headers.get('retry-after') > 0);
    assert.equal((await players[busy].post(runs[busy])).status, 200);
  });

  it('are shared first in, first out, with those who ask for many behind those who ask for one', async () => {
    const queue = new FairQueue(1, 4);
    const order = [];
    const ask = (job) => queue.run(job[0], MINUTE_MS, async () => order.push(job));
    const answers = await Promise.all(['x1', 'x2', 'x3', 'x4', 'x5', 'a', 'b', 'c'].map(ask));
    assert.deepEqual(order, ['x1', 'a', 'b', 'c', 'x2']);
    assert.equal(answers.filter(Boolean).length, order.length);
  });

  it('take an honest score while seven players fill the queue', async (t) => {
    const server = await openHeld(t, { queue: 10 });
    const [honest, ...others] = await Promise.all([...'Habcdefg'].map((name) => server.enter('sudoku', name)));
    const replay = sudokuRun(honest.options);
    server.clock.now += 10 * MINUTE_MS;
    const forged = { ...replay, result: { outcome: 'won', score: 1 } };
    const flood = others.flatMap(({ post }) => Array.from({ length: 20 }, () => post(forged)));
    // One is with the worker, and ten wait.
    for (const { code } of await firstOf(flood, flood.length - 11)) assert.equal(code, 'busy');
    const answer = honest.post(replay);
    await firstOf([...flood, answer], flood.length - 10);
    server.release();
    assert.equal((await answer).place, 1);
    await Promise.all(flood);
  });

  it('give up on a replay at the time limit, and store nothing', async (t) => {
    const filename = join(folder, 'stuck.mjs');
    writeFileSync(filename, 'export default () => new Promise(() => {});');
    const startPool = () => new Piscina({ filename, execArgv: [], minThreads: 1, maxThreads: 1 });
    const server = await open(t, { limits: { verifySeconds: 0.001 } }, { startPool });
    const { answer } = await server.play('sudoku', 'Mai', (options) => sudokuRun(options));
    assertRefused(answer, 503, 'busy');
    assert.match(answer.detail, /time limit/);
    assert.deepEqual((await server.day('sudoku')).rows, []);
  });
});

it('the service outlives its PostgreSQL connections, and says when it has none', { skip: !POSTGRES_URL }, async (t) => {
  const server = await open(t);
  const name = new URL(server.databaseUrl).pathname.slice(1);
  await onPostgres(`alter database ${name} allow_connections false`);
  await onPostgres(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
  assertRefused(await server.call('GET', '/health'), 503, 'unavailable');
  await onPostgres(`alter database ${name} allow_connections true`);
  assert.equal((await server.play('sudoku', 'Mai', (options) => sudokuRun(options))).answer.place, 1);
});
