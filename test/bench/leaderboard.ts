// The leaderboard's command under load, on loopback: on SQLite, and on PostgreSQL if TEST_POSTGRES_URL names a server.
import assert from 'node:assert/strict';
import { loadavg } from 'node:os';
import { printTable } from './measure.js';

await import('../../server/build.mjs');
const { POSTGRES_URL } = await import('../../server/test/support.js');
const { acceptScores, raceDuplicates } = await import('./leaderboard/writing.js');
const { withServers } = await import('./leaderboard/setup.js');
const { crowd } = await import('./leaderboard/crowd.js');
const { readBoard } = await import('./leaderboard/reading.js');
const { readFirst, readWeeks } = await import('./leaderboard/weeks.js');

const PLAYERS = 100_000;
const DATABASES = { SQLite: '', ...(POSTGRES_URL && { PostgreSQL: POSTGRES_URL }) };

const accepting = [];
const reading = [];
const weeks = [];
console.log(`The load average is ${loadavg()[0]}.`);
for (const [database, url] of Object.entries(DATABASES)) {
  await withServers(url, 1, async ([server]) => {
    const named = (results) => results.map((result) => ({ database, ...result }));
    await crowd(server, PLAYERS);
    weeks.push(...named(await readFirst(server)));
    accepting.push(...named(await acceptScores(server)));
    reading.push(...named(await readBoard(server, PLAYERS)));
    weeks.push(...named(await readWeeks(server, PLAYERS)));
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
