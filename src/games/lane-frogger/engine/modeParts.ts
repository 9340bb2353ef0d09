// What the tour's boards and the endless road's stretches are both made of.
import type { FroggerKind, FroggerLane, FroggerRow, FroggerRulesInput } from './boardTypes.js';
import type { FroggerIceRow, FroggerRailRow, FroggerStreetRow, FroggerTideRow } from './boardTypes.js';
import { lane } from './classic.js';

/** Quick hops, and a frog that is judged by its centre. */
export const NIMBLE_RULES: FroggerRulesInput = {
  support: 'centre',
  bayTolerance: 0.6,
  vehicleInset: 0.1,
  hopSeconds: 0.14,
  bufferHops: true,
  levelSpeedUp: 0,
  extraLife: 0,
  score: { forwardOnly: true },
};

export const KINDS: Record<string, FroggerKind> = {
  turtle: { parts: 3 },
  'turtle-pair': { parts: 2 },
};

/** Six seconds in all. */
export const DIVE = { surface: 3.5, warning: 1, submerged: 1.1, rising: 0.4 };

type Timing<Row> = Omit<Row, 'kind' | 'lane'>;

// In each of these a negative speed is leftwards.

export const safe = (name: string): FroggerRow => ({ kind: 'safe', name });

export const rail = (speed: number, kind: string, length: number, timing: Timing<FroggerRailRow>): FroggerRow => ({
  kind: 'rail',
  lane: lane(speed, kind, length, 1),
  ...timing,
});

export function street(speed: number, kinds: string[], gap: number, timing: Timing<FroggerStreetRow>): FroggerRow {
  const { count, ...traffic } = lane(speed, kinds, 1.25, 0, { gap });
  return { kind: 'street', lane: traffic, ...timing };
}

export const ice = (floes: FroggerLane, timing: Timing<FroggerIceRow>): FroggerRow => ({
  kind: 'ice',
  lane: floes,
  ...timing,
});

export const tide = (boats: FroggerLane, timing: Timing<FroggerTideRow>): FroggerRow => ({
  kind: 'tide',
  lane: boats,
  ...timing,
});
