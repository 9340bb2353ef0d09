import { messageOf, refuse, show } from '../../../core/InputError.js';
import { isObject, type Fields } from '../../../core/json.js';
import { flag, integer, keyword, readOptions, structured, text } from '../../../core/options.js';
import type { Parser, Parsers } from '../../../core/options.js';
import { DIRECTIONS } from './directions.js';
import { DEFAULT_BLINK_PERIOD, PatrollingGuard, type Guard } from './Guard.js';
import { MAX_CHANGEABLE, MAX_PEBBLES } from './props.js';
import { fail, inLevel, tooLarge } from './refusals.js';
import { LEVERS } from './spot.js';
import { CARROT, CHANGEABLE, GRASS, MIRRORS, PEBBLE, PLANK, SLIDES, WALLS } from './tiles.js';
import type { GuardSpec, GuardType, NinjaLevel } from './types.js';
import { World } from './World.js';

// A spot has 9 bits for a cell and 7 for the turn.
const MAX_SIDE = 20;
const MAX_CYCLE = 120;
const MAX_GUARDS = 24;
const MAX_LEVELS = 100;
const MAX_NAME_LENGTH = 80;
const MAX_BRIEFING_LENGTH = 200;
const MAX_ROUTE_LENGTH = 400;

/** The tiles that a map may have only one of. */
const UNIQUE_TILES = `SEKDC123${CARROT}`;
const TILES = `.=~${WALLS}${UNIQUE_TILES}${GRASS}${MIRRORS}${PEBBLE}${SLIDES}${PLANK}`;
const GUARD_TILES = '.=';
/** A patrol may also walk over the start, once the player has had time to leave, and over things that lie flat. */
const PATROL_TILES = `${GUARD_TILES}SEK123${GRASS}${PEBBLE}${CARROT}`;

/** Says where in the input a fault lies. */
function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return fail(`${place}: ${messageOf(error).replace('options: ', '')}`);
  }
}

const list = (raw: unknown, field: string): unknown[] =>
  Array.isArray(raw) ? raw : refuse(field, `${show(raw)} is not a list`);

const index = integer(0, MAX_SIDE - 1);
const range = integer(1, MAX_SIDE);
const phase = integer(0, MAX_CYCLE);
const facing = keyword(DIRECTIONS);
const route: Parser<string> = (raw, field) => {
  const steps = text(MAX_ROUTE_LENGTH)(raw, field).replace(/[\s,]/g, '').toUpperCase();
  return /^[URDL]+$/.test(steps) ? steps : refuse(field, `${show(raw)} is not known; use the letters U, R, D and L`);
};

const lamp = { lever: integer(1, LEVERS.length), dark: flag };

/** Each type's own fields. `facing` and `route` are required where they are allowed. */
const FIELDS: Record<GuardType, Parsers> = {
  static: { facing, range, ...lamp },
  rotating: { facing, range, turn: keyword(['left', 'right']), ...lamp },
  blinking: { period: integer(2, MAX_CYCLE), on: integer(1, MAX_CYCLE), phase, range, ...lamp },
  patrolling: { route, phase, ...lamp },
  hound: { range },
};
const type = keyword(Object.keys(FIELDS) as GuardType[]);

function readGuard(raw: unknown): GuardSpec {
  const own = isObject(raw) ? FIELDS[type(raw.type, 'type')] : {};
  const table: Parsers = { type, row: index, col: index, ...own };
  const guard: Fields = readOptions(table, raw);
  for (const name of ['row', 'col', 'facing', 'route']) if (name in table && !(name in guard)) fail(`has no ${name}`);
  const spec = guard as unknown as GuardSpec;
  if (spec.type === 'blinking' && (spec.on ?? 0) >= (spec.period ?? DEFAULT_BLINK_PERIOD)) {
    fail('on: is not less than the period');
  }
  return spec;
}

