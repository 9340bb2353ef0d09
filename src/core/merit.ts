import type { GameTypes, Rules, Summary } from './types.js';

/** As much of a result as its rank depends on. */
export type Ranked = Pick<Summary, 'outcome' | 'score' | 'stats' | 'durationMs'>;

export type Ranking = Pick<Rules<GameTypes>, 'merit' | 'timeBreaksTies'>;

/** The figures that a result ranks by, the weightiest first. More is better in each. */
export function meritOf({ merit, timeBreaksTies }: Ranking, result: Ranked): number[] {
  const figures = merit?.(result) ?? [result.score];
  return timeBreaksTies ? [...figures, -result.durationMs] : figures;
}

/** Sorts the better first, and gives 0 for a true tie. */
export function compareMerit(a: readonly number[], b: readonly number[]): number {
  const differs = a.findIndex((figure, i) => figure !== b[i]);
  return differs < 0 ? 0 : b[differs] - a[differs];
}
