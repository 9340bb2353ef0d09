import { setImmediate as nextTurn } from 'node:timers/promises';

const POINTS_FOR_PLAYING = 10;
const POINTS_FOR_FIRST = 90;
const COUNTED_DAYS = 5;
/** Long work stops after this many players, so that requests are answered meanwhile. */
const SLICE = 5000;

/** Playing earns some, and the rest go by the share of the day's players that one has matched or beaten. */
export const pointsFor = (place: number, players: number): number =>
  POINTS_FOR_PLAYING + Math.floor((POINTS_FOR_FIRST * (players - place + 1)) / players);

export interface WeekRow {
  playerId: string;
  place: number;
  points: number;
  /** Each day's points, from Monday. */
  days: number[];
}

function totalOf(days: number[]): number {
  const best = days.toSorted((a, b) => b - a).slice(0, COUNTED_DAYS);
  return best.reduce((sum, points) => sum + points, 0);
}

/** A week's points: added day by day, then closed, and then read. */
export class WeekTable {
  readonly #days = new Map<string, number[]>();
  /** Who has each total, from the highest. */
  #ties: { points: number; ids: string[] }[] = [];

  get size(): number {
    return this.#days.size;
  }

  /** A day's points from several boards add up. */
  add(playerId: string, weekday: number, points: number): void {
    const days = this.#days.get(playerId) ?? [0, 0, 0, 0, 0, 0, 0];
    days[weekday] += points;
    this.#days.set(playerId, days);
  }

  async close(): Promise<void> {
    const idsByPoints = new Map<number, string[]>();
    let done = 0;
    for (const [id, days] of this.#days) {
      const points = totalOf(days);
      if (!idsByPoints.has(points)) idsByPoints.set(points, []);
      idsByPoints.get(points)!.push(id);
      if (++done % SLICE === 0) await nextTurn();
    }
    this.#ties = Array.from(idsByPoints, ([points, ids]) => ({ points, ids })).sort((a, b) => b.points - a.points);
  }

  slice(start: number, end: number): WeekRow[] {
    const rows: WeekRow[] = [];
    let above = 0;
    for (const { points, ids } of this.#ties) {
      if (above >= end) break;
      for (const playerId of ids.slice(Math.max(0, start - above), end - above)) {
        rows.push({ playerId, place: above + 1, points, days: this.#days.get(playerId)! });
      }
      above += ids.length;
    }
    return rows;
  }

  /** How many rows stand above the player's; nothing if they have none. */
  indexOf(playerId: string): number | undefined {
    const days = this.#days.get(playerId);
    if (!days) return undefined;
    const total = totalOf(days);
    const above = this.#ties.reduce((sum, { points, ids }) => sum + (points > total ? ids.length : 0), 0);
    return above + this.#ties.find(({ points }) => points === total)!.ids.indexOf(playerId);
  }
}
