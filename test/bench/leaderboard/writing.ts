import assert from 'node:assert/strict';
import { sudokuRun } from '../../../server/test/runs.js';
import { generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { enterPlayers, inLanes, send, usageOf, withServers } from './setup.js';

const WARM_UP = 300;
const SCORES = 1500;
const RACERS = 500;
const IN_FLIGHT = 32;

async function sudokuPosts(server, database, count) {
  const players = await enterPlayers(server, database, 'sudoku', count);
  const definition = generateSudoku(players[0].options);
  return players.map(({ token, ticket }, person) => {
    return { token, body: JSON.stringify({ ticket, replay: sudokuRun(null, { person, definition }) }) };
  });
}

async function post(server, { token, body }) {
  const answer = await send(server, 'POST', '/boards/sudoku/scores', token, body);
  assert.equal(answer.status, 200, JSON.stringify(answer));
  return answer;
}

export async function acceptScores(server, database) {
  const posts = await sudokuPosts(server, database, WARM_UP + SCORES);
  await inLanes(IN_FLIGHT, posts.slice(0, WARM_UP), (each) => post(server, each));
  const before = usageOf(server);
  const start = performance.now();
  await inLanes(IN_FLIGHT, posts.slice(WARM_UP), (each) => post(server, each));
  const seconds = (performance.now() - start) / 1000;
  const { cpuMs, peakMb } = usageOf(server);
  return { 'a second': SCORES / seconds, 'server CPU ms each': (cpuMs - before.cpuMs) / SCORES, 'peak MB': peakMb };
}

export const raceDuplicates = (postgresUrl) =>
  withServers(postgresUrl, 2, async (servers, database) => {
    const posts = await sudokuPosts(servers[0], database, RACERS);
    const acknowledged = new Set();
    await inLanes(IN_FLIGHT / 4, posts, async (each) => {
      const answers = await Promise.all([...servers, ...servers].map((server) => post(server, each)));
      for (const { id } of answers) acknowledged.add(id);
    });
    const rows = await database.selectFrom('scores').select(['id', 'player_id']).execute();
    const players = new Set(rows.filter(({ id }) => acknowledged.has(id)).map((row) => row.player_id));
    return { posts: RACERS * 4, rows: rows.length, lost: RACERS - players.size, doubled: rows.length - players.size };
  });
