// The leaderboard's command under load, on loopback: on SQLite, and on PostgreSQL if TEST_POSTGRES_URL names a server.
import assert from 'node:assert/strict';
import { printTable } from './measure.js';

await import('../../server/build.mjs');
const { POSTGRES_URL } = await import('../../server/test/support.js');
const { acceptScores, raceDuplicates } = await import('./leaderboard/writing.js');
const { readBoard } = await import('./leaderboard/reading.js');

const DATABASES = { SQLite: '', ...(POSTGRES_URL && { PostgreSQL: POSTGRES_URL }) };

const accepting = [];
const reading = [];
for (const [database, url] of Object.entries(DATABASES)) {
  for (const rows of [10_000, 100_000]) {
    accepting.push({ database, 'rows before': rows, ...(await acceptScores(url, rows)) });
    for (const result of await readBoard(url, rows)) reading.push({ database, rows, ...result });
  }
}
printTable('Sudoku scores, each verified, stored and placed', accepting);
printTable('The top 20 and a player’s own place, in one request', reading);

if (POSTGRES_URL) {
  const race = await raceDuplicates(POSTGRES_URL);
  printTable('Two processes on one PostgreSQL, each score posted twice to each at once', [race]);
  assert.deepEqual([race.lost, race.doubled], [0, 0]);
} else console.log('\nFor PostgreSQL too: scripts/withPostgres.sh npm run bench -- leaderboard');
