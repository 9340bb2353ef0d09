import { range } from '../../../core/math.js';
import type { Random } from '../../../core/random.js';

/**
 * A square map that reads as a place: two gardens parted by a wall, hedge or stream with ways across it, a pond, houses or
 * a thicket in each, and a few trees. `extras` are the tiles of the lever and key that it should have.
 */
export function drawMap(random: Random, side: number, extras: string): string[] {
  const grid = range(side).map(() => range(side).map(() => '.'));
  const last = side - 1;
  const middle = (side >> 1) - random.below(2);
  const fill = (tile: string, top: number, left: number, rows = 1, cols = 1) => {
    for (const row of grid.slice(top, top + rows)) row.fill(tile, left, left + cols);
  };
  const scatter = (tile: string, top = 0) => {
    const [row, col] = [top + random.below(side - top), random.below(side)];
    if (grid[row][col] === '.') fill(tile, row, col);
    else scatter(tile, top);
  };

  const locked = extras.includes('K');
  fill(random.pick([...(locked ? '#%' : '#%~')]), middle, 0, 1, side);
  fill(locked ? 'D' : '=', middle, random.below(3));
  if (!locked) fill('=', middle, last - random.below(3));
  for (const row of [1, last - 2]) {
    const rows = 1 + random.below(2);
    fill(random.pick([...'~~H%']), row, 1 + random.below(side - 4), rows, 4 - rows);
  }
  // Near each other as the crow flies, which leaves room for a long way round.
  fill('S', last, random.below(side >> 1));
  fill('E', 0, random.below(side >> 1));
  for (let trees = side - 3; trees--;) scatter('T');
  for (const tile of extras) scatter(tile, middle + 1);

  const rows = random.below(2) ? grid.map((row) => row.reverse()) : grid;
  const turned = random.below(2);
  return rows.map((row, i) => (turned ? rows.map((other) => other[i]).reverse() : row).join(''));
}
