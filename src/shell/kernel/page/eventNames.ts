import type { GameEventMap } from './events.js';

/** Every event that a game fires and that takes no answer, for code that passes them all on. */
export const GAME_EVENTS = [
  'game-status',
  'game-score',
  'game-over',
  'game-level',
  'game-moment',
  'game-stored',
  'game-error',
] as const satisfies readonly (keyof GameEventMap)[];
