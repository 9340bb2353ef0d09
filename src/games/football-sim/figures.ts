import { isObject } from '../../core/json.js';
import { sumOf, type Figure, type GameResult, type Translate } from '../../shell/index.js';

const conceded = ({ stats, score }: GameResult): number =>
  isObject(stats?.goals) ? Number(stats.goals.home) + Number(stats.goals.away) - score : 0;

/** Football's figures on the statistics screen. */
export function careerFigures(results: readonly GameResult[], t: Translate): Figure[] {
  const counts = ['won', 'draw', 'lost'].map(
    (outcome) => results.filter((result) => result.outcome === outcome).length,
  );
  return [
    [t('career_results'), counts.join(' · ')],
    [t('career_goals'), `${sumOf(results.map(({ score }) => score))}–${sumOf(results.map(conceded))}`],
    [t('career_clean_sheets'), results.filter((result) => !conceded(result)).length],
  ];
}
