// The lane layer: pieces on loops, whose place and activity are functions of time. It knows nothing of frogs.

export type LanePhase = 'surface' | 'warning' | 'submerged' | 'rising';

/** Milliseconds in each phase, and milliseconds into the cycle at time zero. */
export type LaneCycle = Record<LanePhase | 'offset', number>;

export type LaneItem = {
  /** Unique in its field. */
  id: string;
  kind: string;
  /** The left edge, in cells. In a lane, it is the place at time zero. */
  x: number;
  length: number;
  /** Without one, the piece is always in the `surface` phase. */
  cycle?: LaneCycle;
};

export type Lane = {
  id: string;
  /** Where the pieces face, which matters in a lane that holds still too. */
  direction: 'left' | 'right';
  /** Cells a second; negative is leftwards. */
  speed: number;
  /** The length of the loop in cells. The field looks at its middle, so pieces come round out of sight. */
  loop: number;
  items: LaneItem[];
};

export type LaneField = { width: number; lanes: Lane[] };

const wrap = (value: number, span: number): number => value - Math.floor(value / span) * span;

/** A piece's left edge at `time`. */
export function placeOf(lane: Lane, item: LaneItem, width: number, time: number): number {
  const x = item.x + (lane.speed * time) / 1000;
  return x - Math.floor((x + (item.length + lane.loop - width) / 2) / lane.loop) * lane.loop;
}

/** How far through its cycle a piece is: from 0 to 1 while surfaced, then 1 to 2, 2 to 3 and 3 to 4. */
export function stageOf({ cycle }: LaneItem, time: number): number {
  if (!cycle) return 0;
  const { surface, warning, submerged, rising } = cycle;
  let left = wrap(time + cycle.offset, surface + warning + submerged + rising);
  if (left < surface) return left / surface;
  left -= surface;
  if (left < warning) return 1 + left / warning;
  left -= warning;
  if (left < submerged) return 2 + left / submerged;
  const stage = 3 + (left - submerged) / rising;
  // A cycle of no length at all stays up.
  return Number.isNaN(stage) ? 0 : stage;
}

export const PHASES = ['surface', 'warning', 'submerged', 'rising'] as const;

export function phaseOf(item: LaneItem, time: number): LanePhase {
  if (!item.cycle) return 'surface';
  // Rounding can take the stage to 4, where the next cycle begins.
  return PHASES[Math.trunc(stageOf(item, time))] ?? 'surface';
}

/** The field with every speed multiplied from `time` on, and every piece where it was at that moment. */
export const speedUp = ({ width, lanes }: LaneField, factor: number, time: number): LaneField => ({
  width,
  lanes: lanes.map((lane) => {
    const speed = lane.speed * factor;
    const shift = ((lane.speed - speed) * time) / 1000;
    return { ...lane, speed, items: lane.items.map((item) => ({ ...item, x: wrap(item.x + shift, lane.loop) })) };
  }),
});
