import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { createLeaderboard } from '../dist/index.js';
import { sudokuRun } from './runs.js';
import { ageTickets, callCommand, emptyDatabase, folder, MINUTE_MS, PATIENT, POSTGRES_URL } from './support.js';
import { startCommand, timersScaled, UNLIMITED } from './support.js';

const config = { boards: { quick: { game: 'vim-sudoku', options: { removedCells: 6 } } }, limits: PATIENT };

async function start(t, setup) {
  const server = await startCommand(setup);
  t.after(() => server.stop());
  return server;
}

/** Players who have had their tickets for as long as their runs take. */
async function playersOn(server, databaseUrl, count) {
  const players = [];
  for (let person = 0; person < count; person++) {
    const player = await server.enter('quick', `P${person}`);
    players.push({ ...player, replay: sudokuRun(player.options, { person, ms: 400 }) });
  }
  await ageTickets(databaseUrl, MINUTE_MS);
  return players;
}

const postTo = (server, { token, ticket, replay }) =>
  server.call('POST', '/boards/quick/scores', { token, body: { ticket, replay } });

const idsOn = async (server) => (await server.day('quick', undefined, 'today?limit=100')).rows.map(({ id }) => id);

describe('the command', () => {
  it('with no config serves a board for each game on loopback, from a file, and stops when asked', async (t) => {
    const server = await start(t);
    assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+$/);
    const games = [];
    for (const name of ['sudoku', 'frogger', 'football', 'ninja'])
      games.push((await server.enter(`daily-${name}`, 'Mai')).game);
    assert.deepEqual(games, ['vim-sudoku', 'lane-frogger', 'football-sim', 'night-ninja']);
    assert.ok(existsSync(join(folder, 'leaderboard.db')));
    assert.equal(await server.stop('SIGTERM'), 0);
  });

  it('stops at a fault, and names it', async (t) => {
    const server = await start(t, { config: '{ "boards": ' });
    assert.match(server.error, /\.json: is not valid JSON/);
    assert.equal(await server.stop(), 1);

    const chess = join(folder, 'chess.json');
    writeFileSync(chess, JSON.stringify({ boards: { a: { game: 'chess' } } }));
    const faults = [
      [{}, ['--config', chess], /boards\.a: game: "chess"/],
      [{}, ['--config', join(folder, 'missing.json')], /missing\.json/],
      [{}, ['prune'], /"prune" is not a whole command/],
      [{ PORT: 'eighty' }, [], /PORT: "eighty" is not a port/],
      [{ DATABASE_URL: 'mysql://me:hunter2@localhost' }, [], /^DATABASE_URL cannot be opened: use file:[^@]*$/],
    ];
    for (const [env, args, message] of faults) await assert.rejects(callCommand(env, ...args), { message });
  });

  it('stops when asked though a connection is kept busy, and answers what it has begun', async (t) => {
    const server = await start(t, {
      config: { ...config, limits: { ...PATIENT, requests: UNLIMITED } },
      env: { DATABASE_URL: await emptyDatabase(), ...timersScaled(100) },
    });
    const agent = new Agent({ keepAlive: true });
    const slow = request(`${server.url}/players`, { agent, method: 'POST', headers: { expect: '100-continue' } });
    await once(slow, 'continue');
    const stopped = server.stop('SIGTERM');
    while (await server.call('GET', '/health').catch(() => false));
    const [answer] = await once(slow.end('{ "name": "Mai" }'), 'response');
    assert.deepEqual([answer.resume().statusCode, answer.headers.connection, await stopped], [200, 'close', 0]);
  });

  it('stops when asked though a request never ends', async (t) => {
    const server = await start(t, {
      config,
      env: { DATABASE_URL: `file:${join(folder, 'endless.db')}`, ...timersScaled(0.01) },
    });
    const endless = request(`${server.url}/players`, { method: 'POST', headers: { expect: '100-continue' } });
    await once(endless, 'continue');
    const [code, [error]] = await Promise.all([server.stop('SIGTERM'), once(endless, 'error')]);
    assert.deepEqual([code, error.code], [0, 'ECONNRESET']);
  });

  it('keeps every acknowledged score, its secret and its tickets through kill -9', async (t) => {
    const setup = { config, env: { DATABASE_URL: await emptyDatabase() } };
    const first = await start(t, setup);
    const players = await playersOn(first, setup.env.DATABASE_URL, 40);
    const acknowledged = [];
    await Promise.allSettled(
      players.map(async (player) => {
        acknowledged.push((await postTo(first, player)).id);
        if (acknowledged.length === 5) await first.stop();
      }),
    );
    const second = await start(t, setup);
    const kept = await idsOn(second);
    assert.ok(acknowledged.length >= 5);
    assert.deepEqual(
      acknowledged.filter((id) => !kept.includes(id)),
      [],
    );
    for (const player of players) assert.equal((await postTo(second, player)).status, 200);
    assert.equal((await idsOn(second)).length, players.length);
  });

  it(
    'shares one PostgreSQL with a second process, and loses and doubles nothing',
    { skip: !POSTGRES_URL },
    async (t) => {
      const setup = { config, env: { DATABASE_URL: await emptyDatabase() } };
      const servers = await Promise.all([start(t, setup), start(t, setup)]);
      const players = await playersOn(servers[0], setup.env.DATABASE_URL, 40);
      const answers = await Promise.all(
        players.map((player) => Promise.all([...servers, ...servers].map((server) => postTo(server, player)))),
      );
      for (const each of answers)
        assert.deepEqual(
          each.map(({ status, id }) => [status, id]),
          Array(4).fill([200, each[0].id]),
        );
      assert.deepEqual((await idsOn(servers[1])).sort(), answers.map(([{ id }]) => id).sort());
    },
  );
});

