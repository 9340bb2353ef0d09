import { clockText } from '../../shell/locales/text.js';
import { sumOf } from '../../shell/record/figures.js';
import type { GameResult } from '../../shell/storage/results.js';

/** Sudoku's figures on the statistics screen. */
export function figures(results: readonly GameResult[]): Record<string, string | number> {
  const wins = results.filter(({ outcome }) => outcome === 'won');
  if (!wins.length) return {};
  const times = wins.map(({ durationMs }) => durationMs);
  return {
    fastest_win: clockText(times.reduce((least, ms) => Math.min(least, ms))),
    average_win: clockText(sumOf(times) / times.length),
    unassisted_wins: wins.filter(({ assisted }) => !assisted).length,
  };
}
