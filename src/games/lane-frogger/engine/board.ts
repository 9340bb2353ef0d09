// Checks a designer's board.
import { refuse, show } from '../../../core/InputError.js';
import { isObject } from '../../../core/json.js';
import { DIFFICULTIES, keyword, suggest, type Parsers } from '../../../core/options.js';
import type { FroggerBoard, FroggerHomeRow, FroggerLane } from './boardTypes.js';
import { PHASES } from './lanes.js';
import { DEATHS } from './messages.js';
import { asInput, boolean, each, fieldsOf, identifier, list, number, object } from './schema.js';
import { oneOrList, orNull, whole, words, type Check } from './schema.js';

export const kindName = identifier(40);
export const laneId = identifier(24);
export const direction = keyword(['left', 'right']);
export const edges = keyword(['block', 'open']);
export const rowKind = keyword(['safe', 'road', 'river', 'home']);
export const pieceLength = number(0.1, 64);
export const CAUSES = each(Object.keys(DEATHS), words);
const cells = number(0, 64);
const level = whole(1, 99);
const amount = whole(0, 64);
export const bays = list(cells, 1, 16);

const tuned =
  (check: Check): Check =>
  (raw, path) =>
    (isObject(raw) ? object(each(DIFFICULTIES, check)) : check)(raw, path);

const count: Check = (raw, path) => {
  const value = oneOrList(amount, 2, 2)(raw, path) as number[];
  return value[0] > value[1] ? refuse(path, 'has its least above its most') : value;
};

const dive = object({}, { ...each(PHASES, number(0, 3600)), offset: number(-3600, 3600), pace: number(0.25, 4) });

const laneFields = object(
  {
    direction,
    speed: number(0, 30),
    pieces: list(object({ kind: oneOrList(kindName, 1, 64), length: oneOrList(pieceLength, 1, 64) }), 1, 16),
  },
  {
    id: laneId,
    count: tuned(count),
    gap: tuned(cells),
    group: whole(1, 64),
    spacing: cells,
    divers: (raw, path) => (typeof raw === 'string' ? keyword(['all']) : amount)(raw, path),
    dive,
    swap: object({ from: level, kind: kindName }, { dive }),
  },
);

const laneCalled =
  (fallbackId: string): Check =>
  (raw, path) =>
    laneFields(raw, `${path} ${show(fieldsOf(raw, path).id ?? fallbackId)}`);

/** A row's or an overlay's number, from the path that `list` gave it. */
const numberIn = (path: string) => path.split(' ')[1];

const row: Check = (raw, path) => {
  const given = fieldsOf(raw, path);
  // Without a kind, the likely fault is a misspelt key, which the check of a road will find.
  const kind = rowKind(given.kind ?? 'road', `${path}, kind`);
  if (kind === 'home') return object({ kind: rowKind, bays }, { name: words, between: words })(raw, path);
  const lane: Parsers = kind === 'safe' ? {} : { lane: laneCalled(`${kind}-${numberIn(path)}`) };
  return object({ kind: rowKind, ...lane }, { name: words, edges })(raw, path);
};

const overlay: Check = (raw, path) =>
  object({ row: whole(0, 29), lane: laneCalled(`hazard-${numberIn(path)}`) }, { from: level })(raw, path);

const kind = object(
  {},
  {
    parts: whole(1, 8),
    cycle: keyword(['dive', 'jaws']),
    mouth: object({ length: number(0.01, 64), end: keyword(['front', 'back', 'left', 'right']) }),
    ride: boolean,
    message: words,
  },
);

export const kinds: Check = (raw, path) => {
  const names = list(kindName, 0, 256, () => path)(Object.keys(fieldsOf(raw, path)), path) as string[];
  return object(each(names, kind))(raw, path);
};

/** Something that comes and goes. `second` is a second in the unit of its times. */
export const visitor = (second: number, required: Parsers, optional?: Parsers): Check =>
  orNull((raw, path) => {
    const times = { period: number(second / 100, second * 3600), active: number(0, second * 3600) };
    const value = object({ ...times, ...required }, optional)(raw, path) as Record<keyof typeof times, number>;
    return value.active > value.period ? refuse(`${path}.active`, 'is longer than its period') : value;
  });

const boardFields = object(
  { width: whole(4, 64), rows: list(row, 3, 30, (i) => `row ${i}`) },
  {
    name: words,
    start: cells,
    kinds,
    hazards: list(overlay, 0, 32, (i) => `hazard ${i + 1}`),
    fly: visitor(1, {}, { kinds: list(kindName, 1, 64) }),
    homeCroc: visitor(1, {}, { kind: kindName, from: level }),
    lady: visitor(1, { lane: laneId }, { kind: kindName }),
    messages: object({}, CAUSES),
  },
);

export interface PlacedLane {
  id: string;
  row: number;
  /** The layout's list that it belongs in. */
  role: 'road' | 'river' | 'hazards';
  from?: number;
  lane: FroggerLane;
}

/** The rows' lanes from the bottom up, then the overlays. */
export const lanesOf = ({ rows, hazards = [] }: FroggerBoard): PlacedLane[] => [
  ...rows.flatMap((entry, row) =>
    'lane' in entry ? { id: entry.lane.id ?? `${entry.kind}-${row}`, row, role: entry.kind, lane: entry.lane } : [],
  ),
  ...hazards.map((entry, i) => ({ ...entry, id: entry.lane.id ?? `hazard-${i + 1}`, role: 'hazards' as const })),
];

/** What boards and definitions must both get right: the order of rows, the bays, and where lanes lie. */
export function checkPlan(rows: { kind: string }[], width: number, homes: number[], lanes: Omit<PlacedLane, 'lane'>[]) {
  const top = rows.length - 1;
  rows.forEach(({ kind }, i) => {
    if (i ? (kind === 'home') !== (i === top) : kind !== 'safe')
      refuse(`row ${i}, kind`, `is "${kind}"; the first row is safe, and only the last is home`);
  });
  homes.forEach((x, i) => {
    const path = `row ${top}, bays[${i}]`;
    number(0, width)(x, path);
    if (homes.indexOf(x) < i) refuse(path, `${x} is used twice`);
  });
  lanes.forEach(({ id, row, role }, i) => {
    const path = `row ${row}, lane "${id}"`;
    if (lanes.findIndex((other) => other.id === id) < i) refuse(`${path}, id`, 'is used twice');
    if (role === 'hazards') whole(1, top - 1)(row, `hazard lane "${id}", row`);
    else if (rows[row]?.kind !== role) refuse(path, `is not on a ${role} row`);
  });
}

export const readBoard = asInput<FroggerBoard>((raw, path) => {
  const board = boardFields(raw, path) as FroggerBoard;
  const { rows, width, lady } = board;
  const lanes = lanesOf(board);
  checkPlan(rows, width, (rows.at(-1) as FroggerHomeRow).bays, lanes);
  number(0, width)(board.start ?? 0, 'start');
  const rivers = lanes.flatMap(({ id, role }) => (role === 'river' ? id : []));
  if (lady && !rivers.includes(lady.lane))
    refuse('lady.lane', `"${lady.lane}" is not a river lane; ${rivers[0] ? suggest(lady.lane, rivers) : 'add one'}`);
  return board;
});
