// The one guard that reacts to the rabbit.
import { DIRECTIONS } from './directions.js';
import { FLOOR, MIRROR, type Grid } from './Grid.js';
import { hears, isOpaque, waysTowards, type View } from './light.js';
import type { Props } from './props.js';
import { cellOf, crateOf, isDoorOpen, type Spot } from './spot.js';
import { GRASS, PLANK } from './tiles.js';

export const isHole = (grid: Grid, cell: number, { changed }: Props): boolean =>
  (changed & grid.bits[cell]) !== 0 && grid.tiles[cell] === PLANK;

/** Whether two cells share a row or a column. */
export function isInLine(grid: Grid, one: number, other: number): boolean {
  const here = grid.positionOf(one);
  const there = grid.positionOf(other);
  return here.row === there.row || here.col === there.col;
}

/** The cells on which a sitting hound would see the rabbit. */
export function sightOf(grid: Grid, spot: Spot, { hound }: Props, view: View): number[] {
  const cells: number[] = [];
  for (const way of DIRECTIONS.keys()) {
    for (let distance = 1; distance <= grid.hound!.range; distance++) {
      const cell = hound + distance * grid.offsets[way];
      if (isOpaque(grid, cell, spot, view) || grid.ground[cell] === MIRROR) break;
      if (grid.ground[cell] === FLOOR && grid.tiles[cell] !== GRASS) cells.push(cell);
    }
  }
  return cells;
}

const takesHound = (grid: Grid, cell: number, spot: Spot, props: Props): boolean =>
  grid.ground[cell] === FLOOR &&
  !grid.isGuarded(cell) &&
  !isHole(grid, cell, props) &&
  cell !== crateOf(spot) &&
  (cell !== grid.door || isDoorOpen(spot));

/** It never goes round anything: if no step takes it nearer, it stays. */
function stepTowards(grid: Grid, target: number, spot: Spot, props: Props): number {
  for (const way of waysTowards(grid.positionOf(props.hound), grid.positionOf(target))) {
    const cell = props.hound + grid.offsets[way];
    if (takesHound(grid, cell, spot, props)) return cell;
  }
  return props.hound;
}

/** The hound's step, after everybody else's. A pebble makes it forget the rabbit. `undefined` if it only sits. */
export function afterRunning(grid: Grid, spot: Spot, props: Props): Props | undefined {
  const fetches = hears(grid, grid.positionOf(props.hound), props);
  if (!fetches && !props.chasing) return undefined;
  const hound = stepTowards(grid, fetches ? props.noise : cellOf(spot), spot, props);
  const { changed, pebbles, noise, noiseTurns } = props;
  return { changed, pebbles, noise, noiseTurns, hound, chasing: !fetches };
}
