/**
 * All that changes within a level, in one integer, so that a search can hold a great many:
 * the player's cell (9 bits), the turn within the guards' cycle (7), the crate's cell (9), the switches (5) and,
 * above the reach of the bit operators, the number of the props.
 */
export type Spot = number;

/** No spot: the player is never on cell 0, which is part of the wall round the map. */
export const NOWHERE: Spot = 0;

/** Bits of the switches. The three levers have the bits below them. */
export const KEY = 0b01000;
export const DOOR = 0b10000;
export const LEVERS = [1, 2, 3];
/** 0 for no lever. */
export const leverBit = (lever = 0): number => (lever ? 1 << (lever - 1) : 0);

const CELL_BITS = 9;
const TURN_BITS = 7;
const CELL_MASK = (1 << CELL_BITS) - 1;
const TURN_MASK = (1 << TURN_BITS) - 1;
const TURN_SHIFT = CELL_BITS;
const CRATE_SHIFT = TURN_SHIFT + TURN_BITS;
const SWITCHES_SHIFT = CRATE_SHIFT + CELL_BITS;
const SWITCHES_MASK = 0b11111;
const PROPS_UNIT = (SWITCHES_MASK + 1) << SWITCHES_SHIFT;

export const spotOf = (cell: number, turn: number, crate: number, switches: number): Spot =>
  cell | (turn << TURN_SHIFT) | (crate << CRATE_SHIFT) | (switches << SWITCHES_SHIFT);

export const cellOf = (spot: Spot): number => spot & CELL_MASK;
/** Everything but the player's cell, which is all that the light depends on. */
export const settingOf = (spot: Spot): number =>
  spot < PROPS_UNIT ? spot >> CELL_BITS : Math.floor(spot / (CELL_MASK + 1));
export const phaseOf = (spot: Spot): number => (spot >> TURN_SHIFT) & TURN_MASK;
/** 0 if the level has no crate. */
export const crateOf = (spot: Spot): number => (spot >> CRATE_SHIFT) & CELL_MASK;
export const switchesOf = (spot: Spot): number => (spot >> SWITCHES_SHIFT) & SWITCHES_MASK;
export const propsIdOf = (spot: Spot): number => Math.floor(spot / PROPS_UNIT);
export const withPropsId = (spot: Spot, id: number): Spot => spot + id * PROPS_UNIT;

export const hasKey = (spot: Spot): boolean => (switchesOf(spot) & KEY) !== 0;
export const isDoorOpen = (spot: Spot): boolean => (switchesOf(spot) & DOOR) !== 0;
export const isPulled = (spot: Spot, lever?: number): boolean => (switchesOf(spot) & leverBit(lever)) !== 0;
