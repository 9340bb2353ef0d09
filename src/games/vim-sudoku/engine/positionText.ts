import { CELLS, digitsOf } from './puzzle/grid.js';
import type { Position } from './types.js';

/** A puzzle and a position on it, as the `puzzle` option holds them: `5` is a given, `u5` an entry and `{15}` notes. */
export function positionText(puzzle: string, position?: Position): string {
  if (!position) return puzzle;
  const { grid, notes } = position;
  const cellText = (cell: number) => {
    if (notes[cell]) return `{${digitsOf(notes[cell]).join('')}}`;
    return grid[cell] === puzzle[cell] ? puzzle[cell] : `u${grid[cell]}`;
  };
  return CELLS.map(cellText).join(' ');
}

export const NO_BLANK = 'has no blank; leave at least one';
