// Records a leaderboard's database, with what its players see: `tsx scripts/record/database.ts schema-N`, after its build.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { callCommand, open, OWNER_KEY, solve } from '../../server/test/support.js';

const [name] = process.argv.slice(2);
if (!/^schema-\d+$/.test(name ?? '')) throw new Error('Name the schema to record, such as schema-2');
const fixture = (extension) => new URL(`../../server/test/fixtures/${name}.${extension}`, import.meta.url).pathname;

it('records a day with a league, a flagged name and a hidden row', async (t) => {
  const server = await open(t, {}, { secret: '' });
  const players = [];
  for (const player of ['Mai', 'Lan', 'example.com', 'Eve']) players.push(await solve(server, player, players.length));
  const [{ token }, lan, , eve] = players;
  const { id, invite } = await server.call('POST', '/leagues', { token, body: { name: 'The office' } });
  await server.call('POST', '/leagues/join', { token: lan.token, body: { invite } });
  assert.equal((await server.call('PUT', `/hidden/rows/${eve.answer.id}`, { token: OWNER_KEY })).status, 204);

  const answers = {};
  for (const path of ['/boards/sudoku/days/today', `/boards/sudoku/weeks/today?league=${id}`, `/leagues/${id}`]) {
    answers[path] = await server.call('GET', path, { token });
  }
  writeFileSync(fixture('json'), JSON.stringify({ token, answers }), { flag: 'wx' });
  await callCommand({ DATABASE_URL: server.databaseUrl }, 'backup', fixture('db'));
});
