import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openDatabase } from '../src/database/open.js';
import { bandOf, sortKeyOf } from '../src/sortKey.js';
import { froggerRun } from './runs.js';
import { DAY_MS, MINUTE_MS, open, OWNER_KEY, siteToken, solve } from './support.js';

const week = (server, token?, date = 'today') => server.call('GET', `/boards/sudoku/weeks/${date}`, { token });
const pointsOf = ({ rows }) => rows.map(({ place, name, points }) => `${place} ${name} ${points}`);

/** Adds the accounts `0`, `1`… to today's sudoku, each a second slower than the last. */
async function crowd(server, count) {
  await server.enter('sudoku', 'First');
  const database = await openDatabase(server.databaseUrl);
  const { id: day_id } = await database.selectFrom('days').select('id').executeTakeFirst();
  const people = Array.from({ length: count }, (_, i) => ({ id: `site:${i}`, name: `P${i}` }));
  const rows = people.map(({ id }, i) => {
    const time_ms = 100_000 + i * 1000;
    const sort_key = sortKeyOf([1000, -time_ms]);
    const unread = { log_hash: id, inputs_hash: id, stats: '{}', pauses: '[]', replay: '{}' };
    return {
      day_id,
      player_id: id,
      hidden: 0,
      sort_key,
      band: bandOf(sort_key),
      outcome: 'won',
      score: 1000,
      time_ms,
      ...unread,
    };
  });
  await database.insertInto('players').values(people).execute();
  await database.insertInto('scores').values(rows).execute();
  await database.destroy();
}

describe('a week', () => {
  it('runs from Monday, pays for playing and for each day’s place, and counts the best five days', async (t) => {
    const server = await open(t);
    const [mai, lan] = [await server.signUp('Mai'), await server.signUp('Lan')];
    for (let day = 0; day < 7; day++) {
      await solve(server, null, day < 4 ? 0 : 2, mai);
      if (day > 0) await solve(server, null, 1, lan);
      server.clock.now += DAY_MS;
    }
    const last = await week(server, lan, '2027-01-10');
    assert.deepEqual([last.from, last.to, last.over], ['2027-01-04', '2027-01-10', true]);
    assert.deepEqual(pointsOf(last), ['1 Mai 455', '2 Lan 410']);
    assert.deepEqual(last.around.find(({ you }) => you).days, [0, 55, 55, 55, 100, 100, 100]);
    assert.deepEqual((await week(server)).rows, []);
  });

  it('adds up all boards, shares places, pages, and follows hiding at once', async (t) => {
    const server = await open(t);
    const mai = await solve(server, 'Mai', 0);
    const lan = await solve(server, 'Lan', 1);
    await server.play('frogger', 'Eve', (options) => froggerRun(options));
    const frogger = await server.enter('frogger', null, lan.token);
    server.clock.now += MINUTE_MS;
    await frogger.post(froggerRun(frogger.options));
    const all = (query = '') => server.call('GET', `/weeks/today${query}`);
    assert.deepEqual(pointsOf(await all()), ['1 Lan 155', '2 Mai 100', '2 Eve 100']);
    assert.deepEqual([(await all('?limit=2')).next, pointsOf(await all('?offset=2'))], [2, ['2 Eve 100']]);
    await server.call('PUT', `/hidden/rows/${mai.answer.id}`, { token: OWNER_KEY });
    assert.deepEqual(pointsOf(await week(server)), ['1 Lan 100']);
  });

  it('that is crowded drops a deleted player at once, and is worked out again later', async (t) => {
    const server = await open(t);
    await crowd(server, 1200);
    const token = await siteToken({ sub: '0', name: 'P0' });
    const last = await week(server, await siteToken({ sub: '1199', name: 'P' }));
    assert.deepEqual([pointsOf(last)[0], pointsOf({ rows: last.around }).at(-1)], ['1 P0 100', '1188 P1199 10']);
    await server.call('DELETE', '/players/me', { token });
    assert.equal((await week(server)).rows[0].name, 'P1');
    server.clock.now += 60 * MINUTE_MS;
    let fresh;
    do fresh = await week(server).finally(() => new Promise(setImmediate));
    while (fresh.players === 1200);
    assert.equal(pointsOf(fresh)[0], '1 P1 100');
  });
});

describe('a day’s spread', () => {
  it('counts everybody from the slowest, and says how many a player is ahead of', async (t) => {
    const server = await open(t);
    await crowd(server, 101);
    const spreadFor = async (sub) => server.day('sudoku', await siteToken({ sub, name: 'P' }), 'today/spread');
    const [best, middling, worst] = [await spreadFor('0'), await spreadFor('28'), await spreadFor('100')];
    assert.deepEqual([best.ahead, middling.ahead, worst.ahead], [100, 72, 0]);
    assert.deepEqual([best.ownBar, middling.ownBar, worst.ownBar], [11, 8, 0]);
    assert.deepEqual([best.players, best.bars.length, best.bars.reduce((a, b) => a + b)], [101, 12, 101]);
  });

  it('waits for ten players', async (t) => {
    const server = await open(t);
    const { token } = await solve(server, 'Mai', 0);
    assert.deepEqual(await server.day('sudoku', token, 'today/spread'), { players: 1 });
  });
});
