import type { Ranking } from '../../../core/merit.js';
import { compareResults, leagueOf } from '../../kernel/store/ranking.js';
import { momentOf } from '../../kernel/store/records.js';
import type { GameResult } from '../../kernel/store/results.js';
import { byPuzzle } from '../../kernel/store/statistics.js';

export type RankedResult = GameResult & { place: number };

export const TABLE_ROWS = 5;

/** The results that compete with `like`, best first. Equals share a place, and the older stands first. */
export function bestResults(results: readonly GameResult[], like: GameResult, ranking: Ranking): RankedResult[] {
  const league = leagueOf(like);
  const rows = results
    .filter((result) => leagueOf(result) === league)
    .sort((a, b) => compareResults(ranking, a, b) || momentOf(a.finishedAt) - momentOf(b.finishedAt));
  let place = 1;
  return rows.map((result, i) => {
    if (i > 0 && compareResults(ranking, rows[i - 1], result)) place = i + 1;
    return { ...result, place };
  });
}

/** Each puzzle's first result, newest first. */
export const firstResults = (results: readonly GameResult[]): GameResult[] => byPuzzle(results).map(([first]) => first);

/** Over all options: each puzzle's first win, or else its first result, with wins before the rest, and among equals the unassisted first. */
export function bestOfAll(results: readonly GameResult[], ranking: Ranking): GameResult[] {
  const tierOf = ({ outcome, assisted, attempt }: GameResult) =>
    (ranking.timeBreaksTies && outcome !== 'won' ? 2 : 0) + (assisted || attempt > 1 ? 1 : 0);
  const shown = byPuzzle(results).map((tries) => tries.find(({ outcome }) => outcome === 'won') ?? tries[0]);
  const sorted = shown.sort((a, b) => tierOf(a) - tierOf(b) || compareResults(ranking, a, b));
  return sorted.slice(0, TABLE_ROWS);
}
