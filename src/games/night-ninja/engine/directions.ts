import type { Direction } from '../../../core/types.js';
import type { NinjaTurn, Position } from './types.js';

/** Clockwise. A move is an index into this list, `WAIT`, or `THROW` plus such an index. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const WAIT = 4;
export const THROW = 5;
export const MOVES = [UP, RIGHT, DOWN, LEFT, WAIT];
export const THROWS = [UP, RIGHT, DOWN, LEFT].map((way) => THROW + way);
export const MOVES_AND_THROWS = [...MOVES, ...THROWS];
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

export function wayOf(direction: Direction): number {
  if (direction === 'up') return UP;
  if (direction === 'right') return RIGHT;
  return direction === 'down' ? DOWN : LEFT;
}

export const clockwise = (way: number, quarterTurns = 1): number => (way + quarterTurns) % DIRECTIONS.length;
export const opposite = (way: number): number => clockwise(way, 2);

export const moveName = (move: number): Direction | 'wait' => (move === WAIT ? 'wait' : DIRECTIONS[move]);

export function turnOf(move: number): NinjaTurn {
  if (move === WAIT) return { kind: 'wait' };
  return move < WAIT
    ? { kind: 'move', direction: DIRECTIONS[move] }
    : { kind: 'throw', direction: DIRECTIONS[move - THROW] };
}

/** The reverse of `turnOf`; -1 for an unknown direction. */
export function moveOf(turn: NinjaTurn): number {
  if (turn.kind === 'wait') return WAIT;
  const way = DIRECTIONS.indexOf(turn.direction);
  return turn.kind === 'throw' && way >= 0 ? THROW + way : way;
}
