// What a lane shows of the danger to come. Drawing, sounds, hints and the public API all read it here.
import { frontOf, wrap, type Lane } from './lanes.js';

/** A light shows amber for this long before it turns red, and before it turns green. */
const AMBER_MS = 1000;
/** A tide shows that it is about to turn for this long. */
const TURNING_MS = 1300;

/** Whether a train is in view, or due within the signal's warning. */
export function isTrainDue(lane: Lane, width: number, time: number): boolean {
  const lead = (Math.abs(lane.speed) * (lane.signal ?? 0)) / 1000;
  return lane.items.some(
    (item) => wrap(frontOf(lane, item, width, time) + lead, lane.loop) < lead + width + item.length,
  );
}

/** A street's light, as its traffic sees it. `ready` is the end of red, when the frog had better be gone. */
export type Light = 'green' | 'amber' | 'red' | 'ready';

export function lightOf(lane: Lane, width: number, time: number): Light {
  const { lights, items } = lane;
  if (!lights || !items.length) return 'green';
  const sinceRed = wrap(frontOf(lane, items[0], width, time) - lights.from, lights.cycle);
  const amber = (Math.abs(lane.speed) * AMBER_MS) / 1000;
  if (sinceRed < lights.red) return sinceRed < lights.red - amber ? 'red' : 'ready';
  return sinceRed < lights.cycle - amber ? 'green' : 'amber';
}

/** The way that a tide flows, as 1 for right and -1 for left, and whether it is about to turn. */
export function flowOf({ tide, direction }: Lane, time: number): { way: number; turning: boolean } {
  const first = direction === 'right' ? 1 : -1;
  if (!tide) return { way: first, turning: false };
  const phase = wrap(time + tide.offset, 2 * tide.turn);
  return { way: phase < tide.turn ? first : -first, turning: phase % tide.turn > tide.turn - TURNING_MS };
}
