/**
 * All that changes within a level, in one small integer, so that a search can hold a great many:
 * the player's cell (9 bits), the turn within the guards' cycle (7), the crate's cell (9) and the switches (5).
 */
export type Spot = number;

/** Bits of the switches. The three levers have the bits below them. */
export const KEY = 8;
export const DOOR = 16;
export const LEVERS = [1, 2, 3];
export const leverBit = (lever = 0): number => (1 << lever) >> 1;

export const spotOf = (cell: number, turn: number, crate: number, switches: number): Spot =>
  cell | (turn << 9) | (crate << 16) | (switches << 25);

export const cellOf = (spot: Spot): number => spot & 511;
/** Everything but the player's cell, which is all that the light depends on. */
export const settingOf = (spot: Spot): number => spot >> 9;
export const phaseOf = (spot: Spot): number => (spot >> 9) & 127;
/** 0 if the level has no crate. */
export const crateOf = (spot: Spot): number => (spot >> 16) & 511;
export const switchesOf = (spot: Spot): number => spot >> 25;