function readMap(raw: unknown, field: string): string[] {
  const lines = list(typeof raw === 'string' ? raw.split(/[\r\n]/) : raw, field)
    .map((row) => (typeof row === 'string' ? row.trim() : refuse(field, `${show(row)} is not text`)))
    .filter(Boolean);
  // One space between every two tiles is only spacing. Any other may have been meant as ground.
  const gapped = lines.findIndex((line) => /\s/.test(line) && !/^\S(\s\S)*$/.test(line));
  if (gapped >= 0) refuse(field, `row ${gapped} has a gap; use . for ground`);
  const rows = lines.map((line) => line.replace(/\s/g, '').toUpperCase());
  if (rows.length > MAX_SIDE || rows[0]?.length > MAX_SIDE) tooLarge(`${MAX_SIDE} by ${MAX_SIDE} cells`);
  rows.forEach((tiles, row) => {
    const odd = [...tiles].find((tile) => !TILES.includes(tile));
    if (odd) refuse(field, `${show(odd)} in row ${row} is not known; use ${TILES}`);
    if (tiles.length !== rows[0].length) refuse(field, `row ${row} has ${tiles.length} cells, not ${rows[0].length}`);
  });
  const count = (tile: string) => rows.join('').split(tile).length - 1;
  for (const tile of UNIQUE_TILES) if (count(tile) > 1) refuse(field, `has more than one ${tile}`);
  if (!count('S')) refuse(field, 'has no start (S)');
  if (!count('E')) refuse(field, 'has no exit (E)');
  if (count('K') !== count('D')) refuse(field, 'needs both a key (K) and a door (D), or neither');
  if (count(PEBBLE) > MAX_PEBBLES) refuse(field, `has more than ${MAX_PEBBLES} pebbles (${PEBBLE})`);
  const changeable = [...CHANGEABLE].reduce((sum, tile) => sum + count(tile), 0);
  if (changeable > MAX_CHANGEABLE) tooLarge(`${MAX_CHANGEABLE} mirrors, planks, pebbles and carrots together`);
  return rows;
}

/** Why a guard may not be on a tile on this turn, if it may not. */
function tileFault(guard: Guard, tile: string | undefined, turn: number): string | undefined {
  if (!tile) return 'is off the map';
  const allowed = guard instanceof PatrollingGuard ? PATROL_TILES : GUARD_TILES;
  const isOnPlayer = tile === 'S' && turn === 0;
  return allowed.includes(tile) && !isOnPlayer ? undefined : `is on ${show(tile)}`;
}

/** Names the earlier guard, if any, that shares a cell with the one at `index` on this turn. */
function collision(guards: Guard[], index: number, turn: number): string | undefined {
  const { row, col } = guards[index].poseAt(turn);
  for (let i = 0; i < index; i++) {
    const other = guards[i].poseAt(turn);
    if (other.row === row && other.col === col) return `meets guard ${i + 1}`;
  }
  return undefined;
}

/** What is wrong with where the guards stand and walk, if anything is. */
export function misplacement(world: World): string | undefined {
  const { map } = world.level;
  for (const [i, guard] of world.guards.entries()) {
    const { lever, type } = guard.spec;
    if (type === 'hound' && guard !== world.grid.hound) return `guard ${i + 1}: a level has only one hound`;
    if (lever && !world.tiles.includes(`${lever}`)) return `guard ${i + 1}: the map has no lever ${lever}`;
    for (let turn = 0; turn < world.cycle; turn++) {
      const pose = guard.poseAt(turn);
      const misstep = turn < guard.period ? tileFault(guard, map[pose.row]?.[pose.col], turn) : undefined;
      const fault = misstep ?? collision(world.guards, i, turn);
      if (fault) return `guard ${i + 1}: ${fault} at row ${pose.row}, col ${pose.col}`;
    }
  }
  return undefined;
}

/** A checked copy of a level, in canonical form. `number` is its place in a list, if it is in one. */
export const readLevel = (raw: unknown, number = 0): NinjaLevel =>
  inLevel(raw, number, () => {
    const table = { name: text(MAX_NAME_LENGTH), briefing: text(MAX_BRIEFING_LENGTH), map: readMap, guards: list };
    const fields = readOptions(table, raw);
    const { map = fail('has no map'), guards = [] } = fields;
    if (guards.length > MAX_GUARDS) tooLarge(`${MAX_GUARDS} guards`);
    const level = {
      name: '',
      ...fields,
      map,
      guards: guards.map((guard, i) => within(`guard ${i + 1}`, () => readGuard(guard))),
    };
    const world = new World(level);
    if (world.cycle > MAX_CYCLE) tooLarge(`${MAX_CYCLE} turns in the guards' joint cycle`);
    const fault = misplacement(world);
    return fault ? fail(fault) : level;
  });

/** A list of levels, or a lone one, or the JSON text of either. */
export const readLevels: Parser<NinjaLevel[]> = (raw, field) => {
  const levels: unknown[] = [structured(raw, field)].flat();
  if (!levels.length || levels.length > MAX_LEVELS) {
    refuse(field, `has ${levels.length} levels; use 1 to ${MAX_LEVELS}`);
  }
  return levels.map((level, i) => readLevel(level, i + 1));
};
