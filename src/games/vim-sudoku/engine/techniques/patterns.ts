import { range } from '../../../../core/math.js';
import { ALL_DIGITS, bitOf, CELLS, digitsOf, PEERS, sees, UNITS } from '../puzzle/grid.js';
import type { Candidate, Candidates } from './step.js';

// The questions that several techniques ask of the candidates.

const SIZES = range(ALL_DIGITS + 1).map((mask) => digitsOf(mask).length);

/** How many bits a mask of up to nine has. */
export const sizeOf = (mask: number): number => SIZES[mask];

export const without = (cells: readonly number[], others: readonly number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

/** The items whose positions are in a mask. */
export const picked = (items: readonly number[], mask: number): number[] => items.filter((_, i) => (mask >> i) & 1);

/** The cells of a unit that may hold a digit. */
export function placesOf(candidates: Candidates, unit: number, digit: number): number[] {
  const cells = [];
  for (const cell of UNITS[unit]) if (candidates[cell] & bitOf(digit)) cells.push(cell);
  return cells;
}

/** The same, as a mask of positions in the unit. */
export function placeMaskOf(candidates: Candidates, unit: number, digit: number): number {
  let places = 0;
  for (let i = 0; i < 9; i++) places |= ((candidates[UNITS[unit][i]] >> (digit - 1)) & 1) << i;
  return places;
}

export const pairCells = (candidates: Candidates): number[] => CELLS.filter((cell) => sizeOf(candidates[cell]) === 2);

/** The candidates of these cells that are in a mask. */
export function among(candidates: Candidates, cells: readonly number[], mask: number): Candidate[] {
  const found = [];
  for (const cell of cells) for (const digit of digitsOf(candidates[cell] & mask)) found.push({ cell, digit });
  return found;
}

/** What goes if one of `cells` must hold a digit: that digit, in every cell that sees them all. */
export const seenByAll = (candidates: Candidates, cells: number[], bit: number): Candidate[] =>
  among(
    candidates,
    PEERS[cells[0]].filter((peer) => candidates[peer] & bit && cells.every((cell) => sees(cell, peer))),
    bit,
  );

/**
 * Every choice of `size` masks that have only `size` bits between them, as the choice and those bits. It is a naked
 * subset if the masks are cells' digits, a hidden one if they are digits' cells, and a fish if they are lines' cells.
 */
export function closedSets(
  masks: number[],
  size: number,
  from = 0,
  chosen = 0,
  union = 0,
): [chosen: number, union: number][] {
  const sets: [number, number][] = [];
  for (let i = from; i < masks.length; i++) {
    const all = union | masks[i];
    if (!masks[i] || sizeOf(all) > size) continue;
    const some = chosen | (1 << i);
    if (sizeOf(some) === size) sets.push([some, all]);
    else sets.push(...closedSets(masks, size, i + 1, some, all));
  }
  return sets;
}
