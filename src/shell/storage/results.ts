import { isObject, isWhole, type Fields, type Json } from '../../core/json.js';
import type { Seed } from '../../core/random.js';
import type { Outcome } from '../../core/types.js';
import { rank } from '../../scoring/index.js';
import type { GameRating } from '../page/events.js';
import { freshId } from '../start/seeds.js';
import type { Store } from './Store.js';

/** One finished run, as it is stored. */
export interface GameResult {
  format: number;
  run: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  player: string | null;
  seed: Seed;
  daily: boolean;
  /** Equal for results that were played with the same options. */
  table: string;
  outcome: Outcome;
  reason: string;
  score: number;
  durationMs: number;
  stats: Record<string, Json>;
  rating: GameRating | null;
  assisted: boolean;
  attempt: number;
}

export type RankedResult = GameResult & { place: number };

export const TABLE_ROWS = 5;
/** Past this many, the oldest go, but never one that a table shows or a streak needs. */
const MAX_RESULTS = 300;
const DAY_MS = 86_400_000;

const isResult = ({ run, table, finishedAt, score, durationMs, attempt, rating }: Fields): boolean =>
  [run, table].every((text) => typeof text === 'string') &&
  [finishedAt, score, durationMs, attempt].every(Number.isFinite) &&
  (rating === null || (isObject(rating) && isWhole(rating.stars, 0, 3)));

function namedResults(store: Store): [string, GameResult][] {
  return store
    .names('result:')
    .flatMap((name): [string, GameResult][] => {
      const result = store.read<GameResult>(name, isResult);
      return result ? [[name, result]] : [];
    })
    .sort(([, a], [, b]) => b.finishedAt - a.finishedAt);
}

/** Newest first. */
export const readResults = (store: Store): GameResult[] => namedResults(store).map(([, result]) => result);

/** The results that compete with `like`, best first. Assisted runs and later attempts rank apart. */
export function bestResults(results: GameResult[], like: GameResult, timeBreaksTies = false): RankedResult[] {
  const league = ({ table, assisted, attempt }: GameResult) => `${table} ${assisted} ${attempt > 1}`;
  const rows = results
    .filter((result) => league(result) === league(like))
    .reverse()
    // No run lasts 10^9 ms, so time never outweighs a point.
    .map((result) => ({ ...result, merit: result.score + (timeBreaksTies ? 1 - result.durationMs / 1e9 : 0) }));
  return rank(rows, 'score', 'merit');
}

/** Each result has a record of its own, so two tabs never overwrite each other's. Returns all of them. */
export function addResult(store: Store, result: GameResult, timeBreaksTies?: boolean): GameResult[] {
  const named = namedResults(store);
  result.finishedAt = Math.max(result.finishedAt, (named[0]?.[1].finishedAt ?? 0) + 1);
  store.write(`result:${freshId()}`, result);
  const results = [result, ...named.map(([, older]) => older)];
  for (const [name, old] of named.slice(MAX_RESULTS)) {
    const shown = () => bestResults(results, old, timeBreaksTies).slice(0, TABLE_ROWS);
    if (!old.daily && !shown().some((row) => row.finishedAt === old.finishedAt)) store.remove(name);
  }
  return results;
}

/** Days in a row with a finished daily game, up to today. A streak lives until a whole day is missed. */
export function streakOf(results: GameResult[], today: string): number {
  const played = results.filter(({ daily, outcome, score }) => daily && (outcome !== 'abandoned' || score));
  const days = new Set(played.map((result) => Date.parse(`${result.seed}`)));
  let day = Date.parse(today);
  if (!days.has(day)) day -= DAY_MS;
  let streak = 0;
  while (days.has(day - streak * DAY_MS)) streak++;
  return streak;
}

/** Counts one more try at a table's puzzle, and returns which it is. */
export function countAttempt(store: Store, table: string): number {
  const name = `attempts:${table}`;
  const count = (store.read<{ count: number }>(name, (record) => isWhole(record.count, 0, Infinity))?.count ?? 0) + 1;
  store.write(name, { count });
  return count;
}
