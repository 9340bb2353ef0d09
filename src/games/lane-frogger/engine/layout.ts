// Turns a board into concrete lanes. The order of the seeded draws is part of the generator's version.
import { own } from '../../../core/json.js';
import { range } from '../../../core/math.js';
import { deriveSeed, Random } from '../../../core/random.js';
import type { FroggerDive, FroggerHomeRow, FroggerLane, FroggerTuned } from './boardTypes.js';
import type { Lane, LaneCycle, LaneItem } from './lanes.js';
import { DEATHS } from './messages.js';
import { GROUND, lanesOf, type PlacedLane } from './rows.js';
import type { FroggerLayout, FroggerSettings } from './types.js';

const SPEED_FACTORS = { easy: 0.8, medium: 1, hard: 1.13 };
/** Each gap's share of a lane's spare room is this plus a random part of 1. */
const MIN_GAP_WEIGHT = 0.4;
/** Places and speeds are rounded to one part in this many: it keeps saves short, and is far finer than any rule. */
const PRECISION = 1e9;

// Adding zero turns -0, which JSON cannot hold, into 0.
export const ms = (seconds: number) => Math.round(seconds * 1000) + 0;
export const rounded = (value: number) => Math.round(value * PRECISION) / PRECISION + 0;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const timesOf = ({ period, active }: { period: number; active: number }) => ({
  period: ms(period),
  active: ms(active),
});

/** `part` is how far round the cycle this diver is ahead of the lane's first. */
export function cycleOf(settings: FroggerSettings, dive: FroggerDive = {}, part = 0): LaneCycle {
  const { surface = settings.turtleSurface, submerged = settings.turtleUnderwater } = dive;
  const { warning = 0.75, rising = 0.35, offset = 0, pace = 1 } = dive;
  return {
    surface: ms(surface / pace),
    warning: ms(warning / pace),
    submerged: ms(submerged / pace),
    rising: ms(rising / pace),
    offset: ms((offset + part * (surface + warning + submerged + rising)) / pace),
  };
}

export function tunedFor<T>({ difficulty }: FroggerSettings, value: FroggerTuned<T>): T {
  return (value as Record<string, T>)[difficulty] ?? (value as T);
}

/** A lane's pieces, not yet in their places. */
export function chooseItems(settings: FroggerSettings, random: Random, { id, lane }: PlacedLane): LaneItem[] {
  const { pieces } = lane;
  const draw = <T>(value: T | T[]) => (Array.isArray(value) ? random.pick(value) : value);
  const wanted = tunedFor(settings, lane.count ?? pieces.length);
  const [least, most] = Array.isArray(wanted) ? wanted : [wanted, wanted];
  const count = least + random.below(most - least + 1);
  return range(count).map((i) => {
    const { kind, length } = pieces[i % pieces.length];
    return { id: `${id}-${i}`, kind: draw(kind), x: 0, length: draw(length) };
  });
}

/** Spreads the pieces round their loop, and returns its length. */
function spreadItems(settings: FroggerSettings, random: Random, lane: FroggerLane, items: LaneItem[]): number {
  const { rules, board } = settings;
  const { group = 1 } = lane;
  const gap = tunedFor(settings, lane.gap ?? 1);
  const endsConvoy = (i: number) => (i + 1) % group === 0 || i === items.length - 1;
  // Only the room after a convoy's last piece has a share in what is spare.
  const weights = items.map((_, i) => (endsConvoy(i) ? MIN_GAP_WEIGHT + random.next() : 0));
  const strides = items.map(({ length }, i) => length + (endsConvoy(i) ? gap : (lane.spacing ?? gap)));
  // A moving piece must be able to come round unseen, even by a frog that has drifted past the side.
  const unseen = lane.speed ? Math.max(0, ...items.map(({ length }) => length)) + 2 * rules.drift : gap;
  const loop = Math.max(sum(strides), board.width + unseen);
  const share = (loop - sum(strides)) / sum(weights);
  // Pieces that never move are kept on the field.
  const slide = random.next() * (lane.speed ? loop : share * weights[items.length - 1]);
  let x = (board.width - loop + gap) / 2 + slide;
  for (const [i, item] of items.entries()) {
    item.x = rounded(x);
    x += strides[i] + share * weights[i];
  }
  return loop;
}

