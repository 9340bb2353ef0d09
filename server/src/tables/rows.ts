// A day's rows, as they are stored and as they are shown.
import type { Fields } from '../../../src/core/json.js';
import { HIDDEN, type Database } from '../database/tables.js';
import type { Named, Naming, Reader } from './Naming.js';

/** A row that arrived more than this after its finish is marked for the owner. */
const DELAYED_MS = 120_000;

export interface StoredRow extends Named {
  id: number;
  hidden: number;
  sort_key: string;
  outcome: string;
  score: number;
  time_ms: number;
  delay_ms: number;
  stats: string;
}

/** A hidden row has no place. */
export type PlacedRow = StoredRow & { place: number | null };

export interface Page {
  offset: number;
  limit: number;
}

/** How many rows are shown on each side of a player's own. */
export const NEIGHBOURS = 2;

export const selectRows = (database: Database) =>
  database
    .selectFrom('scores')
    .innerJoin('players', 'players.id', 'scores.player_id')
    .select(['scores.id', 'scores.player_id', 'players.name', 'players.review', 'scores.hidden', 'sort_key'])
    .select(['outcome', 'score', 'time_ms', 'delay_ms', 'stats'])
    .orderBy('sort_key')
    .orderBy('scores.id');

type Sortable = Pick<StoredRow, 'id' | 'sort_key'>;

export function compareRows(a: Sortable, b: Sortable): number {
  if (a.sort_key === b.sort_key) return a.id - b.id;
  return a.sort_key < b.sort_key ? -1 : 1;
}

/** Places for the rows that follow `offset` others. The first is given its own, since its tie may begin before it. */
export function withPlaces(rows: StoredRow[], firstPlace = 1, offset = 0): PlacedRow[] {
  return rows.map((row) => {
    const tieStart = rows.findIndex((other) => other.sort_key === row.sort_key);
    return { ...row, place: tieStart === 0 ? firstPlace : offset + tieStart + 1 };
  });
}

function ownersMarks({ hidden, delay_ms }: StoredRow) {
  return {
    ...(hidden && { hidden: true, rowHidden: !!(hidden & HIDDEN.row), playerHidden: !!(hidden & HIDDEN.player) }),
    ...(delay_ms > DELAYED_MS && { delayed: true, delayMs: delay_ms }),
  };
}

export function showRow(row: PlacedRow, naming: Naming, { isOwner }: Reader) {
  const { id, place, outcome, score } = row;
  const result = { outcome, score, timeMs: row.time_ms, stats: JSON.parse(row.stats) as Fields };
  return { id, place, ...naming.of(row), ...result, ...(isOwner && ownersMarks(row)) };
}
