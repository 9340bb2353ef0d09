import { bitOf, CELLS, digitsOf, PEERS, sees, UNITS } from '../puzzle/grid.js';
import type { Candidate, Candidates } from './step.js';

// The questions that several techniques ask of the candidates.

export const DIGITS = digitsOf(511);

export const sizeOf = (mask: number): number => (mask ? 1 + sizeOf(mask & (mask - 1)) : 0);

export const without = (cells: readonly number[], others: readonly number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

/** The items whose positions are in a mask. */
export const picked = (items: readonly number[], mask: number): number[] => items.filter((_, i) => (mask >> i) & 1);

/** The cells of a unit that may hold a digit. */
export const placesOf = (candidates: Candidates, unit: number, digit: number): number[] =>
  UNITS[unit].filter((cell) => candidates[cell] & bitOf(digit));

/** The same, as a mask of positions in the unit. */
export function spotsOf(candidates: Candidates, unit: number, digit: number): number {
  let spots = 0;
  for (let i = 0; i < 9; i++) spots |= ((candidates[UNITS[unit][i]] >> (digit - 1)) & 1) << i;
  return spots;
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
export function closedSets(masks: number[], size: number): [chosen: number, union: number][] {
  const sets: [number, number][] = [];
  const grow = (from: number, left: number, chosen: number, union: number) => {
    if (sizeOf(union) > size) return;
    if (!left) sets.push([chosen, union]);
    else
      for (let i = from; i < masks.length; i++)
        if (masks[i]) grow(i + 1, left - 1, chosen | (1 << i), union | masks[i]);
  };
  grow(0, size, 0, 0);
  return sets;
}
