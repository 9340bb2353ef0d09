// A server with a crowded day, and a light client, since the two share this machine's cores.
import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { openDatabase } from '../../../server/src/database/open.js';
import { emptyDatabase, OWNER_KEY, SECRET, startCommand, UNLIMITED } from '../../../server/test/support.js';
import { Random } from '../../../src/core/random.js';

const HOUR_MS = 3_600_000;

const BOARDS = {
  sudoku: { game: 'vim-sudoku', options: { difficulty: 'hard' } },
  ninja: { game: 'night-ninja', options: { mode: 'endless', difficulty: 'hard' } },
};

const agent = new Agent({ keepAlive: true });

export function send(server, method, path, token?, body?) {
  return new Promise((resolve, reject) => {
    const headers = { origin: 'http://localhost', ...(token && { authorization: `Bearer ${token}` }) };
    const onResponse = (response) =>
      json(response).then((answer) => resolve({ ...answer, status: response.statusCode }), reject);
    request(server.url + path, { method, headers, agent }, onResponse)
      .on('error', reject)
      .end(body);
  });
}

/** Works through the items with so many in flight. */
export async function inLanes(lanes, items, work) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** Gives `work` the running servers, each with its `database` and a `restart`, and stops them afterwards. */
export async function withServers(postgresUrl, count, work) {
  const databaseUrl = await emptyDatabase(postgresUrl);
  const config = { boards: BOARDS, limits: { requests: UNLIMITED, signUps: UNLIMITED, scores: UNLIMITED } };
  const env = { DATABASE_URL: databaseUrl, LEADERBOARD_SECRET: SECRET, LEADERBOARD_OWNER_KEY: OWNER_KEY };
  const database = await openDatabase(databaseUrl, HOUR_MS);
  const servers = Array.from({ length: count }, () => ({
    database,
    isPostgres: !!postgresUrl,
    /** `meanwhile` is done while it is stopped. */
    async restart(meanwhile?) {
      await this.stop?.();
      await meanwhile?.();
      Object.assign(this, await startCommand({ config, env }));
      assert.ok(this.url, this.error);
    },
  }));
  try {
    await Promise.all(servers.map((server) => server.restart()));
    return await work(servers);
  } finally {
    await Promise.all([database.destroy(), ...servers.map((server) => server.stop())]);
  }
}

/** Players with tickets that are made old enough for their runs, each by a random part of ten minutes. */
export async function enterPlayers(server, board, count, ageMs = 120_000) {
  const players = [];
  await inLanes(8, Array.from({ length: count }), async () => {
    const { token } = await send(server, 'POST', '/players', null, '{ "name": "Player" }');
    players.push({ token, ...(await send(server, 'POST', `/boards/${board}/tickets`, token)) });
  });
  const random = new Random(1);
  await server.database.transaction().execute(async (transaction) => {
    for (const { ticket } of players) {
      const issued_at = Date.now() - ageMs - Math.floor((random.next() * HOUR_MS) / 6);
      await transaction.updateTable('tickets').set({ issued_at }).where('id', '=', ticket).execute();
    }
  });
  return players;
}
