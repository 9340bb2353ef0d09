import { tune, type Tone } from '../../../shell/index.js';
import type { MatchEvent } from '../engine/types.js';

/** Two close pitches beat against each other, like the pea in a whistle. */
const whistle = (delay: number, length: number): Tone[] =>
  [2600, 2640].map((pitch) => [pitch, delay, length, 'sine', pitch, 0.35]);

const PEEP = whistle(0, 300);
const TIME_UP = [...PEEP, ...whistle(300, 900)];

const CROWD: Tone[] = [[700, 0, 1400, 'noise', 300, 1.5]];

export const KICK_SOUND: Tone[] = [[190, 0, 90, 'sine', 60, 2]];

export const EVENT_SOUNDS: Partial<Record<MatchEvent['kind'], Tone[]>> = {
  'kick-off': PEEP,
  foul: PEEP,
  offside: PEEP,
  'half-time': TIME_UP,
  'extra-time': TIME_UP,
  'full-time': TIME_UP,
  'shoot-out': CROWD,
  shot: CROWD,
  goal: [[600, 0, 4500, 'noise', 1100, 3], ...tune([7, 12, 16, 19], 110)],
};
