import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { openDatabase } from '../src/database/open.js';
import { bandOf, sortKeyOf } from '../src/sortKey.js';
import { tallyResults } from '../src/weeks/tallyWeek.js';
import { countAbove, LISTED_ROWS, pointsFor, withOwnRow } from '../src/weeks/WeekTable.js';
import { froggerRun, sudokuRun } from './runs.js';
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
});

describe('a crowded week', () => {
  const tokenOf = (i) => siteToken({ sub: `${i}`, name: `P${i}` });
  const ownOf = ({ around }) => pointsOf({ rows: around.filter(({ you }) => you) })[0];

  /** Resolves once `isWanted` likes the stored tables. */
  async function untilStored(server, isWanted) {
    const database = await openDatabase(server.databaseUrl);
    while (!isWanted(await database.selectFrom('weeks').selectAll().execute())) await nextTurn();
    await database.destroy();
  }
  const hasPlayers = (count) => (tables) =>
    tables.some(({ boards, fingerprint }) => boards === 'sudoku' && fingerprint.includes(` ${count} `));

  it('drops a deleted player and has a newcomer’s own row at once, and is worked out again later', async (t) => {
    const server = await open(t);
    await crowd(server, 1200);
    const last = await week(server, await tokenOf(1199));
    assert.deepEqual([pointsOf(last)[0], ownOf(last), last.around.at(-1).you], ['1 P0 100', '1188 P1199 10', true]);
    await server.call('DELETE', '/players/me', { token: await tokenOf(0) });
    const { rows, players } = await week(server);
    assert.deepEqual([rows[0].place, rows[0].name, rows.length, players], [1, 'P1', 20, 1199]);

    const mai = await server.enter('sudoku', 'Mai');
    server.clock.now += MINUTE_MS - 1;
    await mai.post(sudokuRun(mai.options, { ms: 500 }));
    assert.deepEqual([ownOf(await week(server, mai.token)), (await week(server)).rows[0].name], ['1 Mai 100', 'P1']);
    await server.call('DELETE', '/players/me', { token: mai.token });
    server.clock.now += 1;
    await week(server);
    await untilStored(server, hasPlayers(1199));
    assert.equal(pointsOf(await week(server))[0], '1 P1 100');
  });

  it('is tallied at the start before anybody asks, names no player, and follows a hidden row', async (t) => {
    const first = await open(t);
    await crowd(first, 1001);
    await first.stop();
    const server = await open(t, {}, { databaseUrl: first.databaseUrl });
    await untilStored(server, (tables) => {
      assert.doesNotMatch(JSON.stringify(tables), /site:|P\d/);
      return tables.length === 2;
    });
    const [{ id }] = (await server.day('sudoku')).rows;
    await server.call('PUT', `/hidden/rows/${id}`, { token: OWNER_KEY });
    await untilStored(server, hasPlayers(1000));
    assert.equal(pointsOf(await week(server))[0], '1 P1 100');
  });

  it('gives a player far below its listed rows the place and the points that a whole table would', async () => {
    const days = ['2027-01-04', '2027-01-05'].map((date, i) => ({ id: i + 1, date }));
    const players = LISTED_ROWS + 2000;
    const placeOn = (day, i) => ((i * (day.id === 1 ? 1 : 7)) % players) + 1;
    const resultsOf = (i) =>
      days.map((day) => ({
        id: day.id * players + i,
        day_id: day.id,
        player_id: `${i}`,
        sort_key: `${1e6 + placeOn(day, i)}`,
      }));
    const everybody = Array.from({ length: players }, (_, i) => i);
    const totals = everybody.map((i) => days.reduce((sum, day) => sum + pointsFor(placeOn(day, i), players), 0));
    const whole = await tallyResults(days, everybody.flatMap(resultsOf));
    assert.ok(whole.rows.length < LISTED_ROWS + 200);
    for (const i of everybody.filter((each) => each % 199 === 0)) {
      const { table, own } = withOwnRow(whole, resultsOf(i));
      const above = totals.filter((total) => total > totals[i]).length;
      assert.deepEqual([own.points, countAbove(table, own.points), countAbove(table, 0)], [totals[i], above, players]);
    }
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
