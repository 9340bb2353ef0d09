// A server with a crowded day, and a light client, since the two share this machine's cores.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { openDatabase } from '../../../server/src/database/open.js';
import { sortKeyOf } from '../../../server/src/sortKey.js';
import { sudokuRun } from '../../../server/test/runs.js';
import { emptyDatabase, SECRET, startCommand, UNLIMITED } from '../../../server/test/support.js';
import { Random } from '../../../src/core/random.js';

const ROWS_AT_ONCE = 500;
const HOUR_MS = 3_600_000;

/** On hard, clean wins share the top score, so every place is decided by time. */
const BOARDS = {
  sudoku: { game: 'vim-sudoku', options: { difficulty: 'hard' } },
  ninja: { game: 'night-ninja', options: { mode: 'endless', difficulty: 'hard' } },
};

const agent = new Agent({ keepAlive: true });

export function send(server, method, path, token?, body?) {
  return new Promise((resolve, reject) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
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

/** Linux's own figures for a process and its threads. */
export function usageOf({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number);
  const peakKb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  return { cpuMs: (user + system) * 10, peakMb: peakKb / 1024 };
}

/** Gives `work` the running servers and their database, and stops them afterwards. */
export async function withServers(postgresUrl, count, work) {
  const databaseUrl = await emptyDatabase(postgresUrl);
  const config = { boards: BOARDS, limits: { requests: UNLIMITED, signUps: UNLIMITED, scores: UNLIMITED } };
  const env = { DATABASE_URL: databaseUrl, LEADERBOARD_SECRET: SECRET };
  const servers = await Promise.all(Array.from({ length: count }, () => startCommand({ config, env })));
  const database = await openDatabase(databaseUrl);
  try {
    for (const { url, error } of servers) assert.ok(url, error);
    return await work(servers, database);
  } finally {
    await Promise.all([database.destroy(), ...servers.map((server) => server.stop())]);
  }
}

/** Players with tickets that are made old enough for their runs, each by a random part of ten minutes. */
export async function enterPlayers(server, database, board, count, ageMs = 120_000) {
  const players = [];
  await inLanes(8, Array.from({ length: count }), async () => {
    const { token } = await send(server, 'POST', '/players', null, '{ "name": "Player" }');
    players.push({ token, ...(await send(server, 'POST', `/boards/${board}/tickets`, token)) });
  });
  const random = new Random(1);
  await database.transaction().execute(async (transaction) => {
    for (const { ticket } of players) {
      const issued_at = Date.now() - ageMs - Math.floor((random.next() * HOUR_MS) / 6);
      await transaction.updateTable('tickets').set({ issued_at }).where('id', '=', ticket).execute();
    }
  });
  return players;
}

/** Fills today's sudoku with rows as large as real ones. Returns the ids of their accounts. */
export async function crowd(server, database, rows, isPostgres) {
  const { options } = await server.enter('sudoku', 'First');
  const day = await database.selectFrom('days').select('id').where('board', '=', 'sudoku').executeTakeFirst();
  const replay = JSON.stringify(sudokuRun(options));
  const random = new Random(rows);
  const accounts = Array.from({ length: rows }, (_, i) => `${i}`);
  for (let from = 0; from < rows; from += ROWS_AT_ONCE) {
    const ids = accounts.slice(from, from + ROWS_AT_ONCE).map((account) => `site:${account}`);
    const scores = ids.map((id) => {
      const time_ms = 120_000 + Math.floor((random.next() * HOUR_MS) / 6);
      const result = { sort_key: sortKeyOf([1000, -time_ms]), outcome: 'won', score: 1000, time_ms, stats: '{}' };
      const run = { log_hash: id, inputs_hash: id, inputs_number: 1, pauses: '[]', replay };
      return { day_id: day.id, player_id: id, hidden: 0, ...result, ...run };
    });
    await database
      .insertInto('players')
      .values(ids.map((id) => ({ id, name: id })))
      .execute();
    await database.insertInto('scores').values(scores).execute();
  }
  // Autovacuum does this in the course of a real day.
  if (isPostgres) await sql`vacuum analyze`.execute(database);
  return accounts;
}
