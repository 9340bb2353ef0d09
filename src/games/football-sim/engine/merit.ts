import type { Summary } from '../../../core/types.js';
import type { Both } from './types.js';

type Result = Pick<Summary, 'outcome' | 'score' | 'stats'>;

const FROM_WORST: Summary['outcome'][] = ['abandoned', 'lost', 'draw', 'finished', 'won'];

/** The goals that a result's own side let in. Its `score` is those that it scored. */
export function concededIn({ score, stats }: Pick<Result, 'score' | 'stats'>): number {
  const goals = stats.goals as Both<number> | undefined;
  return goals ? goals.home + goals.away - score : 0;
}

/** Results rank by who won, then by the margin, then by goals scored. */
export const merit = (result: Result): number[] => [
  FROM_WORST.indexOf(result.outcome),
  result.score - concededIn(result),
  result.score,
];
