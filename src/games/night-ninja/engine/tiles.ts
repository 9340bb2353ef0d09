// What the letters of a map stand for.
import type { NinjaLevel } from './types.js';

export const WALLS = '#%TH';
/** Ground, paving, and the ground under the start and the crate. */
export const PLAIN = '.=SC';
export const GRASS = 'G';
export const PEBBLE = 'P';
export const PLANK = 'X';
export const CARROT = '*';
/** Each leans as the diagonal of its letter does. */
export const MIRRORS = 'ZN';
/** In the order of the directions. */
export const SLIDES = '^>V<';

/** The tiles that play changes, each between two states: a mirror turns, a plank falls, and the others are taken. */
export const CHANGEABLE = MIRRORS + PEBBLE + PLANK + CARROT;

const LATER_TILES = CHANGEABLE + GRASS + SLIDES;

export const goesBeyondFirstChapter = ({ map, guards }: NinjaLevel): boolean =>
  guards.some(({ type }) => type === 'hound') || [...map.join('')].some((tile) => LATER_TILES.includes(tile));