describe('a config', () => {
  const board = (game, more) => ({ boards: { mine: { game, ...more } } });
  const FAULTS = [
    [[], /config: is not an object/],
    [{ bords: {} }, /bords: is not a setting; did you mean "boards"/],
    [{ boards: {} }, /boards: is empty/],
    [{ boards: { 'a/b': { game: 'vim-sudoku' } } }, /boards\.a\/b: is not a name/],
    [{ boards: { mine: {} } }, /boards\.mine\.game: is missing/],
    [{ boards: { a: { game: 'x' }, b: { game: 'y' } } }, /boards\.a: .*\n.*boards\.b: /],
    [board('vim-sudoku', { zone: 'Mars/Olympus' }), /boards\.mine: zone: "Mars\/Olympus"/],
    [board('vim-sudoku', { options: { difficulty: 'hrad' } }), /boards\.mine: difficulty: "hrad"/],
    [board('vim-sudoku', { options: { seed: 'daily' } }), /has a seed/],
    [board('vim-sudoku', { schedule: { '2031-01-01': { timeLimit: -1 } } }), /schedule: "2031-01-01", time-limit/],
    [board('lane-frogger', { schedule: { friday: { rules: { score: { forwardOnly: false } } } } }), /"friday".*kerb/],
    [board('night-ninja', { options: { practice: true } }), /practice: is an aid/],
    [board('football-sim', { options: { control: 'none' } }), /control: "none"/],
    [board('night-ninja', { rankBy: 'time' }), /rankBy: night-ninja is not played against the clock/],
    [{ origins: ['example.com'] }, /origins\.0: "example\.com" is not an origin/],
    [{ limits: { queue: -1 } }, /limits\.queue/],
    [{ signUp: false }, /set LEADERBOARD_SECRET/],
    [{}, /LEADERBOARD_SECRET is too short/, 'short'],
  ];
  for (const [given, message, secret = ''] of FAULTS) {
    it(`is refused: ${message.source}`, () =>
      assert.rejects(createLeaderboard(given, { databaseUrl: 'unopened', secret }), { message }));
  }
});
