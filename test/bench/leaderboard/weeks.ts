import assert from 'node:assert/strict';
import { sql } from 'kysely';
import { weekOf } from '../../../server/src/tables/tallyWeek.js';
import { siteToken } from '../../../server/test/support.js';
import { percentile } from '../measure.js';
import { inLanes, send } from './setup.js';
import { measure, peakMbOf } from './usage.js';

const READS = 500;
const READERS = 2;
/** In one large commit, PostgreSQL's triggers would walk every old version of a band. */
const ROWS_AT_ONCE = 2000;
const MEMBERS = 100;
const DAY_MS = 86_400_000;
/** Each has no factor in common with the number of players, and so deals the results out anew. */
const SHUFFLES = [3, 7, 11, 13, 17, 19];

/** Copies today's crowd to the week's other days, without the replays, which no table reads. */
async function fillWeek({ database, isPostgres }, players) {
  const { id, ...today } = await database
    .selectFrom('days')
    .selectAll()
    .where('board', '=', 'sudoku')
    .executeTakeFirst();
  const { id: lastId } = await database
    .selectFrom('scores')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const monday = Date.parse(weekOf(today.date).from);
  const dates = [0, 1, 2, 3, 4, 5, 6].map((day) => new Date(monday + day * DAY_MS).toISOString().slice(0, 10));
  for (const [i, date] of dates.filter((each) => each !== today.date).entries()) {
    const day = await database
      .insertInto('days')
      .values({ ...today, date })
      .returning('id')
      .executeTakeFirst();
    for (let after = 0; after < lastId; after += ROWS_AT_ONCE)
      await sql`
      insert into scores (day_id, player_id, hidden, sort_key, band, outcome, score, time_ms, stats, log_hash, inputs_hash, pauses, replay)
      select ${day.id}, 'site:' || (cast(substr(player_id, 6) as integer) * ${sql.lit(SHUFFLES[i])} % ${sql.lit(players)}),
        0, sort_key, band, outcome, score, time_ms, stats, '', '', '[]', '{}'
      from scores where id > ${after} and id <= ${after + ROWS_AT_ONCE} and day_id + 0 = ${id} and player_id like 'site:%'
    `.execute(database);
  }
  if (isPostgres) await sql`vacuum analyze`.execute(database);
  await database.purgeLog();
}

export async function readWeeks(server, players) {
  await fillWeek(server, players);
  const sign = (sub) => siteToken({ sub, name: sub });
  const tokens = await Promise.all(Array.from({ length: READS }, (_, i) => sign(`${(i * players) / READS}`)));
  const members = tokens.slice(0, MEMBERS);
  const { id, invite } = await send(server, 'POST', '/leagues', members[0], '{ "name": "Office" }');
  for (const token of members) await send(server, 'POST', '/leagues/join', token, JSON.stringify({ invite }));

  async function timeReads(read, path, readers) {
    const times = [];
    const cost = await measure(server, readers.length, () =>
      inLanes(READERS, readers, async (token) => {
        const start = performance.now();
        const { around, bars } = await send(server, 'GET', path, token);
        times.push(performance.now() - start);
        assert.ok(bars ?? around.some(({ you }) => you));
      }),
    );
    return {
      read,
      'median ms': percentile(times, 0.5),
      'p99 ms': percentile(times, 0.99),
      ...cost,
      'peak MB': peakMbOf(server),
    };
  }
  const memberReads = tokens.map((_, i) => members[i % MEMBERS]);
  const results = [
    await timeReads('the first, which tallies the week', '/boards/sudoku/weeks/today', tokens.slice(0, 1)),
    await timeReads('a week', '/boards/sudoku/weeks/today', tokens),
    await timeReads('a league’s day', `/boards/sudoku/days/today?league=${id}`, memberReads),
    await timeReads('a league’s week', `/weeks/today?league=${id}`, memberReads),
    await timeReads('a day’s spread', '/boards/sudoku/days/today/spread', tokens),
  ];
  const tallying = send(server, 'GET', '/weeks/today');
  results.push(await timeReads('a week, while another is tallied', '/boards/sudoku/weeks/today', tokens));
  await tallying;
  return results;
}
