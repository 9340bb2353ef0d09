import type { Fields } from '../../core/json.js';
import type { Shell } from '../../shell/index.js';
import type { SudokuTypes } from './engine/types.js';

/** The stored run that was lost last, unless it has been played again since. */
export function lostRun({ offers, runs }: Shell<SudokuTypes>): Fields | undefined {
  const [last] = offers.finished;
  if (last?.record.ending.summary.outcome !== 'lost') return undefined;
  return runs.saved.some(({ record }) => record.savedAt >= last.record.savedAt) ? undefined : last.record;
}
