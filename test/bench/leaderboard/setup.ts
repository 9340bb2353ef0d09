// A server with a crowded day, and a light client, since the two share this machine's cores.
import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { openDatabase } from '../../../server/src/database/open.js';
import { bandOf, sortKeyOf } from '../../../server/src/sortKey.js';
import { sudokuRun } from '../../../server/test/runs.js';
import { emptyDatabase, SECRET, startCommand, UNLIMITED } from '../../../server/test/support.js';
import { Random } from '../../../src/core/random.js';

const ROWS_AT_ONCE = 5000;
const HOUR_MS = 3_600_000;
/** Half of a crowd share the top score and are placed by time alone. The rest are spread over many lower scores. */
const TOP_SCORE = 1000;
const CLEAN_SHARE = 0.5;
const LOWER_SCORES = 200;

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

/** Gives `work` the running servers, each with its `database`, and stops them afterwards. */
export async function withServers(postgresUrl, count, work) {
  const databaseUrl = await emptyDatabase(postgresUrl);
  const config = { boards: BOARDS, limits: { requests: UNLIMITED, signUps: UNLIMITED, scores: UNLIMITED } };
  const env = { DATABASE_URL: databaseUrl, LEADERBOARD_SECRET: SECRET };
  const servers = await Promise.all(Array.from({ length: count }, () => startCommand({ config, env })));
  const database = await openDatabase(databaseUrl, HOUR_MS);
  try {
    for (const { url, error } of servers) assert.ok(url, error);
    return await work(servers.map((server) => ({ ...server, database, isPostgres: !!postgresUrl })));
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

/** Adds the accounts numbered `from` up to `to` to today's sudoku, with rows as large as real ones. */
export async function crowd({ database, isPostgres, enter }, from, to) {
  const { options } = await enter('sudoku', 'First');
  const day = await database.selectFrom('days').select('id').where('board', '=', 'sudoku').executeTakeFirst();
  const replay = JSON.stringify(sudokuRun(options));
  const random = new Random(to);
  const jsonRows = isPostgres ? sql`json_array_elements` : sql`json_each`;
  for (let first = from; first < to; first += ROWS_AT_ONCE) {
    const results = Array.from({ length: ROWS_AT_ONCE }, (_, i) => {
      const timeMs = 120_000 + Math.floor((random.next() * HOUR_MS) / 6);
      const score = TOP_SCORE - (random.next() < CLEAN_SHARE ? 0 : Math.ceil(random.next() * LOWER_SCORES));
      const key = sortKeyOf([score, -timeMs]);
      return [`site:${first + i}`, key, bandOf(key), score, timeMs];
    });
    // One JSON parameter is far quicker to send than thousands of small ones.
    const given = sql`${jsonRows}(${JSON.stringify(results)})`;
    await sql`insert into players (id, name) select value ->> 0, value ->> 0 from ${given}`.execute(database);
    await sql`
      insert into scores (day_id, player_id, sort_key, band, score, time_ms, log_hash, inputs_hash,
        hidden, outcome, stats, inputs_number, pauses, replay)
      select ${day.id}, value ->> 0, value ->> 1, value ->> 2, cast(value ->> 3 as bigint), cast(value ->> 4 as bigint),
        value ->> 0, value ->> 0, 0, 'won', '{}', 1, '[]', ${replay}
      from ${given}
    `.execute(database);
  }
  // Autovacuum does this in the course of a real day.
  if (isPostgres) await sql`vacuum analyze`.execute(database);
}
