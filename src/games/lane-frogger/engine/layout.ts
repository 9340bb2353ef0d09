// Turns a board into concrete lanes. The order of the seeded draws is part of the generator's version.
import { own } from '../../../core/json.js';
import { range } from '../../../core/math.js';
import { deriveSeed, Random } from '../../../core/random.js';
import { lanesOf, type PlacedLane } from './board.js';
import type { FroggerDive, FroggerHomeRow, FroggerTuned } from './boardTypes.js';
import type { Lane, LaneCycle, LaneItem } from './lanes.js';
import { DEATHS } from './messages.js';
import type { FroggerLayout, FroggerSettings } from './types.js';

const PACE = { easy: 0.8, medium: 1, hard: 1.13 };

const ms = (seconds: number) => Math.round(seconds * 1000) + 0;
/** Keeps saves short, and far finer than any rule can tell. */
const tidy = (value: number) => Math.round(value * 1e9) / 1e9 + 0;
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

function layLane(settings: FroggerSettings, random: Random, { id, lane }: PlacedLane): Lane {
  const { difficulty, level, rules, board } = settings;
  const { direction, pieces, group = 1, divers = 0 } = lane;
  const tuned = <T>(value: FroggerTuned<T>) => (value as Record<string, T>)[difficulty] ?? (value as T);
  const draw = <T>(value: T | T[]) => (Array.isArray(value) ? random.pick(value) : value);

  const [least, most = least] = [tuned(lane.count ?? pieces.length)].flat();
  const count = least + random.below(most - least + 1);
  const items = range(count).map((i): LaneItem => {
    const { kind, length } = pieces[i % pieces.length];
    return { id: `${id}-${i}`, kind: draw(kind), x: 0, length: draw(length) };
  });

  const gap = tuned(lane.gap ?? 1);
  // Only the room after a convoy's last piece has a share in what is spare.
  const weights = items.map((_, i) => ((i + 1) % group && i + 1 < count ? 0 : 0.4 + random.next()));
  const strides = items.map(({ length }, i) => length + (weights[i] ? gap : (lane.spacing ?? gap)));
  // A moving piece must be able to come round unseen, even by a frog that has drifted past the side.
  const unseen = lane.speed ? Math.max(0, ...items.map(({ length }) => length)) + 2 * rules.drift : gap;
  const loop = Math.max(sum(strides), board.width + unseen);
  const share = (loop - sum(strides)) / sum(weights);
  // Pieces that never move are kept on the field.
  const slide = random.next() * (lane.speed ? loop : share * weights[count - 1]);
  let x = (board.width - loop + gap) / 2 + slide;
  items.forEach((item, i) => {
    item.x = tidy(x);
    x += strides[i] + share * weights[i];
  });

  const first = random.below(count);
  const diving = divers === 'all' ? count : Math.min(divers, count);
  for (const i of range(diving))
    items[(first + Math.floor((i * count) / diving)) % count].cycle = cycleOf(settings, lane.dive, i / diving);

  const speed = lane.speed * PACE[difficulty] * (1 + rules.levelSpeedUp * ((level - 1) % rules.levelCycle));
  return { id, direction, speed: tidy(direction === 'left' ? -speed : speed), loop: tidy(loop), items };
}

export function layOut(settings: FroggerSettings, attempt: number): FroggerLayout {
  const { board, level, rules } = settings;
  const { width, rows, kinds = {}, fly, homeCroc, lady } = board;
  const random = new Random(deriveSeed(deriveSeed(settings.seed, level), attempt));
  const isOn = (from = 1) => rules.hazards && level >= from;
  const placed = lanesOf(board).filter(({ role, from }) => role !== 'hazards' || isOn(from));
  const swapped = new Set<LaneItem>();

  const layAll = (overlays: boolean) => {
    const chosen = placed.filter(({ role }) => (role === 'hazards') === overlays);
    const lanes = chosen.map((entry) => layLane(settings, random, entry));
    chosen.forEach(({ lane: { swap } }, i) => {
      const { items } = lanes[i];
      const steady = items.filter((piece) => !piece.cycle);
      const item = swap && isOn(swap.from) && random.pick(steady[0] ? steady : items);
      if (!item) return;
      swapped.add(item);
      item.kind = swap.kind;
      if (swap.dive || own(kinds, swap.kind)?.cycle === 'jaws') item.cycle = cycleOf(settings, swap.dive);
    });
    return lanes;
  };
  const lanes = [...layAll(false), ...layAll(true)];

  const seats = lanes.find(({ id }) => id === lady?.lane)?.items ?? [];
  const drySeats = seats.filter((item) => !item.cycle && !swapped.has(item));
  const seat = random.pick(drySeats[0] ? drySeats : seats);
  const listOf = (wanted: string) => placed.flatMap(({ id, row, role }) => (role === wanted ? { row, lane: id } : []));
  const { bays, between = 'bush' } = rows.at(-1) as FroggerHomeRow;
  return {
    rows: rows.map((row) => ({
      kind: row.kind,
      name: row.name ?? row.kind,
      edges: ('edges' in row && row.edges) || 'block',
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
