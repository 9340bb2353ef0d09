import { isObject, isWhole, type Fields, type Json } from '../../../core/json.js';
import type { Seed } from '../../../core/random.js';
import type { Outcome } from '../../../core/types.js';
import type { BoardEntry } from '../options/runInfo.js';
import type { GameRating } from '../page/events.js';
import type { RecordKind } from './records.js';

/** One finished run, as it is stored. */
export interface GameResult {
  format: number;
  run: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  player: string | null;
  seed: Seed;
  daily: boolean;
  /** A daily that was begun after its day, which does not count for a streak. */
  late?: boolean;
  /** A daily that was left unfinished, as it stood then. Finishing it replaces this result. */
  unfinished?: boolean;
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
  /** Equal for every try at one puzzle, course or match. Results from before 0.3 have none. */
  puzzle?: string;
  /** The id under which the run was begun, if it was quit and gone back to. */
  continues?: string;
  practice?: boolean;
  board?: BoardEntry;
  /** What the game needs to put the result into words. */
  facts?: Fields;
  /** What the game's `words` made of a daily, for a hub that has not fetched the game. */
  words?: { lang: string; headline: string; shared: string };
}

/** The same for a run before it was quit and after the player went back to it. */
export const firstIdOf = ({ continues, run }: GameResult): string => continues ?? run;

const DAY_MS = 86_400_000;

export const RESULT: RecordKind<GameResult> = {
  format: 1,
  isValid: ({ run, table, finishedAt, score, durationMs, attempt, rating }) =>
    [run, table].every((text) => typeof text === 'string') &&
    [finishedAt, score, durationMs, attempt].every(Number.isFinite) &&
    (rating === null || (isObject(rating) && isWhole(rating.stars, 0, 3))),
};

export const countsForStreak = ({ daily, late, outcome, score }: GameResult): boolean =>
  daily && !late && (outcome !== 'abandoned' || score > 0);

/** The days that count for a streak, each as the time of its midnight in UTC. */
const daysOf = (results: readonly GameResult[]): Set<number> =>
  new Set(results.filter(countsForStreak).map((result) => Date.parse(`${result.seed}`)));

function streakUpTo(days: Set<number>, last: number): number {
  let streak = 0;
  while (days.has(last - streak * DAY_MS)) streak++;
  return streak;
}

/** Days in a row with a finished daily game, up to today. A streak lives until a whole day is missed. */
export function streakOf(results: readonly GameResult[], today: string): number {
  const days = daysOf(results);
  const day = Date.parse(today);
  return streakUpTo(days, days.has(day) ? day : day - DAY_MS);
}

export function bestStreakOf(results: readonly GameResult[]): number {
  const days = daysOf(results);
  const lastDays = [...days].filter((day) => Number.isFinite(day) && !days.has(day + DAY_MS));
  return Math.max(0, ...lastDays.map((last) => streakUpTo(days, last)));
}
