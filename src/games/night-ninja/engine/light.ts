// Where the guards are and what they light: the one rule that play, the solver, the board and the editor all use.
import type { Direction } from '../../../core/types.js';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP, wayOf } from './directions.js';
import { MIRROR, SOLID, type Grid } from './Grid.js';
import type { Guard } from './Guard.js';
import type { Props } from './props.js';
import { crateOf, isDoorOpen, isPulled, phaseOf, type Spot } from './spot.js';
import type { GuardPose, Position } from './types.js';

/** For each cell: n if the nth guard's light would catch a rabbit there, -n if that guard stands on it, or 0. */
export type View = number[];

/** A guard hears a pebble that is at most this many rows, and this many columns, away. */
export const EARSHOT = 2;

/** Where a mirror sends a beam that travels each way: for a mirror that leans like `/`, and for one like `\`. */
const BENDS = { Z: [RIGHT, UP, LEFT, DOWN], N: [LEFT, DOWN, RIGHT, UP] };

/** The letter of a mirror as it stands now. */
export function mirrorAt(grid: Grid, cell: number, { changed }: Props): 'Z' | 'N' {
  const isTurned = (changed & grid.bits[cell]) !== 0;
  return (grid.tiles[cell] === 'Z') === isTurned ? 'N' : 'Z';
}

/** The ways that close the gap between two places: the longer gap first, and of equal ones the sideways one. */
export function waysTowards(from: Position, to: Position): number[] {
  const down = to.row - from.row;
  const across = to.col - from.col;
  const ways: number[] = [];
  if (across) ways.push(across > 0 ? RIGHT : LEFT);
  if (down) ways.push(down > 0 ? DOWN : UP);
  return Math.abs(down) > Math.abs(across) ? ways.reverse() : ways;
}

export function hears(grid: Grid, { row, col }: Position, { noise }: Props): boolean {
  if (!noise) return false;
  const pebble = grid.positionOf(noise);
  return Math.abs(pebble.row - row) <= EARSHOT && Math.abs(pebble.col - col) <= EARSHOT;
}

const NO_RAYS: Direction[] = [];

/** Where a guard is and where its lamp shines, allowing for its lever and for a pebble. */
export function poseOf(grid: Grid, guard: Guard, spot: Spot, props: Props): Readonly<GuardPose> {
  if (guard === grid.hound) {
    const { row, col } = grid.positionOf(props.hound);
    return { row, col, facing: 'down', rays: NO_RAYS };
  }
  const { lever, dark } = guard;
  let pose = guard.poseAt(phaseOf(spot));
  if (hears(grid, pose, props)) {
    const [way] = waysTowards(pose, grid.positionOf(props.noise));
    const facing = DIRECTIONS[way] ?? pose.facing;
    pose = { row: pose.row, col: pose.col, facing, rays: pose.rays.length ? [facing] : NO_RAYS };
  }
  const isOn = dark === isPulled(spot, lever);
  return isOn ? pose : { row: pose.row, col: pose.col, facing: pose.facing, rays: NO_RAYS };
}

/** Whether a cell stops light, a thrown pebble and the hound's eye. */
export const isOpaque = (grid: Grid, cell: number, spot: Spot, view: View): boolean =>
  (grid.ground[cell] ?? SOLID) === SOLID ||
  view[cell] < 0 ||
  cell === crateOf(spot) ||
  (cell === grid.door && !isDoorOpen(spot));

/** The way in which a beam leaves a cell. */
const wayOn = (grid: Grid, cell: number, way: number, props: Props): number =>
  grid.ground[cell] === MIRROR ? BENDS[mirrorAt(grid, cell, props)][way] : way;

/** The cells that a beam passes, in order and mirrors included. Light can be traced back, so it never goes in circles. */
export function beamOf(grid: Grid, from: number, way: number, range: number, spot: Spot, props: Props, view: View) {
  const cells: number[] = [];
  let cell = from + grid.offsets[way];
  while (cells.length < range && !isOpaque(grid, cell, spot, view)) {
    cells.push(cell);
    way = wayOn(grid, cell, way, props);
    cell += grid.offsets[way];
  }
  return cells;
}

/** Most of a search's time goes here, so it walks each beam as `beamOf` does but makes no list of the cells. */
export function viewOf(grid: Grid, spot: Spot, props: Props): View {
  const { guards, offsets, sheltered } = grid;
  const view = grid.blank.slice();
  const poses = new Array<GuardPose>(guards.length);
  for (let i = 0; i < guards.length; i++) {
    poses[i] = poseOf(grid, guards[i], spot, props);
    view[grid.cellAt(poses[i])] = -(i + 1);
  }
  for (let i = 0; i < guards.length; i++) {
    const { rays } = poses[i];
    const { range } = guards[i];
    for (let ray = 0; ray < rays.length; ray++) {
      let way = wayOf(rays[ray]);
      let cell = grid.cellAt(poses[i]) + offsets[way];
      for (let length = 0; length < range && !isOpaque(grid, cell, spot, view); length++) {
        if (view[cell] === 0 && !sheltered[cell]) view[cell] = i + 1;
        way = wayOn(grid, cell, way, props);
        cell += offsets[way];
      }
    }
  }
  return view;
}