/** Gives the dive cycle to pieces at even intervals along the lane. */
function chooseDivers(settings: FroggerSettings, random: Random, lane: FroggerLane, items: LaneItem[]): void {
  const count = items.length;
  const first = random.below(count);
  const divers = lane.divers === 'all' ? count : Math.min(lane.divers ?? 0, count);
  for (const i of range(divers)) {
    const item = items[(first + Math.floor((i * count) / divers)) % count];
    item.cycle = cycleOf(settings, lane.dive, i / divers);
  }
}

export type LayLane = typeof layLane;

/** The lane of a road or a river, or an overlay. */
export function layLane(settings: FroggerSettings, random: Random, placed: PlacedLane): Lane {
  const { difficulty, level, rules } = settings;
  const { id, lane } = placed;
  const { direction } = lane;
  const items = chooseItems(settings, random, placed);
  const loop = spreadItems(settings, random, lane, items);
  chooseDivers(settings, random, lane, items);
  const speed = lane.speed * SPEED_FACTORS[difficulty] * (1 + rules.levelSpeedUp * ((level - 1) % rules.levelCycle));
  return { id, direction, speed: rounded(direction === 'left' ? -speed : speed), loop: rounded(loop), items };
}

/** One of the items that are preferred or, if none is, of them all. It draws a number even from an empty list. */
function pickPreferring(random: Random, items: LaneItem[], prefer: (item: LaneItem) => boolean): LaneItem | undefined {
  const preferred = items.filter(prefer);
  return random.pick(preferred.length ? preferred : items);
}

export function layOut(settings: FroggerSettings, attempt: number, lay: LayLane = layLane): FroggerLayout {
  const { board, level, rules } = settings;
  const { width, rows, kinds = {}, fly, homeCroc, lady } = board;
  const random = new Random(deriveSeed(deriveSeed(settings.seed, level), attempt));
  const isOn = (from = 1) => rules.hazards && level >= from;
  const placed = lanesOf(board).filter(({ role, from }) => role !== 'hazards' || isOn(from));
  const swapped = new Set<LaneItem>();

  const swapOne = ({ swap }: FroggerLane, { items }: Lane) => {
    if (!swap || !isOn(swap.from)) return;
    const item = pickPreferring(random, items, ({ cycle }) => !cycle);
    if (!item) return;
    swapped.add(item);
    item.kind = swap.kind;
    if (swap.dive || own(kinds, swap.kind)?.cycle === 'jaws') item.cycle = cycleOf(settings, swap.dive);
  };
  const layAll = (entries: PlacedLane[]) => {
    const lanes = entries.map((entry) => lay(settings, random, entry));
    entries.forEach(({ lane }, i) => swapOne(lane, lanes[i]));
    return lanes;
  };
  const rowLanes = layAll(placed.filter(({ role }) => role !== 'hazards'));
  const overlays = layAll(placed.filter(({ role }) => role === 'hazards'));
  const lanes = [...rowLanes, ...overlays];

  const seats = lanes.find(({ id }) => id === lady?.lane)?.items ?? [];
  const seat = pickPreferring(random, seats, (item) => !item.cycle && !swapped.has(item));
  const listOf = (wanted: PlacedLane['role']) =>
    placed.filter(({ role }) => role === wanted).map(({ id, row }) => ({ row, lane: id }));
  const { bays, between = 'bush' } = rows.at(-1) as FroggerHomeRow;
  return {
    rows: rows.map((row) => ({
      kind: GROUND[row.kind],
      name: row.name ?? row.kind,
      edges: row.kind === 'home' ? 'block' : (row.edges ?? 'block'),
      ...(board.place && { place: board.place }),
    })),
    field: { width, lanes },
    road: listOf('road'),
    river: listOf('river'),
    hazards: listOf('hazards'),
    kinds,
    homes: bays,
    between,
    start: board.start ?? width / 2,
    fly: fly ? { kinds: fly.kinds ?? ['fly'], ...timesOf(fly) } : null,
    homeCroc: homeCroc && isOn(homeCroc.from) ? { kind: homeCroc.kind ?? 'crocodile', ...timesOf(homeCroc) } : null,
    lady: lady && seat ? { lane: lady.lane, item: seat.id, kind: lady.kind ?? 'lady', ...timesOf(lady) } : null,
    messages: { ...DEATHS, ...board.messages },
  };
}
