// Checks a designer's board.
import { refuse, show } from '../../../core/InputError.js';
import { isObject } from '../../../core/json.js';
import { DIFFICULTIES, keyword, suggest, type Parsers } from '../../../core/options.js';
import type { FroggerBoard, FroggerHomeRow } from './boardTypes.js';
import { PHASES } from './lanes.js';
import { MAX_BAYS, MAX_CHOICES, MAX_LEVEL, MAX_OVERLAYS, MAX_PIECES_IN_LANE, MAX_ROWS } from './limits.js';
import { MAX_WIDTH_CELLS, MIN_ROWS, MIN_WIDTH_CELLS } from './limits.js';
import { DEATHS, MORE_DEATHS } from './messages.js';
import { GROUND, lanesOf, type PlacedLane } from './rows.js';
import { asInput, boolean, each, fieldsOf, identifier, list, number, object } from './schema.js';
import { oneOrList, orNull, whole, shortText, type Check } from './schema.js';

const MAX_TEMPLATES = 16;
const MAX_KINDS = 256;
const MAX_SECONDS = 3600;
const MAX_SPEED = 30;
const MIN_TRAFFIC_SPEED = 1;

export const kindName = identifier(40);
export const laneId = identifier(24);
export const direction = keyword(['left', 'right']);
export const edges = keyword(['block', 'open']);
const rowKind = keyword(Object.keys(GROUND));
export const place = keyword(['town', 'railway', 'harbour', 'winter']);
export const pieceLength = number(0.1, MAX_WIDTH_CELLS);
export const CAUSES = each(Object.keys(DEATHS), shortText);
export const MORE_CAUSES = each(Object.keys(MORE_DEATHS), shortText);
const cells = number(0, MAX_WIDTH_CELLS);
const level = whole(1, MAX_LEVEL);
const amount = whole(0, MAX_PIECES_IN_LANE);
export const bays = list(cells, 1, MAX_BAYS);

const tuned =
  (check: Check): Check =>
  (raw, path) =>
    isObject(raw) ? object(each(DIFFICULTIES, check))(raw, path) : check(raw, path);

/** A number of pieces, or the least and the most. */
const count: Check = (raw, path) => {
  const value = oneOrList(amount, 2, 2)(raw, path);
  return Array.isArray(value) && value[0] > value[1] ? refuse(path, 'has its least above its most') : value;
};

const divers: Check = (raw, path) => (typeof raw === 'string' ? keyword(['all'])(raw, path) : amount(raw, path));

const dive = object(
  {},
  { ...each(PHASES, number(0, MAX_SECONDS)), offset: number(-MAX_SECONDS, MAX_SECONDS), pace: number(0.25, 4) },
);

const template = object({ kind: oneOrList(kindName, 1, MAX_CHOICES), length: oneOrList(pieceLength, 1, MAX_CHOICES) });

