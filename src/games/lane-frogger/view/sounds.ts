import { tune, type Tone } from '../../../shell/index.js';
import type { FroggerCause } from '../engine/boardTypes.js';

export const BAY_SOUND = tune([7, 12, 16], 70);
export const BONUS_SOUND = tune([19, 24, 28], 50);
export const LEVEL_SOUND = tune([0, 4, 7, 12, 7, 12, 16, 19]);
export const HURRY_SOUND = tune([21, 21, 21], 130);

const SPLASH: Tone[] = [
  [1800, 0, 450, 'noise', 300, 2],
  [500, 0, 200, 'sine', 120],
];
const THUD: Tone[] = [
  [160, 0, 260, 'square', 45, 0.7],
  [700, 0, 120, 'noise', 200, 2],
];

const TIME_UP = tune([12, 6, 0], 120);

const WET_DEATHS = new Set<FroggerCause | ''>(['water', 'dive', 'drift', 'crack']);

export function deathSound(cause: FroggerCause | ''): Tone[] {
  if (WET_DEATHS.has(cause)) return SPLASH;
  return cause === 'timeout' ? TIME_UP : THUD;
}
