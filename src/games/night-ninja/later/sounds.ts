import { tune, type Tone } from '../../../shell/index.js';
import type { Happening } from './narration.js';

export const SOUNDS: Record<Happening, Tone[]> = {
  bark: [
    [320, 0, 90, 'sawtooth', 170, 0.7],
    [340, 140, 120, 'sawtooth', 160, 0.7],
  ],
  carrot: tune([16, 19, 24, 28], 55),
  throw: [
    [900, 0, 140, 'sine', 420, 0.4],
    [1500, 170, 40, 'triangle'],
    [1300, 260, 35, 'triangle', 1300, 0.6],
  ],
  pebble: [[700, 0, 60, 'triangle', 1100, 0.7]],
  mirror: tune([24, 31], 45),
  plank: [
    [500, 0, 70, 'noise', 300, 3],
    [260, 70, 320, 'triangle', 70],
  ],
  slide: [[700, 0, 240, 'noise', 2600, 2]],
  grass: [[3200, 0, 130, 'noise', 2000, 1.5]],
};