const laneFields = object(
  {
    direction,
    speed: number(0, MAX_SPEED),
    pieces: list(template, 1, MAX_TEMPLATES),
  },
  {
    id: laneId,
    count: tuned(count),
    gap: tuned(cells),
    group: whole(1, MAX_PIECES_IN_LANE),
    spacing: cells,
    divers,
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

const offset = number(0, MAX_SECONDS);

/** The fields that only one kind of row has. */
const TIMINGS: Record<string, Parsers> = {
  rail: { every: number(2, 60), warning: number(0.5, 10), offset },
  street: { crossing: cells, green: number(2, 30), red: number(1, 30), offset },
  ice: { holds: number(0.5, 10) },
  tide: { turn: number(2, 60), offset },
};

const row: Check = (raw, path) => {
  const given = fieldsOf(raw, path);
  // Without a kind, the likely fault is a misspelt key, which the check of a road will find.
  const kind = rowKind(given.kind ?? 'road', `${path}, kind`);
  if (kind === 'home') return object({ kind: rowKind, bays }, { name: shortText, between: shortText })(raw, path);
  const lane: Parsers = kind === 'safe' ? {} : { lane: laneCalled(`${kind}-${numberIn(path)}`) };
  return object({ kind: rowKind, ...lane }, { name: shortText, edges, ...TIMINGS[kind] })(raw, path);
};

const overlay: Check = (raw, path) =>
  object({ row: whole(0, MAX_ROWS - 1), lane: laneCalled(`hazard-${numberIn(path)}`) }, { from: level })(raw, path);

const kind = object(
  {},
  {
    parts: whole(1, 8),
    cycle: keyword(['dive', 'jaws']),
    mouth: object({ length: number(0.01, MAX_WIDTH_CELLS), end: keyword(['front', 'back', 'left', 'right']) }),
    ride: boolean,
    message: shortText,
  },
);

export const kinds: Check = (raw, path) => {
  const names = list(kindName, 0, MAX_KINDS, () => path)(Object.keys(fieldsOf(raw, path)), path) as string[];
  return object(each(names, kind))(raw, path);
};

/** Something that comes and goes. `second` is a second in the unit of its times. */
export const visitor = (second: number, required: Parsers, optional?: Parsers): Check =>
  orNull((raw, path) => {
    const times = { period: number(second / 100, second * MAX_SECONDS), active: number(0, second * MAX_SECONDS) };
    const value = object({ ...times, ...required }, optional)(raw, path) as Record<keyof typeof times, number>;
    return value.active > value.period ? refuse(`${path}.active`, 'is longer than its period') : value;
  });

const boardFields = object(
  { width: whole(MIN_WIDTH_CELLS, MAX_WIDTH_CELLS), rows: list(row, MIN_ROWS, MAX_ROWS, (i) => `row ${i}`) },
  {
    name: shortText,
    place,
    start: cells,
    kinds,
    hazards: list(overlay, 0, MAX_OVERLAYS, (i) => `hazard ${i + 1}`),
    fly: visitor(1, {}, { kinds: list(kindName, 1, MAX_CHOICES) }),
    homeCroc: visitor(1, {}, { kind: kindName, from: level }),
    lady: visitor(1, { lane: laneId }, { kind: kindName }),
    messages: object({}, { ...CAUSES, ...MORE_CAUSES }),
  },
);

function isInOrder(kind: string, row: number, top: number): boolean {
  if (row === 0) return kind === 'safe';
  return row === top ? kind === 'home' : kind !== 'home';
}

/** What boards and definitions must both get right: the order of rows, the bays, and where lanes lie. */
export function checkPlan(rows: { kind: string }[], width: number, homes: number[], lanes: Omit<PlacedLane, 'lane'>[]) {
  const top = rows.length - 1;
  rows.forEach(({ kind }, i) => {
    if (!isInOrder(kind, i, top)) {
      refuse(`row ${i}, kind`, `is "${kind}"; the first row is safe, and only the last is home`);
    }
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

/** A timetable and a light both need traffic that moves, and a light decides how much of it there is. */
function checkTraffic({ id, row, lane, owner }: PlacedLane, width: number): void {
  const path = `row ${row}, lane "${id}"`;
  if (owner?.kind === 'rail' || owner?.kind === 'street')
    number(MIN_TRAFFIC_SPEED, MAX_SPEED)(lane.speed, `${path}, speed`);
  if (owner?.kind !== 'street') return;
  number(0, width)(owner.crossing ?? 0, `row ${row}, crossing`);
  const needless = (['count', 'group', 'spacing', 'divers'] as const).find((field) => field in lane);
  if (needless) refuse(`${path}, ${needless}`, 'does not apply to a street, which is filled by its gap; leave it out');
}

export const readBoard = asInput<FroggerBoard>((raw, path) => {
  const board = boardFields(raw, path) as FroggerBoard;
  const { rows, width, lady } = board;
  const lanes = lanesOf(board);
  const grounds = rows.map(({ kind }) => ({ kind: GROUND[kind] }));
  checkPlan(grounds, width, (rows.at(-1) as FroggerHomeRow).bays, lanes);
  for (const lane of lanes) checkTraffic(lane, width);
  number(0, width)(board.start ?? 0, 'start');
  const rivers = lanes.filter(({ role }) => role === 'river').map(({ id }) => id);
  if (lady && !rivers.includes(lady.lane)) {
    const advice = rivers.length ? suggest(lady.lane, rivers) : 'add one';
    refuse('lady.lane', `"${lady.lane}" is not a river lane; ${advice}`);
  }
  return board;
});
