import { refuse, show } from '../../../../core/InputError.js';
import { boardsOf, gridOf } from './boards.js';
import { count, load, solved } from './search.js';
import { checkGrid } from './grid.js';

/** Stands in for no limit: the search counts down from it, which needs an exact integer. */
const MAX_LIMIT = 1e15;

/** How many solutions a grid has, counting no further than `limit`. */
export function countSolutions(grid: string, limit = 2): number {
  checkGrid(grid);
  if (limit !== Infinity && !(Number.isInteger(limit) && limit >= 0)) {
    refuse('limit', `${show(limit)} is not a count; use a whole number from 0`);
  }
  load(boardsOf(grid));
  return count(Math.min(limit, MAX_LIMIT));
}

/** A solution of the grid, or `null` if it has none. */
export const solveSudoku = (grid: string): string | null => (countSolutions(grid, 1) ? gridOf(solved) : null);
