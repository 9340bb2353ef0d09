import assert from 'node:assert/strict';
import { sudokuRun } from '../../../server/test/runs.js';
import { generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { enterPlayers, inLanes, send, withServers } from './setup.js';
import { measure, peakMbOf } from './usage.js';

const COLD_SCORES = 1000;
const SCORES = 500;
const RACERS = 100;
const IN_FLIGHT = 32;

/** Nobody plays twice, or the second run would be refused as a copy. */
let people = 0;

async function sudokuPosts(server, count) {
  const players = await enterPlayers(server, 'sudoku', count);
  const definition = generateSudoku(players[0].options);
  return players.map(({ token, ticket }) => {
    const person = people++;
    return { token, body: JSON.stringify({ ticket, replay: sudokuRun(null, { person, definition }) }) };
  });
}

async function post(server, { token, body }) {
  const answer = await send(server, 'POST', '/boards/sudoku/scores', token, body);
  assert.equal(answer.status, 200, JSON.stringify(answer));
  return answer;
}

export async function acceptScores(server) {
  const posts = await sudokuPosts(server, COLD_SCORES + SCORES);
  await server.restart();
  const accept = async (when, some) => {
    const cost = await measure(server, some.length, () => inLanes(IN_FLIGHT, some, (each) => post(server, each)));
    return { when, ...cost, 'peak MB': peakMbOf(server) };
  };
  return [
    await accept(`the first ${COLD_SCORES} after a start`, posts.slice(0, COLD_SCORES)),
    await accept(`the next ${SCORES}`, posts.slice(COLD_SCORES)),
  ];
}

export const raceDuplicates = (postgresUrl) =>
  withServers(postgresUrl, 2, async (servers) => {
    const posts = await sudokuPosts(servers[0], RACERS);
    const acknowledged = new Set();
    await inLanes(IN_FLIGHT / 4, posts, async (each) => {
      const answers = await Promise.all([...servers, ...servers].map((server) => post(server, each)));
      for (const { id } of answers) acknowledged.add(id);
    });
    const rows = await servers[0].database.selectFrom('scores').select(['id', 'player_id']).execute();
    const players = new Set(rows.filter(({ id }) => acknowledged.has(id)).map((row) => row.player_id));
    return { posts: RACERS * 4, rows: rows.length, lost: RACERS - players.size, doubled: rows.length - players.size };
  });
