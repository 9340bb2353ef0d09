import { isObject } from '../../core/json.js';
import { sumOf } from '../../shell/record/figures.js';
import type { GameResult } from '../../shell/storage/results.js';

const conceded = ({ stats, score }: GameResult): number =>
  isObject(stats?.goals) ? Number(stats.goals.home) + Number(stats.goals.away) - score : 0;

/** Football's figures on the statistics screen. */
export function careerFigures(results: readonly GameResult[]): Record<string, string | number> {
  const counts = ['won', 'draw', 'lost'].map(
    (outcome) => results.filter((result) => result.outcome === outcome).length,
  );
  return {
    career_results: counts.join(' · '),
    career_goals: `${sumOf(results.map(({ score }) => score))}–${sumOf(results.map(conceded))}`,
    career_clean_sheets: results.filter((result) => !conceded(result)).length,
  };
}
