// Fills a week of sudoku by SQL, with the accounts `0`, `1`… on every day.
import { sql } from 'kysely';
import { bandOf, sortKeyOf } from '../../../server/src/sortKey.js';
import { addDays, mondayOf } from '../../../server/src/weeks/calendar.js';
import { sudokuRun } from '../../../server/test/runs.js';
import { Random } from '../../../src/core/random.js';

const TEN_MINUTES_MS = 600_000;
/** Half of a crowd share the top score and are placed by time alone. The rest are spread over many lower scores. */
const TOP_SCORE = 1000;
const CLEAN_SHARE = 0.5;
const LOWER_SCORES = 200;
/** Each has no factor in common with the number of players, and so deals the results out anew. */
const SHUFFLES = [1, 3, 7, 11, 13, 17, 19];

function resultsOf(players) {
  const random = new Random(players);
  return Array.from({ length: players }, (_, i) => {
    const timeMs = 120_000 + Math.floor(random.next() * TEN_MINUTES_MS);
    const score = TOP_SCORE - (random.next() < CLEAN_SHARE ? 0 : Math.ceil(random.next() * LOWER_SCORES));
    const key = sortKeyOf([score, -timeMs]);
    return [i, key, bandOf(key), score, timeMs];
  });
}

/** Triggers would take most of the time, so the bands are counted afterwards. */
async function withoutTriggers(database, isPostgres, work) {
  const run = (statement) => sql.raw(statement).execute(database);
  const triggers = isPostgres
    ? []
    : (await run(`select sql from sqlite_master where name = 'bands_after_insert'`)).rows;
  await run(isPostgres ? 'set local session_replication_role = replica' : 'drop trigger bands_after_insert');
  await run(isPostgres ? `set local work_mem = '200MB'` : 'pragma cache_size = -400000');
  await work();
  await run('insert into bands select day_id, band, count(*) from scores group by day_id, band');
  for (const trigger of triggers) await run(trigger.sql);
}

/** Today's rows are as large as real ones. The other days' have no replays, which no table reads. */
async function fill(database, isPostgres, players) {
  const { id, ...today } = await database.selectFrom('days').selectAll().executeTakeFirst();
  const given = sql`${isPostgres ? sql`json_array_elements` : sql`json_each`}(${JSON.stringify(resultsOf(players))})`;
  await sql`create temporary table results (n integer, sort_key text, band text, score bigint, time_ms bigint)`.execute(
    database,
  );
  await sql`
    insert into results select cast(value ->> 0 as integer), value ->> 1, value ->> 2,
      cast(value ->> 3 as bigint), cast(value ->> 4 as bigint) from ${given}`.execute(database);
  await sql`insert into players (id, name) select 'site:' || n, 'site:' || n from results`.execute(database);
  for (const [i, shuffle] of SHUFFLES.entries()) {
    const date = addDays(mondayOf(today.date), i);
    const isToday = date === today.date;
    const day = isToday
      ? { id }
      : await database
          .insertInto('days')
          .values({ ...today, date })
          .returning('id')
          .executeTakeFirst();
    const replay = isToday ? JSON.stringify(sudokuRun(JSON.parse(today.options))) : '{}';
    await sql`
      insert into scores (day_id, player_id, sort_key, band, score, time_ms, log_hash, inputs_hash,
        hidden, outcome, stats, inputs_number, pauses, replay)
      select ${day.id}, 'site:' || (n * ${sql.lit(shuffle)} % ${sql.lit(players)}), sort_key, band, score, time_ms, 'log',
        date_and_n, 0, 'won', '{}', 1, '[]', ${replay}
      from (select *, ${sql.lit(date)} || n as date_and_n from results) as named`.execute(database);
  }
}

export async function crowd(server, players) {
  const { database, isPostgres } = server;
  await server.enter('sudoku', 'First');
  await server.restart(async () => {
    await database
      .transaction()
      .execute((all) => withoutTriggers(all, isPostgres, () => fill(all, isPostgres, players)));
    // Autovacuum does this in the course of a real day, and the writes are on the disk long before.
    if (isPostgres) for (const chore of ['vacuum analyze', 'checkpoint']) await sql.raw(chore).execute(database);
    await database.purgeLog();
  });
}
