import { rail, safe } from '../modeParts.js';
import { river, road } from '../classic.js';
import { SIX_BAYS, type Design } from './design.js';

const platform = safe('platform');
const gravel = safe('gravel');

const wagons = (speed: number, gap: number) => road(speed, 'wagon', 2, 6, { group: 2, spacing: 0, gap });

export const RAILWAY: Design[] = [
  {
    // The signal says when a train is coming, and the road beside the line says when you can go.
    name: 'Level Crossing',
    pace: 1.1,
    rows: [
      gravel,
      rail(10, 'train', 8, { every: 5, offset: 3 }),
      gravel,
      road(-1.9, 'truck', 2, 3, { gap: 3.2 }),
      rail(-11, 'train', 8, { every: 4.5, offset: 2 }),
      road(2, 'car', 1.25, 4, { gap: 3.2 }),
      gravel,
      road(-2.1, 'car', 1.25, 4, { gap: 3.2 }),
      rail(11, 'train', 8, { every: 5, offset: 1 }),
      rail(-9, 'freight', 10, { every: 6, offset: 4 }),
      road(1.9, 'truck', 2, 3, { gap: 3.2 }),
      road(-2.2, 'car', 1.25, 4, { gap: 3.2 }),
      gravel,
    ],
  },
  {
    // Long, slow rakes of wagons, with few gaps. Walk along to meet one.
    name: 'Shunting Yard',
    pace: 1.15,
    rows: [
      gravel,
      wagons(1.3, 3),
      wagons(-1.1, 3),
      gravel,
      wagons(1.5, 3.2),
      wagons(-1.2, 3),
      wagons(1, 2.8),
      gravel,
      wagons(-1.6, 3.2),
      wagons(1.3, 3),
      wagons(-1.1, 2.8),
      wagons(1.5, 3.2),
      gravel,
    ],
  },
  {
    // The only dry ground between the rivers is the line itself.
    name: 'Viaduct',
    bays: SIX_BAYS,
    pace: 1.11,
    rows: [
      gravel,
      river(1.2, 'raft', 1.5, 4, { gap: 2.4 }),
      river(-1.3, 'log', 1.5, 4, { gap: 2.4 }),
      rail(11, 'train', 12, { every: 3.2, warning: 1, offset: 2 }),
      river(1.4, 'log', 1.5, 4, { gap: 2.4 }),
      river(-1.1, 'raft', 1.5, 4, { gap: 2.4 }),
      gravel,
      river(1.3, 'raft', 1.5, 4, { gap: 2.4 }),
      rail(-11, 'train', 12, { every: 3, warning: 1, offset: 4 }),
      river(-1.4, 'log', 1.5, 4, { gap: 2.4 }),
      rail(9, 'freight', 10, { every: 3.6, warning: 1, offset: 1 }),
      river(1.2, 'log', 1.5, 4, { gap: 2.4 }),
      gravel,
    ],
  },
  {
    // Trains leave one after another, in a ripple across the tracks. Follow one, ahead of the next.
    name: 'Timetable',
    bays: SIX_BAYS,
    pace: 1.13,
    rows: [
      platform,
      ...[0, 1, 2, 3, 4].map((i) => rail(11, 'train', 12, { every: 2.18, warning: 0.8, offset: 1.5 + i * 0.6 })),
      platform,
      ...[0, 1, 2, 3, 4, 5].map((i) =>
        rail(i % 2 ? 11 : -11, 'train', 12, { every: 2.18, warning: 0.8, offset: 1 + i * 0.45 }),
      ),
      platform,
    ],
  },
  {
    // Expresses and goods trains, each to a timetable of its own.
    name: 'Grand Junction',
    pace: 1,
    rows: [
      platform,
      rail(13, 'train', 8, { every: 4, offset: 2 }),
      wagons(-1.7, 3.4),
      rail(-8, 'freight', 12, { every: 5.5, offset: 1 }),
      rail(14, 'train', 10, { every: 3.5, offset: 3 }),
      wagons(1.9, 3.6),
      platform,
      rail(-14, 'train', 10, { every: 3.7, offset: 2.5 }),
      wagons(-2, 3.6),
      rail(8, 'freight', 12, { every: 5, offset: 4 }),
      wagons(1.8, 3.4),
      rail(-13, 'train', 8, { every: 3.3, offset: 1 }),
      platform,
    ],
  },
];
