import type { NightMechanic } from './types.js';

export const LEVELS_IN_CHAPTER = 12;

/** The mechanics that each chapter brings to generated levels. */
export const CHAPTER_MECHANICS: readonly (readonly NightMechanic[])[] = [
  ['lever', 'key'],
  ['grass', 'mirror', 'pebble'],
  ['slide', 'hound', 'plank'],
];

export const CHAPTER_COUNT = CHAPTER_MECHANICS.length;

export const chapterOf = (mechanic: NightMechanic): number =>
  CHAPTER_MECHANICS.findIndex((mechanics) => mechanics.includes(mechanic)) + 1;
