import { clockText, sumOf, type Figure, type GameResult, type Translate } from '../../shell/index.js';
import { GRADES } from './engine/techniques/names.js';

/** The fastest and the average of each level's clean first tries. Results from before 0.3 name no level, and stand together. */
export function figures(results: readonly GameResult[], t: Translate): Figure[] {
  const wins = results.filter(({ outcome, attempt }) => outcome === 'won' && attempt === 1);
  const clean = wins.filter(({ assisted }) => !assisted);
  const ofLevels = [...GRADES, undefined].flatMap((level): Figure[] => {
    const times = clean.filter(({ facts }) => facts?.level === level).map(({ durationMs }) => durationMs);
    if (!times.length) return [];
    const name = t(level ?? 'earlier_games');
    return [
      [`${t('fastest_win')} · ${name}`, clockText(times.reduce((least, ms) => Math.min(least, ms)))],
      [`${t('average_win')} · ${name}`, clockText(sumOf(times) / times.length)],
    ];
  });
  return wins.length ? [...ofLevels, [t('unassisted_wins'), clean.length]] : [];
}
