import { tune, type Tone } from '../../../shell/index.js';
import type { Sim } from '../engine/sim.js';
import { crateOf, switchesOf } from '../engine/spot.js';
import type { NinjaAction } from '../engine/types.js';
import type { Sounds } from '../fetched.js';

const SOUNDS = {
  step: [[330, 0, 70, 'sine', 520, 0.6]],
  wait: [[260, 0, 60, 'sine', 260, 0.5]],
  back: [[520, 0, 80, 'sine', 330, 0.5]],
  blocked: [[110, 0, 90, 'triangle', 80]],
  crate: [[240, 0, 160, 'noise', 140, 3]],
  click: tune([14, 21], 60),
  caught: [
    [880, 0, 110, 'square', 880, 0.4],
    [620, 120, 260, 'square', 300, 0.4],
  ],
  cleared: tune([9, 12, 14, 16, 21]),
} satisfies Record<string, Tone[]>;

function soundOfTurn(kind: NinjaAction['kind'], { trail }: Sim, before: Sim): keyof typeof SOUNDS {
  if (kind === 'wait') return 'wait';
  if (trail.moves <= before.trail.moves) return 'back';
  if (switchesOf(trail.spot) !== switchesOf(before.trail.spot)) return 'click';
  return crateOf(trail.spot) === crateOf(before.trail.spot) ? 'step' : 'crate';
}

export const sounds: Sounds = { ...SOUNDS, ofTurn: (kind, sim, before) => SOUNDS[soundOfTurn(kind, sim, before)] };
