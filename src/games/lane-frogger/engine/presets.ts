import { sameJson } from '../../../core/json.js';
import type { FroggerLaneRow, FroggerPreset } from './boardTypes.js';
import { CLASSIC, lane, river, road, tuned } from './classic.js';

const open = (row: FroggerLaneRow): FroggerLaneRow => ({ ...row, edges: 'open' });

export const PRESETS: Record<'classic' | 'curb-hopper', FroggerPreset> = {
  classic: CLASSIC,
  'curb-hopper': {
    board: {
      name: 'curb-hopper',
      width: 11,
      rows: [
        { kind: 'safe', name: 'curb' },
        road(1.7, 'bike', 1, tuned(3, 3, 6), { group: 3, spacing: 0.25, gap: 3.5 }),
        road(-1.3, ['taxi', 'car'], 1.25, tuned(2, 4, 4), { group: 2, spacing: 0.4, gap: 3 }),
        road(1, 'bus', 2.5, 2, { gap: 3 }),
        { kind: 'safe', name: 'verge' },
        open(river(-0.9, 'lily-pad', 1, 6, { group: 3, spacing: 0, gap: 1.5 })),
        open(river(1.3, 'raft', [2, 2, 3], tuned(4, 3, 3), { gap: 1.5 })),
        { kind: 'safe', name: 'boardwalk' },
        open(river(-1.1, 'lily-pad', 1, 8, { group: 2, spacing: 0, gap: 1.25, divers: 2 })),
        open(
          river(0.8, 'log', 3, 4, {
            pieces: [
              { kind: 'log', length: 3 },
              { kind: 'lily-pad', length: 1 },
            ],
          }),
        ),
        { kind: 'home', bays: [1.75, 4.25, 6.75, 9.25], between: 'reeds' },
      ],
      hazards: [
        { row: 4, from: 2, lane: lane(0.7, 'hedgehog', 1, 2, { gap: 4 }) },
        { row: 7, from: 3, lane: lane(-1, 'snake', 1.75, 1) },
      ],
      fly: { kinds: ['dragonfly', 'fly'], period: 9, active: 5 },
      homeCroc: { from: 4, period: 10, active: 3 },
      lady: { lane: 'river-6', period: 24, active: 16 },
    },
    rules: {
      support: 'centre',
      drift: 0.4,
      bayTolerance: 0.5,
      vehicleInset: 0.1,
      hopSeconds: 0.14,
      bufferHops: true,
      hopCarry: true,
      homeSpeedUp: 0.06,
      extraLife: 10_000,
      score: { forwardOnly: true },
    },
  },
};

/** The preset whose board this is, unless it is the host's own. */
export const presetOf = ({ board }: { board: object }): FroggerPreset | undefined =>
  Object.values(PRESETS).find((preset) => sameJson(preset.board, board));
