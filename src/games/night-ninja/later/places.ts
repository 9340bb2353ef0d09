// How the ground looks in each later chapter.
import { line, oval, patch } from '../view/sprites.js';
import type { Details } from '../view/terrain.js';
import { BAMBOO, HUT, PINE, SHRINE } from './sprites.js';

/** The colours that differ from the first chapter's, for the dark and the light theme. */
export const PLACE_PALETTES = {
  2: {
    sky: ['#0d2226', '#5d9fa6'],
    horizon: ['#3c6a5c', '#f4e3b0'],
    ground: ['#1b3135', '#3b5f62'],
    paving: ['#34524f', '#648a84'],
    wall: ['#86837a', '#cfc9b6'],
    hedge: ['#356f4a', '#569a62'],
    pond: ['#175a6b', '#3f9fb3'],
  },
  3: {
    sky: ['#1c1638', '#8a86d6'],
    horizon: ['#8a5580', '#ffd9c9'],
    ground: ['#37395c', '#5a5f8e'],
    paving: ['#575c88', '#8489b8'],
    wall: ['#b9c4e8', '#e9eeff'],
    hedge: ['#2c5a63', '#3f8088'],
    pond: ['#0e0f24', '#22244a'],
  },
} as const;

export const MAPLE = '#7d3f4c';

const PETALS = patch('threat', oval(-8, 7, 1.8, 1.1) + oval(-4, 10, 1.4, 0.9), 0.35);
const FIREFLY = [patch('leaf', oval(8, -8, 3.5), 0.12), patch('leaf', oval(8, -8, 1), 0.6)];
const MAPLE_LEAVES = line('carrot', 'M-10-7q3-4 6 0M3-10q3-4 6 0M-2 2q3-4 6 0', 1.6, 0.5);
const ROOF_TILES = line('ink', 'M-12-8q4 4 8 0 4 4 8 0 4 4 8 0M-12 1q4 4 8 0 4 4 8 0 4 4 8 0', 1, 0.3);

const DRIFT = patch('ninja', 'M-13 11q4-6 9-3 5-2 8 3z', 0.16);
const FLAKES = patch('ninja', oval(8, -8, 1) + oval(3, -11, 0.8) + oval(11, -2, 0.7), 0.45);
const MIST = line('ninja', 'M-10 2h9M2 7h8', 2, 0.1);
const CRAGS = line('paving', 'M-10 2l5-7 4 4M2-8l4-4 5 6', 1.3, 0.5);
const SNOWY_LEAVES = line('ninja', 'M-10-7q3-4 6 0M3-10q3-4 6 0M-2 2q3-4 6 0', 2, 0.6);

export const PLACE_DETAILS: Record<number, Details> = {
  2: { '.': [PETALS, '', '', FIREFLY, ''], '#': [ROOF_TILES], '%': [MAPLE_LEAVES], T: [BAMBOO], H: [SHRINE] },
  3: {
    '.': [DRIFT, '', '', FLAKES, ''],
    '~': [MIST, '', ''],
    '#': [CRAGS, ''],
    '%': [SNOWY_LEAVES],
    T: [PINE],
    H: [HUT],
  },
};
