// Lays out the lanes that keep time: railways, streets, ice and tides.
import type { Random } from '../../../core/random.js';
import type { FroggerRailRow, FroggerStreetRow } from './boardTypes.js';
import { BRAKING_CELLS, RUN_UP_CELLS, type Lane, type LaneItem } from './lanes.js';
import { chooseItems, layLane, ms, rounded, tunedFor } from './layout.js';
import { MAX_PIECES_IN_LANE } from './limits.js';
import type { PlacedLane } from './rows.js';
import type { FroggerSettings } from './types.js';

/** From the centre of a crossing to the line where traffic stops. */
export const STOP_LINE_CELLS = 1.1;
/** The room between two vehicles in a queue, and as they pull away. */
const QUEUE_GAP_CELLS = 0.2;
const MOVING_GAP_CELLS = 0.6;

const longestOf = (items: LaneItem[]) => Math.max(0, ...items.map(({ length }) => length));

/** The left edge of a piece whose front is this far in from the side where it enters. */
const leftFor = ({ direction }: Lane, { length }: LaneItem, front: number, width: number) =>
  rounded(direction === 'right' ? front - length : width - front);

function timetabled(settings: FroggerSettings, random: Random, lane: Lane, row: FroggerRailRow): Lane {
  const { width } = settings.board;
  const { every = 6, warning = 1.5 } = row;
  const speed = Math.abs(lane.speed);
  // One train is out of sight before the next comes, even if that makes it late.
  const stride = Math.max(speed * every, width + longestOf(lane.items) + 2 * settings.rules.drift);
  const first = speed * (row.offset ?? random.next() * every);
  const items = lane.items.map((item, i) => ({ ...item, x: leftFor(lane, item, -first - i * stride, width) }));
  return { ...lane, items, loop: rounded(stride * Math.max(1, items.length)), signal: ms(warning) };
}

/**
 * Vehicles reach the line evenly spaced, and no more of them than one green light lets through. So every cycle has
 * the same queue, and each vehicle the same halt on every lap. Times are measured in cells of free travel.
 */
function queued(settings: FroggerSettings, random: Random, lane: Lane, placed: PlacedLane): Lane {
  const { width } = settings.board;
  const { crossing = width / 2, green = 5, red = 3, offset = 0 } = placed.owner as FroggerStreetRow;
  const speed = Math.abs(lane.speed);
  const cycle = speed * (green + red);
  const redCells = speed * red;
  const line = (lane.direction === 'right' ? crossing : width - crossing) - STOP_LINE_CELLS;
  const longest = Math.max(...placed.lane.pieces.flatMap(({ length }) => length));
  // A lap is a power of two of cycles, so that lanes with the same lights repeat together.
  let cycles = 1;
  while (cycles * cycle < width + longest + redCells + 2 * (RUN_UP_CELLS + BRAKING_CELLS)) cycles *= 2;
  const arriving = cycle / (longest + tunedFor(settings, placed.lane.gap ?? 1));
  const served = (cycle - redCells) / (longest + MOVING_GAP_CELLS);
  const perCycle = Math.max(1, Math.floor(Math.min(arriving, served, MAX_PIECES_IN_LANE / cycles)));
  const stride = cycle / perCycle;
  const items = chooseItems(settings, random, { ...placed, lane: { ...placed.lane, count: perCycle * cycles } });

  let lineClearAt = 0;
  let queueCells = 0;
  for (const [i, item] of items.entries()) {
    const turn = i % perCycle;
    if (turn === 0) [lineClearAt, queueCells] = [redCells, 0];
    const arrival = (turn + 0.5) * stride;
    const wait = Math.max(0, lineClearAt - arrival);
    item.x = leftFor(lane, item, line - speed * offset - (i + 0.5) * stride, width);
    item.halt = { at: rounded(line - queueCells), cells: rounded(wait) };
    lineClearAt = arrival + wait + item.length + MOVING_GAP_CELLS;
    queueCells += item.length + QUEUE_GAP_CELLS;
  }
  const lights = { crossing, cycle: rounded(cycle), red: rounded(redCells), from: rounded(line - stride / 2) };
  return { ...lane, items, loop: rounded(cycle * cycles), lights };
}

/** The lane of any kind of row. */
export function layTimedLane(settings: FroggerSettings, random: Random, placed: PlacedLane): Lane {
  const lane = layLane(settings, random, placed);
  const { owner } = placed;
  switch (owner?.kind) {
    case 'rail':
      return timetabled(settings, random, lane, owner);
    case 'street':
      return queued(settings, random, lane, placed);
    case 'ice':
      return { ...lane, holds: ms(owner.holds ?? 2) };
    case 'tide':
      return { ...lane, tide: { turn: ms(owner.turn ?? 4), offset: ms(owner.offset ?? 0) } };
    default:
      return lane;
  }
}
