// The leaderboard's command under load, on loopback: on SQLite, and on PostgreSQL if TEST_POSTGRES_URL names a server.
import assert from 'node:assert/strict';
import { loadavg } from 'node:os';
import { printTable } from './measure.js';

await import('../../server/build.mjs');
const { POSTGRES_URL } = await import('../../server/test/support.js');
const { acceptScores, raceDuplicates } = await import('./leaderboard/writing.js');
const { crowd, withServers } = await import('./leaderboard/setup.js');
const { readBoard } = await import('./leaderboard/reading.js');

const { readWeeks } = await import('./leaderboard/weeks.js');

const DATABASES = { SQLite: '', ...(POSTGRES_URL && { PostgreSQL: POSTGRES_URL }) };

const accepting = [];
const reading = [];
const weeks = [];
for (const [database, url] of Object.entries(DATABASES)) {
  await withServers(url, 1, async ([server]) => {
    let filled = 0;
    for (const rows of [10_000, 100_000]) {
      await crowd(server, filled, rows);
      filled = rows;
      const setup = { database, rows, 'load before': loadavg()[0] };
      accepting.push({ ...setup, ...(await acceptScores(server)) });
      for (const result of await readBoard(server, rows)) reading.push({ ...setup, ...result });
    }
    for (const result of await readWeeks(server, filled)) weeks.push({ database, ...result });
  });
}
printTable('Sudoku scores, each verified, stored and placed', accepting);
printTable('The top 20 and a player’s own place, in one request', reading);
printTable('With 100,000 players on each day of a week', weeks);

if (POSTGRES_URL) {
  const race = await raceDuplicates(POSTGRES_URL);
  printTable('Two processes on one PostgreSQL, each score posted twice to each at once', [race]);
  assert.deepEqual([race.lost, race.doubled], [0, 0]);
} else console.log('\nFor PostgreSQL too: scripts/test/withPostgres.sh npm run bench -- leaderboard');
