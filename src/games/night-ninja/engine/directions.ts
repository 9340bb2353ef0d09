import type { Direction } from '../../../core/types.js';
import type { NinjaTurn, Position } from './types.js';

/** Clockwise. A move is an index into this list, or `WAIT`. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
export const WAIT = 4;
export const MOVES = [0, 1, 2, 3, WAIT];
/** The moves as they are spelled in a route. */
export const LETTERS = 'URDL';

export const beside = ({ row, col }: Position, move: number): Position => ({
  row: row + [-1, 0, 1, 0][move],
  col: col + [0, 1, 0, -1][move],
});

export const turnOf = (move: number): NinjaTurn =>
  move === WAIT ? { kind: 'wait' } : { kind: 'move', direction: DIRECTIONS[move] };
