// Where the guards are and what they light: the one rule that play, the solver, the board and the editor all use.
import type { Direction } from '../../../core/types.js';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from './directions.js';
import { MIRROR, SLIDE, SOLID, type Grid } from './Grid.js';
import type { Guard } from './Guard.js';
import type { Props } from './props.js';
import { crateOf, isDoorOpen, isPulled, phaseOf, type Spot } from './spot.js';
import { GRASS } from './tiles.js';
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
  if (guard === grid.hound) return { ...grid.positionOf(props.hound), facing: 'down', rays: NO_RAYS };
  const { lever, dark = false } = guard.spec;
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

/** The cells that a beam passes, in order and mirrors included. Light can be traced back, so it never goes in circles. */
export function beamOf(grid: Grid, from: number, way: number, range: number, spot: Spot, props: Props, view: View) {
  const cells: number[] = [];
  let cell = from + grid.offsets[way];
  while (cells.length < range && !isOpaque(grid, cell, spot, view)) {
    cells.push(cell);
    if (grid.ground[cell] === MIRROR) way = BENDS[mirrorAt(grid, cell, props)][way];
    cell += grid.offsets[way];
  }
  return cells;
}

export function viewOf(grid: Grid, spot: Spot, props: Props): View {
  const { guards, ground, tiles } = grid;
  const view: View = new Array<number>(tiles.length).fill(0);
  const poses = guards.map((guard) => poseOf(grid, guard, spot, props));
  for (let i = 0; i < poses.length; i++) view[grid.cellAt(poses[i])] = -(i + 1);
  for (let i = 0; i < poses.length; i++) {
    const from = grid.cellAt(poses[i]);
    for (const ray of poses[i].rays) {
      for (const cell of beamOf(grid, from, DIRECTIONS.indexOf(ray), guards[i].range, spot, props, view)) {
        // No turn ends on a mirror or a slide, and light passes over grass.
        const isSafe = ground[cell] === MIRROR || ground[cell] === SLIDE || tiles[cell] === GRASS;
        if (view[cell] === 0 && !isSafe) view[cell] = i + 1;
      }
    }
  }
  return view;
}
