import { isRepeatMark, isWinMark, type PlayHistory } from './history.js';
import { bestStreakOf, streakOf, type GameResult } from './results.js';

/** A player's record in one game. */
export interface GameStatistics {
  /** Puzzles, courses or matches that have a result. Each counts once, however often it was played. */
  played: number;
  won: number;
  /** Days in a row with a finished daily, up to today or yesterday. */
  streak: number;
  bestStreak: number;
}

/** How far a player has come with one day's daily. `played` has a result, but no win. */
export type DayState = 'solved' | 'played' | 'begun';

/** A daily game's days. */
export interface GameCalendar {
  today: string;
  /** The day that the game shows. */
  open: string;
  /** By date. A day that is not here is unplayed. */
  days: Record<string, DayState>;
}

/** The results of each puzzle, oldest first. One from before 0.3 is known by its table and its seed. */
export function byPuzzle(results: readonly GameResult[]): GameResult[][] {
  const oldName = ({ table, seed }: GameResult) => `${table} ${seed}`;
  const names = new Map(
    results.flatMap((result) => (result.puzzle ? [[oldName(result), result.puzzle] as const] : [])),
  );
  const puzzles = new Map<string, GameResult[]>();
  for (const result of results) {
    const name = result.puzzle ?? names.get(oldName(result)) ?? oldName(result);
    puzzles.set(name, [result, ...(puzzles.get(name) ?? [])]);
  }
  return [...puzzles.values()];
}

/** `results` are those of the history that count as games. */
export function statisticsOf(history: PlayHistory, results: readonly GameResult[], today: string): GameStatistics {
  const puzzles = byPuzzle(results);
  const wins = puzzles.filter((tries) => tries.some(({ outcome }) => outcome === 'won'));
  return {
    played: puzzles.length + history.folded.filter((mark) => !isRepeatMark(mark)).length,
    won: wins.length + history.folded.filter(isWinMark).length,
    streak: streakOf(history.results, today),
    bestStreak: bestStreakOf(history.results),
  };
}

/** Whether a result finishes a daily, rather than being a start that came to nothing. */
export const finishesDay = ({ daily, unfinished, outcome, score }: GameResult): boolean =>
  daily && !unfinished && (outcome !== 'abandoned' || score > 0);

export function daysOf(results: readonly GameResult[], begun: readonly string[]): GameCalendar['days'] {
  const dated = (state: DayState, list: readonly GameResult[]) => list.map(({ seed }) => [`${seed}`, state]);
  const finished = results.filter(finishesDay);
  // The later of two entries for one date stands.
  return Object.fromEntries([
    ...begun.map((date) => [date, 'begun']),
    ...dated(
      'begun',
      results.filter(({ daily, unfinished }) => daily && unfinished),
    ),
    ...dated('played', finished),
    ...dated(
      'solved',
      finished.filter(({ outcome }) => outcome === 'won'),
    ),
  ]);
}
