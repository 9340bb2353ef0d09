// The later chapters' places and people, away from the board. Each table is by chapter.
import { TURNIP } from '../menus/vignettes.js';
import { panorama } from '../view/scenes.js';
import { RABBIT, scaled } from '../view/sprites.js';
import { BAMBOO, BELL, CHASING_HOUND, GINGER, GRASS_BEHIND, GRASS_IN_FRONT, HOUND } from './sprites.js';
import { MIRROR_GLASS, MIRROR_STAND, PEAK, PINE, SHRINE, TORII } from './sprites.js';

/** What stands in the gate's place on the last level. */
export const PRIZES: Record<number, unknown> = { 2: GINGER, 3: BELL };

/** Who appears on each page of the story. */
export const CASTS: Record<number, unknown[][]> = {
  2: [
    [BAMBOO, GINGER, TURNIP, BAMBOO],
    [[GRASS_BEHIND, RABBIT, GRASS_IN_FRONT], BAMBOO, [MIRROR_STAND, MIRROR_GLASS], SHRINE],
  ],
  3: [
    [PINE, TURNIP, BELL, PINE],
    [RABBIT, PINE, CHASING_HOUND, TURNIP],
  ],
};

export const ENDINGS: Record<number, unknown[]> = { 2: [BAMBOO, RABBIT, GINGER, BAMBOO], 3: [HOUND, RABBIT, BELL] };

export const PANORAMAS: Record<number, unknown> = {
  2: panorama(scaled(0, 128, TORII, 1.7), BAMBOO),
  3: panorama(scaled(0, 134, PEAK, 1.7), PINE),
};
