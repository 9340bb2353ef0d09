// Places come from a tally of bands, which must agree with the rows whatever happens to them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { openDatabase } from '../src/database/open.js';
import { sudokuRun } from './runs.js';
import { MINUTE_MS, open, OWNER_KEY } from './support.js';

const PLAYERS = 24;
/** Some tie, some share a band, and some are bands apart. */
const TIMES_MS = [0, 0, 1, 2, 900, 60_000, 60_001, 600_000].map((ms) => 2 * MINUTE_MS + ms);

it('places stay right as rows are added, hidden, shown and deleted', async (t) => {
  const server = await open(t);
  const random = new Random(1);
  const players = [];
  for (let person = 0; person < PLAYERS; person++) {
    const player = await server.enter('sudoku', `P${person}`);
    server.clock.now += random.pick(TIMES_MS);
    const { id, timeMs, place } = await player.post(sudokuRun(player.options, { person }));
    assert.equal(place, 1 + players.filter((other) => other.timeMs < timeMs).length);
    players.push({ id, timeMs, token: player.token });
  }

  async function assertPlacesWithout(...gone) {
    const shown = players.filter((player) => !gone.includes(player));
    const placeOf = ({ timeMs }) => 1 + shown.filter((other) => other.timeMs < timeMs).length;
    for (const [offset, { token }] of shown.entries()) {
      const { rows, around } = await server.day('sudoku', token, `today?offset=${offset}&limit=3`);
      assert.ok(rows.length && around.length > 2);
      for (const row of [...rows, ...around]) assert.equal(row.place, placeOf(row));
    }
  }
  const [first, second, third, fourth] = players.toSorted((a, b) => a.timeMs - b.timeMs);
  const asOwner = async (method, path) =>
    assert.equal((await server.call(method, `/hidden/${path}`, { token: OWNER_KEY })).status, 204);
  const { rows } = await server.day('sudoku', OWNER_KEY);
  const secondPlayer = `players/${rows.find(({ id }) => id === second.id).player}`;
  await assertPlacesWithout();

  for (const path of [`rows/${first.id}`, `rows/${first.id}`, `rows/${second.id}`, secondPlayer])
    await asOwner('PUT', path);
  await assertPlacesWithout(first, second);
  await asOwner('DELETE', `rows/${second.id}`);
  await assertPlacesWithout(first, second);
  await asOwner('DELETE', secondPlayer);
  for (const { token } of [first, third]) await server.call('DELETE', '/players/me', { token });
  await assertPlacesWithout(first, third);

  const database = await openDatabase(server.databaseUrl);
  t.after(() => database.destroy());
  await database.deleteFrom('scores').where('id', '=', fourth.id).execute();
  await assertPlacesWithout(first, third, fourth);
  await database.deleteFrom('days').execute();
  assert.deepEqual(await database.selectFrom('bands').selectAll().execute(), []);
});
