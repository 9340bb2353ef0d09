// The classic board, and the shorthand in which every built-in board is written.
import type { FroggerLane, FroggerLaneRow, FroggerPiece, FroggerPreset } from './boardTypes.js';

/** A lane of one template. A negative speed is leftwards. */
export const lane = (
  speed: number,
  kind: FroggerPiece['kind'],
  length: FroggerPiece['length'],
  count: FroggerLane['count'],
  more?: Partial<FroggerLane>,
): FroggerLane => ({
  direction: speed < 0 ? 'left' : 'right',
  speed: Math.abs(speed),
  pieces: [{ kind, length }],
  count,
  ...more,
});

export const road = (...args: Parameters<typeof lane>): FroggerLaneRow => ({ kind: 'road', lane: lane(...args) });
export const river = (...args: Parameters<typeof lane>): FroggerLaneRow => ({ kind: 'river', lane: lane(...args) });
export const tuned = (easy: number, medium: number, hard: number) => ({ easy, medium, hard });

export const CLASSIC: FroggerPreset = {
  board: {
    name: 'classic',
    width: 14,
    rows: [
      { kind: 'safe', name: 'curb' },
      road(-0.63, 'car', 1, tuned(3, 3, 4), { gap: 2 }),
      road(0.75, 'bulldozer', 1, tuned(2, 3, 4), { gap: 2 }),
      road(-0.94, 'car', 1, tuned(3, 3, 4), { gap: 2 }),
      road(1.25, 'racer', 1, tuned(1, 1, 2), { gap: 2 }),
      road(-1.9, 'truck', 2, tuned(2, 2, 3), { gap: 2.5 }),
      { kind: 'safe', name: 'median' },
      river(-1.9, 'turtle', 3, 4, { divers: 1 }),
      river(0.63, 'log', 3, tuned(4, 3, 3), { gap: 1.5 }),
      river(2.5, 'log', 6, 2, { gap: 2 }),
      river(-1.9, 'turtle-pair', 2, tuned(5, 4, 4), { gap: 1.5, divers: 1, dive: { offset: 2 } }),
      river(1.25, 'log', 4, 3, { gap: 1.5, swap: { from: 2, kind: 'crocodile', dive: { surface: 2 } } }),
      { kind: 'home', bays: [1, 4, 7, 10, 13] },
    ],
    kinds: {
      turtle: { parts: 3 },
      'turtle-pair': { parts: 2 },
      crocodile: { cycle: 'jaws', mouth: { length: 1, end: 'front' } },
      otter: { ride: true, mouth: { length: 0.5, end: 'front' } },
    },
    hazards: [
      { row: 6, from: 3, lane: lane(-0.8, 'snake', 1.75, tuned(1, 1, 2), { gap: 4 }) },
      { row: 8, from: 3, lane: lane(1.4, 'otter', 1.75, 1, { gap: 20 }) },
    ],
    fly: { period: 11, active: 6 },
    homeCroc: { from: 2, period: 9, active: 3 },
    lady: { lane: 'river-8', period: 30, active: 22 },
  },
  rules: {},
};
