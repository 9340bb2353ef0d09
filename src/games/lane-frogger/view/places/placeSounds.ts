// Each place's own sounds, and those of the timed lanes.
import { tune, type Tone } from '../../../../shell/index.js';
import type { FroggerPlace } from '../../engine/boardTypes.js';

/** A pat on paving, a knock on sleepers, a plop by the water, and a crunch in snow. */
export const HOP_SOUNDS: Record<FroggerPlace, Tone[]> = {
  town: [[330, 0, 70, 'triangle', 620, 0.7]],
  railway: [
    [190, 0, 45, 'square', 150, 0.3],
    [285, 55, 45, 'square', 220, 0.25],
  ],
  harbour: [[240, 0, 110, 'sine', 760, 0.9]],
  winter: [
    [2600, 0, 70, 'noise', 1400, 0.8],
    [880, 0, 90, 'sine', 1320, 0.25],
  ],
};

/** On arriving: a clock's chime, a whistle, a ship's horn and a gull, and sleigh bells. */
export const PLACE_SOUNDS: Record<FroggerPlace, Tone[]> = {
  town: tune([16, 12, 14, 7], 170),
  railway: [622, 740].flatMap((pitch): Tone[] => [
    [pitch, 0, 180, 'triangle', pitch, 0.5],
    [pitch, 240, 480, 'triangle', pitch, 0.5],
  ]),
  harbour: [
    [98, 0, 800, 'sawtooth', 96, 0.5],
    [1500, 650, 160, 'triangle', 1050, 0.4],
    [1500, 850, 220, 'triangle', 950, 0.4],
  ],
  winter: tune([31, 28, 31, 36, 35, 31], 80),
};

export const TRAIN_BELL: Tone[] = [0, 180, 360].map((delay) => [1245, delay, 150, 'triangle', 1245, 0.5]);
export const CROSSING_PIPS: Tone[] = [0, 110, 220].map((delay) => [1760, delay, 60, 'sine', 1760, 0.35]);
export const TIDE_WASH: Tone[] = [[350, 0, 900, 'noise', 1100, 0.9]];
export const ICE_CREAK: Tone[] = [0, 60, 150].map((delay) => [3200, delay, 45, 'noise', 1800, 1.6]);
export const THUNDER: Tone[] = [[170, 0, 1000, 'noise', 50, 4]];
