import { DIVE, safe, tide } from '../modeParts.js';
import { lane, river, road } from '../classic.js';
import { SIX_BAYS, type Design } from './design.js';

const quay = safe('quay');
const pier = safe('pier');

const boats = (speed: number, length: number, gap: number, turn: number, offset = 0) =>
  tide(lane(speed, 'boat', length, Math.ceil(15 / (length + gap)), { gap }), { turn, offset });

const turtles = (speed: number, offset: number) =>
  river(speed, 'turtle', 3, 4, { gap: 1.4, divers: 'all', dive: { ...DIVE, offset } });

export const HARBOUR: Design[] = [
  {
    // What carries you away will bring you back.
    name: 'Turning Tide',
    bays: SIX_BAYS,
    pace: 1.43,
    rows: [
      quay,
      boats(1.4, 2, 1.8, 4),
      boats(-1.4, 2, 1.8, 4),
      pier,
      boats(1.7, 1.25, 2, 4, 2),
      boats(-1.5, 1.25, 2, 4, 2),
      boats(1.9, 2, 2, 4, 2),
      pier,
      boats(-1.9, 1.25, 2, 4, 1),
      boats(1.6, 1.25, 2, 4, 1),
      boats(-1.8, 1.25, 2, 4, 1),
      boats(1.6, 2, 2, 4, 1),
      pier,
    ],
  },
  {
    // Every ride goes under sooner or later.
    name: 'Turtle Bay',
    pace: 1.28,
    rows: [
      quay,
      turtles(1.2, 0),
      turtles(-1.4, 1),
      turtles(1.1, 2),
      pier,
      turtles(-1.5, 3),
      turtles(1.2, 4),
      turtles(-1.3, 5),
      pier,
      turtles(1.5, 1),
      turtles(-1.2, 3),
      turtles(1.4, 5),
      pier,
    ],
  },
  {
    // Quay and water by turns: step off a barge into the traffic, and out of the traffic onto a barge.
    name: 'Container Port',
    bays: SIX_BAYS,
    pace: 1.15,
    rows: [
      quay,
      road(1.6, 'forklift', 1.25, 3, { gap: 4 }),
      river(-1.4, 'barge', 4, 3, { gap: 2 }),
      road(-1.8, 'truck', 2, 3, { gap: 4 }),
      river(1.5, 'barge', 4, 3, { gap: 2 }),
      road(1.9, 'forklift', 1.25, 3, { gap: 4 }),
      quay,
      river(-1.6, 'barge', 4, 3, { gap: 2 }),
      road(-1.8, 'forklift', 1.25, 3, { gap: 4 }),
      river(1.7, 'barge', 3, 4, { gap: 2 }),
      road(2, 'truck', 2, 3, { gap: 4 }),
      river(-1.5, 'barge', 3, 4, { gap: 2 }),
      quay,
    ],
  },
  {
    // Crabs patrol the piers, so the boats are the only place to rest.
    name: 'Crab Pier',
    pace: 0.8,
    rows: [
      quay,
      boats(1.6, 3, 2, 4),
      river(-1.5, 'barge', 3, 4, { gap: 2 }),
      pier,
      boats(-1.8, 2, 2, 3.5, 1),
      river(1.6, 'raft', 3, 4, { gap: 2 }),
      pier,
      river(-1.7, 'barge', 3, 4, { gap: 2 }),
      boats(1.8, 2, 2, 3.5, 2),
      pier,
      boats(-1.7, 2, 2, 4, 3),
      river(1.5, 'raft', 3, 4, { gap: 2 }),
      quay,
    ],
    hazards: [
      { row: 3, lane: lane(1.1, 'crab', 1, 3, { gap: 4 }) },
      { row: 6, lane: lane(-1.3, 'crab', 1, 3, { gap: 4 }) },
      { row: 9, lane: lane(1.5, 'crab', 1, 3, { gap: 4 }) },
    ],
  },
  {
    // Fast tides, each turning at its own moment.
    name: 'Spring Tide',
    pace: 1.33,
    rows: [
      quay,
      boats(2.2, 2, 2, 3),
      boats(-2.4, 1.5, 2, 3.5, 1),
      boats(2, 1.5, 2, 2.5, 2),
      boats(-2.6, 2, 2.2, 3, 0.5),
      boats(2.2, 1.5, 2, 4, 3),
      pier,
      boats(-2.4, 1.5, 2, 3, 2),
      boats(2.6, 2, 2.2, 3.5),
      boats(-2.2, 1.5, 2, 2.5, 1),
      boats(2.4, 1.5, 2, 3, 2.5),
      boats(-2, 2, 2, 4, 1),
      pier,
    ],
  },
];
