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
  /** In a lane with lights: how far in its front is when it stops, and how far it would have gone while it waits. */
  halt?: { at: number; cells: number };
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
  /** The milliseconds after which all of it repeats, to the last bit. */
  period?: number;
  /** The milliseconds of warning before a piece comes into view. */
  signal?: number;
  /**
   * The centre of the crossing, and the light's cycle in cells of free travel, so that it keeps step with any speed.
   * It turns red as the first piece's front passes `from`.
   */
  lights?: { crossing: number; cycle: number; red: number; from: number };
  /** The milliseconds for which a piece holds a frog that stays put. */
  holds?: number;
  /** The milliseconds between two turns, and since the last at time zero. `speed` is that of the first flow. */
  tide?: { turn: number; offset: number };
};

export type LaneField = { width: number; lanes: Lane[] };

export const wrap = (value: number, span: number): number => value - Math.floor(value / span) * span;

/** A tide takes this long to slacken, and as long to gather speed. */
export const SLACK_MS = 600;
/** Traffic brakes, and pulls away, over twice this much free travel. */
export const BRAKING_CELLS = 0.6;
/** Traffic that has lights sets out from this far beyond the side, where no frog can be. */
export const RUN_UP_CELLS = 2.5;

const softRamp = (x: number, soft: number) =>
  Math.abs(x) < soft ? ((x + soft) * (x + soft)) / (4 * soft) : Math.max(0, x);

/** `value` held between 0 and `span`, with both corners rounded off over `soft` on either side. */
const softClamp = (value: number, span: number, soft: number) => softRamp(value, soft) - softRamp(value - span, soft);

/** The milliseconds at full speed that have brought a lane to where it is at `time`. */
function travelMs({ tide, period }: Lane, time: number): number {
  if (!tide) return period ? time % period : time;
  const phase = wrap(time + tide.offset, 2 * tide.turn) - SLACK_MS / 2;
  const flow = tide.turn - SLACK_MS;
  return softClamp(phase, flow, SLACK_MS / 2) - softClamp(phase - tide.turn, flow, SLACK_MS / 2);
}

/** The speed of a lane's pieces over the `ms` after `time`. */
export const speedOf = (lane: Lane, time: number, ms: number): number =>
  lane.tide ? (lane.speed * (travelMs(lane, time + ms) - travelMs(lane, time))) / ms : lane.speed;

/** How far in from the side where it enters a piece's front would be, if it never stopped and never came round. */
export function frontOf(lane: Lane, item: LaneItem, width: number, time: number): number {
  const x = item.x + (lane.speed * travelMs(lane, time)) / 1000;
  return lane.direction === 'right' ? x + item.length : width - x;
}

function placeInTraffic(lane: Lane, item: LaneItem, width: number, time: number): number {
  const free = wrap(frontOf(lane, item, width, time) + RUN_UP_CELLS, lane.loop) - RUN_UP_CELLS;
  const front = free - softClamp(free - item.halt!.at, item.halt!.cells, BRAKING_CELLS);
  return lane.direction === 'right' ? front - item.length : width - front;
}

/** A piece's left edge at `time`. */
export function placeOf(lane: Lane, item: LaneItem, width: number, time: number): number {
  if (item.halt) return placeInTraffic(lane, item, width, time);
  const x = item.x + (lane.speed * travelMs(lane, time)) / 1000;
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
    const shift = ((lane.speed - speed) * travelMs(lane, time)) / 1000;
    return { ...lane, speed, items: lane.items.map((item) => ({ ...item, x: wrap(item.x + shift, lane.loop) })) };
  }),
});
