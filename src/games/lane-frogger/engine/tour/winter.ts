import { ice, rail, safe, street, tide } from '../modeParts.js';
import { lane, road } from '../classic.js';
import { SIX_BAYS, type Design } from './design.js';

const SLEDGE_GAP_SECONDS = 1.75;

const snow = safe('snow');

const floes = (speed: number, length: number, gap: number, holds: number) =>
  ice(lane(speed, 'floe', length, Math.ceil(15 / (length + gap)), { gap }), { holds });

const sledges = (speed: number) => road(speed, 'sledge', 1.25, 3, { gap: speed * SLEDGE_GAP_SECONDS });

export const WINTER: Design[] = [
  {
    // A floe breaks under a frog that waits. Any hop buys more time.
    name: 'Thin Ice',
    bays: SIX_BAYS,
    pace: 1.39,
    rows: [
      snow,
      floes(1.3, 2, 2, 2),
      floes(-1.5, 2, 2, 2),
      snow,
      floes(1.6, 1.25, 2, 1.8),
      floes(-1.4, 1.25, 2, 1.8),
      floes(1.8, 2, 2.2, 1.8),
      floes(-1.6, 1.25, 2, 1.8),
      snow,
      floes(1.8, 1.25, 2.2, 1.5),
      floes(-1.6, 1.25, 2.2, 1.5),
      floes(1.9, 1.25, 2.2, 1.5),
      snow,
    ],
  },
  {
    // Everything comes down the hill the same way, and fast.
    name: 'Sledge Hill',
    pace: 0.85,
    rows: [
      snow,
      sledges(3),
      sledges(3.8),
      road(2.2, 'plough', 2, 3, { gap: 4.4 }),
      sledges(4.2),
      sledges(3.2),
      snow,
      sledges(3.6),
      road(2.4, 'plough', 2, 3, { gap: 4.6 }),
      sledges(4.4),
      sledges(3.2),
      sledges(4),
      snow,
    ],
  },
  {
    // The signal says wait, and the ice says go.
    name: 'Night Mail',
    bays: SIX_BAYS,
    pace: 1.3,
    rows: [
      snow,
      floes(1.5, 1.5, 2, 1.3),
      rail(-12, 'train', 12, { every: 3.1, warning: 1, offset: 2 }),
      floes(-1.6, 1.5, 2, 1.3),
      rail(12, 'train', 14, { every: 2.8, warning: 1, offset: 1 }),
      floes(1.7, 1.5, 2, 1.3),
      snow,
      floes(-1.7, 1.5, 2, 1.2),
      rail(13, 'train', 14, { every: 2.9, warning: 1, offset: 3 }),
      floes(1.8, 1.5, 2, 1.2),
      rail(-13, 'train', 12, { every: 2.7, warning: 1, offset: 1.5 }),
      floes(-1.6, 1.5, 2, 1.2),
      snow,
    ],
  },
  {
    // One wide river with no island, and small floes that hardly hold.
    name: 'Break-up',
    bays: SIX_BAYS,
    pace: 1.37,
    rows: [
      snow,
      floes(1.4, 2, 1.8, 1.5),
      floes(-1.6, 1.25, 1.8, 1.5),
      floes(1.8, 1.25, 1.8, 1.4),
      floes(-1.5, 1.25, 1.8, 1.4),
      floes(1.9, 2, 2, 1.3),
      floes(-1.7, 1.25, 1.8, 1.3),
      floes(1.5, 1.25, 1.8, 1.3),
      floes(-1.9, 2, 2, 1.2),
      floes(1.7, 1.25, 1.8, 1.2),
      floes(-1.5, 1.25, 1.8, 1.2),
      floes(1.6, 2, 1.8, 1.2),
      snow,
    ],
  },
  {
    // The whole tour in one crossing: lights, trains, tide and ice.
    name: 'The Long Way Home',
    pace: 1.2,
    rows: [
      snow,
      street(3.4, ['car', 'taxi'], 1, { green: 3.5, red: 2.5, offset: 2 }),
      street(-3.4, ['car', 'taxi'], 1, { green: 3.5, red: 2.5, offset: 2 }),
      sledges(3.6),
      rail(-13, 'train', 10, { every: 3.8, offset: 1 }),
      rail(9, 'freight', 10, { every: 5, offset: 3 }),
      snow,
      tide(lane(2.3, 'boat', 1.5, 5, { gap: 2 }), { turn: 3 }),
      tide(lane(-2.3, 'boat', 1.5, 5, { gap: 2 }), { turn: 3.5, offset: 1 }),
      rail(13, 'train', 8, { every: 4, offset: 2 }),
      floes(1.9, 1.25, 2, 1.3),
      floes(-1.8, 1.25, 2, 1.3),
      floes(1.3, 2, 1.5, 1.6),
    ],
  },
];
