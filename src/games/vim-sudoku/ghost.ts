import type { Ghost, Racing, Translate } from '../../shell/index.js';
import type { Sim, SudokuTypes } from './engine/types.js';

const GRAIN_MS = 250;

/** The score depends on the time at the end alone. */
const roundTime = (ms: number): number => ms - (ms % GRAIN_MS);

const blanksIn = (grid: string): number => grid.split('.').length - 1;

/** How many cells the rival had filled by the player's time. Which cells, or with what, would give the puzzle away. */
function ghostText(t: Translate, ghost: Ghost<SudokuTypes>, sim: Sim): string {
  const total = blanksIn(sim.definition.puzzle);
  return t('ghost_cells', { filled: total - blanksIn(ghost.at(sim.elapsedMs).grid), total });
}

export const racing: Racing<SudokuTypes> = { ghostText, roundTime };
