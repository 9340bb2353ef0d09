// Works a week's table out from its days' rows, so that it follows whatever is hidden, shown, deleted or sent late.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { weekdayOf, WEEKDAYS } from '../../../src/core/calendar.js';
import type { Database, Day } from '../database/tables.js';
import { pointsFor, WeekTable } from './WeekTable.js';

const DAY_MS = 86_400_000;
/** Small enough that a request which arrives meanwhile waits only a few milliseconds. */
const BATCH_ROWS = 1000;

export type WeekDay = Pick<Day, 'id' | 'date'>;

interface Result {
  player_id: string;
  sort_key: string;
}

const daysSinceMonday = (date: string) => (WEEKDAYS.indexOf(weekdayOf(date)) + 6) % WEEKDAYS.length;
const addDays = (date: string, days: number) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The Monday and the Sunday around a date. */
export function weekOf(date: string): { from: string; to: string } {
  const from = addDays(date, -daysSinceMonday(date));
  return { from, to: addDays(from, WEEKDAYS.length - 1) };
}

/** Gives points to one day's results, which come best first, in any number of batches. */
function scorerFor(table: WeekTable, { date }: WeekDay, players: number) {
  const weekday = daysSinceMonday(date);
  let seen = 0;
  let tie = { key: '', place: 0 };
  return ({ player_id, sort_key }: Result) => {
    seen++;
    if (sort_key !== tie.key) tie = { key: sort_key, place: seen };
    // A row that came after the day was counted is no worse than last.
    table.add(player_id, weekday, pointsFor(Math.min(tie.place, players), players));
  };
}

export async function countRows(database: Database, day: WeekDay): Promise<number> {
  const query = database.selectFrom('bands').select(sql<number>`coalesce(sum(size), 0)`.as('size'));
  return (await query.where('day_id', '=', day.id).executeTakeFirstOrThrow()).size;
}

async function addDay(database: Database, table: WeekTable, day: WeekDay): Promise<void> {
  const players = await countRows(database, day);
  const score = scorerFor(table, day, players);
  let last = { sort_key: '', id: 0 };
  while (players) {
    const rows = await database
      .selectFrom('scores')
      .select(['id', 'player_id', 'sort_key'])
      .where('day_id', '=', day.id)
      .where('hidden', '=', sql.lit(0))
      .where(sql<boolean>`(sort_key, id) > (${last.sort_key}, ${last.id})`)
      .orderBy('sort_key')
      .orderBy('id')
      .limit(BATCH_ROWS)
      .execute();
    rows.forEach(score);
    if (rows.length < BATCH_ROWS) return;
    last = rows.at(-1)!;
    await nextTurn();
  }
}

export async function tallyWeek(database: Database, days: WeekDay[]): Promise<WeekTable> {
  const table = new WeekTable();
  for (const day of days) await addDay(database, table, day);
  await table.close();
  return table;
}

/** Places are counted among the members alone. */
export async function tallyLeague(database: Database, days: WeekDay[], leagueId: string): Promise<WeekTable> {
  const table = new WeekTable();
  if (!days.length) return table;
  // A cross join makes SQLite start from the members. Left to itself, it would walk each whole day.
  const rows = await database
    .selectFrom('members')
    .crossJoin('scores')
    .select(['day_id', 'scores.player_id', 'sort_key', 'hidden'])
    .where('league_id', '=', leagueId)
    .whereRef('scores.player_id', '=', 'members.player_id')
    .where(
      'day_id',
      'in',
      days.map(({ id }) => id),
    )
    .execute();
  const shown = rows.filter(({ hidden }) => !hidden).sort((a, b) => (a.sort_key < b.sort_key ? -1 : 1));
  for (const day of days) {
    const ofDay = shown.filter(({ day_id }) => day_id === day.id);
    ofDay.forEach(scorerFor(table, day, ofDay.length));
  }
  await table.close();
  return table;
}
