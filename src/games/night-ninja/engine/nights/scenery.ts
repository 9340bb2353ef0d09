import { range } from '../../../../core/math.js';
import type { Random } from '../../../../core/random.js';
import { PLANK } from '../tiles.js';

/** Walls, hedges and streams. A stream has no place for a door. */
const DIVIDERS = ['#', '%', '~'];
const DOOR_DIVIDERS = ['#', '%'];
/** A pond, which is twice as likely as houses or a thicket. */
const LANDMARKS = ['~', '~', 'H', '%'];
/** A landmark's rows and columns add up to this: it is one by three, or two by two. */
const LANDMARK_SPAN = 4;
/** A way across the divider is in one of this many cells at its end. */
const CROSSING_CELLS = 3;

const mirrored = (grid: string[][]) => grid.map((row) => row.toReversed());
const turnedClockwise = (grid: string[][]) => grid.map((_, col) => grid.map((row) => row[col]).reverse());

/**
 * A square map that reads as a place: two gardens parted by a wall, hedge or stream with ways across it, a pond, houses
 * or a thicket in each, and a few trees. `extras` are the tiles of the lever and key that it should have.
 */
export function drawMap(random: Random, side: number, extras: string): string[] {
  let grid = range(side).map(() => range(side).map(() => '.'));
  const last = side - 1;
  const half = Math.floor(side / 2);
  const middle = half - random.below(2);
  const fill = (tile: string, top: number, left: number, rows = 1, cols = 1) => {
    for (const row of grid.slice(top, top + rows)) row.fill(tile, left, left + cols);
  };
  const putOnFreeCell = (tile: string, top = 0) => {
    const row = top + random.below(side - top);
    const col = random.below(side);
    if (grid[row][col] === '.') fill(tile, row, col);
    else putOnFreeCell(tile, top);
  };

  const locked = extras.includes('K');
  fill(random.pick(locked ? DOOR_DIVIDERS : DIVIDERS), middle, 0, 1, side);
  fill(locked ? 'D' : '=', middle, random.below(CROSSING_CELLS));
  if (!locked) fill('=', middle, last - random.below(CROSSING_CELLS));
  for (const top of [1, last - 2]) {
    const rows = 1 + random.below(2);
    const tile = random.pick(LANDMARKS);
    const left = 1 + random.below(side - LANDMARK_SPAN);
    fill(tile, top, left, rows, LANDMARK_SPAN - rows);
  }
  // The start and the exit are on the same side, which leaves room for a long way round.
  fill('S', last, random.below(half));
  fill('E', 0, random.below(half));
  const trees = side - 3;
  for (let i = 0; i < trees; i++) putOnFreeCell('T');
  for (const tile of extras) putOnFreeCell(tile, middle + 1);

  if (random.below(2)) grid = mirrored(grid);
  if (random.below(2)) grid = turnedClockwise(grid);
  return grid.map((row) => row.join(''));
}

/** What a court's blocks are made of. A court has two of these. */
const BLOCKS = ['#', '%', '~', '~', 'T'];
const MAX_BLOCK_SIDE = 3;

/**
 * A square map that is the same on its left as on its right: walls, hedges or ponds with lanes between them. No block
 * touches another, so every lane can be reached.
 */
export function drawCourt(random: Random, side: number): string[] {
  let grid = range(side).map(() => range(side).map(() => '.'));
  const last = side - 1;
  const tiles = [random.pick(BLOCKS), random.pick(BLOCKS)];
  const cellsIn = (top: number, left: number, rows: number, cols: number) =>
    range(rows).flatMap((row) => range(cols).map((col) => ({ row: top + row, col: left + col })));
  for (let tries = 0; tries < side * 2; tries++) {
    const rows = 1 + random.below(MAX_BLOCK_SIDE);
    const cols = 1 + random.below(MAX_BLOCK_SIDE + 1 - rows);
    const top = random.below(side - rows + 1);
    const left = random.below(Math.ceil(side / 2));
    const withBorder = cellsIn(top - 1, left - 1, rows + 2, cols + 2);
    if (withBorder.some(({ row, col }) => (grid[row]?.[col] ?? '.') !== '.')) continue;
    const tile = random.pick(tiles);
    for (const { row, col } of cellsIn(top, left, rows, cols)) {
      grid[row][col] = tile;
      grid[row][last - col] = tile;
    }
  }
  grid[last][random.below(side)] = 'S';
  grid[0][random.below(side)] = 'E';
  if (random.below(2)) grid = turnedClockwise(grid);
  return grid.map((row) => row.join(''));
}

/** A map up to this size has two bridges, and a larger one three. */
const SMALL_SIDE = 7;

/** A square map with the key across a river, and planks for its only bridges: the way there is never the way back. */
export function drawRiver(random: Random, side: number): string[] {
  let grid = range(side).map(() => range(side).map(() => '.'));
  const last = side - 1;
  const river = Math.floor(side / 2) - 1;
  grid[river].fill('~');
  const bridges = random.shuffle(range(Math.ceil(side / 2))).slice(0, side > SMALL_SIDE ? 3 : 2);
  for (const bridge of bridges) grid[river][bridge * 2] = PLANK;
  for (let trees = side - 3; trees > 0; trees--) {
    const row = random.below(side);
    if (row !== river) grid[row][random.below(side)] = 'T';
  }
  grid[random.below(river)][random.below(side)] = 'K';
  const gate = 1 + random.below(side - 2);
  grid[last].splice(gate - 1, 3, '#', 'E', '#');
  grid[last - 1].splice(gate - 1, 3, '#', 'D', '#');
  grid[river + 1][random.below(side)] = 'S';
  if (random.below(2)) grid = grid.toReversed();
  if (random.below(2)) grid = turnedClockwise(grid);
  return grid.map((row) => row.join(''));
}
