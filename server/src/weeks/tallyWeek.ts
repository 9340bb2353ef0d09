// Works a week's table out from its days' rows, so that it follows whatever is hidden, shown, deleted or sent late.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../database/tables.js';
import { compareRows, NEIGHBOURS } from '../tables/rows.js';
import { daysSinceMonday, type WeekDay } from './calendar.js';
import { emptyRow, LISTED_ROWS, pointsFor, totalOf } from './WeekTable.js';
import type { Result, Scale, WeekRow, WeekTable } from './WeekTable.js';

/** Small enough that a request which arrives meanwhile waits only a millisecond or two. */
const BATCH_ROWS = 1000;

type PlayersResult = Pick<Result, 'id' | 'sort_key'> & { player_id: string };

export const emptyScale = ({ date }: WeekDay): Scale => ({ weekday: daysSinceMonday(date), lastId: 0, steps: [] });

class Tally {
  readonly #rows = new Map<string, WeekRow>();
  readonly #scales: WeekTable['scales'] = {};

  /** Gives points to one day's results, which come best first. */
  scorerFor(day: WeekDay, players: number): (result: PlayersResult) => void {
    const scale = emptyScale(day);
    this.#scales[day.id] = scale;
    let seen = 0;
    let tie = { key: '', points: 0 };
    return ({ id, player_id, sort_key }) => {
      // A row that came after the day was counted is no worse than last.
      seen = Math.min(seen + 1, players);
      if (sort_key !== tie.key) tie = { key: sort_key, points: pointsFor(seen, players) };
      if (tie.points !== scale.steps.at(-1)?.points) scale.steps.push(tie);
      scale.lastId = Math.max(scale.lastId, id);
      const row = this.#rows.get(player_id) ?? this.#addRow(player_id, id);
      row.days[scale.weekday] += tie.points;
    };
  }

  async close(): Promise<WeekTable> {
    const byPoints: WeekRow[][] = [];
    let done = 0;
    for (const row of this.#rows.values()) {
      row.points = totalOf(row.days);
      (byPoints[row.points] ??= []).push(row);
      if (++done % BATCH_ROWS === 0) await nextTurn();
    }
    const ties = Array.from(byPoints, (tie) => tie ?? []);
    const rows: WeekRow[] = [];
    for (const tie of ties.toReversed()) rows.push(...tie.slice(0, Math.max(NEIGHBOURS, LISTED_ROWS - rows.length)));
    return { rows, sizes: ties.map((tie) => tie.length), scales: this.#scales };
  }

  #addRow(playerId: string, scoreId: number): WeekRow {
    const row = emptyRow(scoreId);
    this.#rows.set(playerId, row);
    return row;
  }
}

/** A day's rows, the best first. They come as one text for each batch, which costs a third less than objects do. */
async function forEachRow(database: Database, day: WeekDay, visit: (result: PlayersResult) => void): Promise<void> {
  let last = { sort_key: '', id: 0 };
  for (;;) {
    const batch = database
      .selectFrom('scores')
      .select(['id', 'player_id', 'sort_key'])
      .where('day_id', '=', day.id)
      .where('hidden', '=', sql.lit(0))
      .where(sql<boolean>`(sort_key, id) > (${last.sort_key}, ${last.id})`)
      .orderBy('sort_key')
      .orderBy('id')
      .limit(sql.lit(BATCH_ROWS));
    // No player's id has a control character.
    const joined = sql<
      string | null
    >`string_agg(sort_key || '\t' || id || '\t' || player_id, '\n' order by sort_key, id)`;
    const { text } = await database.selectFrom(batch.as('batch')).select(joined.as('text')).executeTakeFirstOrThrow();
    if (!text) return;
    for (const line of text.split('\n')) {
      const [sort_key, id, player_id] = line.split('\t');
      const result = { sort_key, id: Number(id), player_id };
      visit(result);
      last = result;
    }
    await nextTurn();
  }
}

/** `players` is how many rows each day shows. */
export async function tallyCrowd(database: Database, days: (WeekDay & { players: number })[]): Promise<WeekTable> {
  const tally = new Tally();
  for (const day of days) if (day.players) await forEachRow(database, day, tally.scorerFor(day, day.players));
  return tally.close();
}

/** Places are counted among these results alone. */
export function tallyResults(days: WeekDay[], results: (Result & PlayersResult)[]): Promise<WeekTable> {
  const tally = new Tally();
  const inOrder = results.toSorted(compareRows);
  for (const day of days) {
    const ofDay = inOrder.filter(({ day_id }) => day_id === day.id);
    ofDay.forEach(tally.scorerFor(day, ofDay.length));
  }
  return tally.close();
}
