export const MEGABYTE = 1024 * 1024;
export const MAX_INPUT_MB = 1;
export const MAX_SAVE_MB = 8;
export const MAX_DEPTH = 32;
/** In any one object of a structured input, save or replay. */
export const MAX_FIELDS = 10_000;
export const MAX_GAME_MS = 24 * 60 * 60 * 1000;
