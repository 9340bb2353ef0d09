import type { Direction } from '../../../core/types.js';
import type { NinjaTurn, Position } from './types.js';

/** Clockwise. A move is an index into this list, or `WAIT`. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const WAIT = 4;
export const MOVES = [UP, RIGHT, DOWN, LEFT, WAIT];
/** The moves as they are spelled in a route. */
export const LETTERS = 'URDL';

/** What a step in each of the directions adds to a position. */
const STEPS: readonly Position[] = [
  { row: -1, col: 0 },
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
];

export const beside = ({ row, col }: Position, move: number): Position => ({
  row: row + STEPS[move].row,
  col: col + STEPS[move].col,
});

export const clockwise = (way: number, quarterTurns = 1): number => (way + quarterTurns) % DIRECTIONS.length;
export const opposite = (way: number): number => clockwise(way, 2);

export const moveName = (move: number): Direction | 'wait' => (move === WAIT ? 'wait' : DIRECTIONS[move]);

export const turnOf = (move: number): NinjaTurn =>
  move === WAIT ? { kind: 'wait' } : { kind: 'move', direction: DIRECTIONS[move] };
