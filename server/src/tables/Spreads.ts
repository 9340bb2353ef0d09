// How a day's results are spread, from the tally of bands, so that it costs the same however many have played.
import { sql } from 'kysely';
import type { Database, Day } from '../database/tables.js';
import { traitsOf } from '../games/outside.js';
import { BAND_DIGITS, bandOf, figureOf, startOfFigure } from '../sortKey.js';
import type { StoredRow } from './rows.js';

/** Among fewer, a share says no more than a place does. */
const MIN_PLAYERS = 10;
const MAX_BARS = 12;
/** The outer bars take in this share at each end, so that one straggler does not squash the rest. */
const TAIL = 0.02;
/** Among so many, a few seconds' new rows change nothing that can be seen. */
const CROWD = 10_000;
const KEPT_MS = 10_000;

/** From the worst results to the best. */
type Tally = { figure: number; size: number }[];

async function tallyOf(database: Database, day: Day, start: number): Promise<Tally> {
  const digits = sql<string>`substr(band, ${sql.lit(start + 1)}, ${sql.lit(BAND_DIGITS)})`;
  const groups = await database
    .selectFrom('bands')
    .select([digits.as('digits'), sql<number>`sum(size)`.as('size')])
    .where('day_id', '=', day.id)
    .where('size', '>', 0)
    .groupBy('digits')
    .orderBy('digits', 'desc')
    .execute();
  return groups.map((group) => ({ figure: figureOf(group.digits), size: group.size }));
}

async function countBehind(database: Database, day: Day, { sort_key }: StoredRow): Promise<number> {
  const band = bandOf(sort_key);
  const behind = sql<number>`
    (select coalesce(sum(size), 0) from bands where day_id = ${day.id} and band > ${band})
    + (select count(*) from scores
       where day_id = ${day.id} and hidden = 0 and sort_key > ${sort_key} and sort_key < ${`${band}~`})`;
  return (await database.selectNoFrom(behind.as('behind')).executeTakeFirstOrThrow()).behind;
}

function figureAt(tally: Tally, position: number): number {
  let passed = 0;
  return tally.find(({ size }) => (passed += size) > position)!.figure;
}

const sizeOf = (tally: Tally) => tally.reduce((sum, { size }) => sum + size, 0);

/** Shares the figures among bars of equal width. */
function chartOf(day: Day, all: Tally) {
  // A loss on a board that ranks by time has no time, and goes in the first bar.
  const hasNoTime = (figure: number) => day.rank_by === 'time' && figure === 0;
  const timed = all.filter(({ figure }) => !hasNoTime(figure));
  const tally = timed.length ? timed : all;
  const tail = Math.floor(sizeOf(tally) * TAIL);
  const worst = figureAt(tally, tail);
  const range = figureAt(tally, sizeOf(tally) - 1 - tail) - worst;
  const bars = Array<number>(Math.min(MAX_BARS, Math.round(range) + 1)).fill(0);
  function barOf(figure: number): number {
    if (!range || hasNoTime(figure)) return 0;
    return Math.max(0, Math.min(bars.length - 1, Math.round(((figure - worst) / range) * (bars.length - 1))));
  }
  for (const { figure, size } of all) bars[barOf(figure)] += size;
  return { bars, barOf };
}

export class Spreads {
  readonly #database: Database;
  /** Each board's last crowded tally. */
  readonly #kept = new Map<string, { dayId: number; tally: Tally; staleAt: number }>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** `bars` count the players from the worst to the best. `ahead` is the percentage of the others behind `own`. */
  async read(day: Day, own: StoredRow | undefined, now: number) {
    const start = startOfFigure(traitsOf(day.game).chartedFigure ?? 0);
    const tally = await this.#tallyOf(day, start, now);
    const players = sizeOf(tally);
    if (players < MIN_PLAYERS) return { players };
    const { bars, barOf } = chartOf(day, tally);
    if (!own || own.hidden) return { players, bars };

    const percent = (100 * (await countBehind(this.#database, day, own))) / (players - 1);
    const ownBar = barOf(figureOf(own.sort_key.slice(start, start + BAND_DIGITS)));
    return { players, bars, ahead: Math.min(100, Math.floor(percent)), ownBar };
  }

  async #tallyOf(day: Day, start: number, now: number): Promise<Tally> {
    const kept = this.#kept.get(day.board);
    if (kept?.dayId === day.id && now < kept.staleAt) return kept.tally;
    const tally = await tallyOf(this.#database, day, start);
    if (sizeOf(tally) > CROWD) this.#kept.set(day.board, { dayId: day.id, tally, staleAt: now + KEPT_MS });
    return tally;
  }
}
