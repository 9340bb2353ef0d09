// Changes to a level. Each edits the copy that it is given.
import type { GuardSpec, GuardType, NinjaLevel, Position } from 'arcade-elements/night-ninja/engine';
import { isRecord } from '../json.js';

export const MAX_SIDE = 20;
export const MAX_CYCLE = 120;
export const FACINGS = ['up', 'right', 'down', 'left'] as const;

export const TILES = new Map([
  ['.', 'Ground'],
  ['=', 'Stones'],
  ['#', 'Wall'],
  ['%', 'Hedge'],
  ['T', 'Tree'],
  ['H', 'House'],
  ['~', 'Water'],
  ['S', 'Start'],
  ['E', 'Exit'],
  ['K', 'Key'],
  ['D', 'Door'],
  ['C', 'Crate'],
  ['1', 'Lever 1'],
  ['2', 'Lever 2'],
  ['3', 'Lever 3'],
  ['G', 'Grass'],
  ['Z', 'Mirror /'],
  ['N', 'Mirror \\'],
  ['P', 'Pebble'],
  ['^', 'Slide ↑'],
  ['>', 'Slide →'],
  ['V', 'Slide ↓'],
  ['<', 'Slide ←'],
  ['X', 'Plank'],
  ['*', 'Carrot'],
]);

export const GUARDS: Record<GuardType, string> = {
  static: 'Sentry',
  rotating: 'Lookout',
  blinking: 'Beacon',
  patrolling: 'Patrol',
  hound: 'Hound',
};

/** A map has at most one of each, so painting one moves it. */
const SINGLES = 'SEKDC123*';
const STEPS = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };

export const isGuardType = (tool: unknown): tool is GuardType =>
  typeof tool === 'string' && Object.hasOwn(GUARDS, tool);

export const guardAt = ({ guards }: NinjaLevel, { row, col }: Position): number =>
  guards.findIndex((guard) => guard.row === row && guard.col === col);

function setTile({ map }: NinjaLevel, { row, col }: Position, tile: string): void {
  map[row] = map[row].slice(0, col) + tile + map[row].slice(col + 1);
}

/** The cells after `from` on a straight line, up to `to`. Each shares a side with the one before, so a wall has no gap. */
export function cellsBetween(from: Position, to: Position): Position[] {
  const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const cells: Position[] = [];
  let [down, across] = [0, 0];
  while (down < rows || across < cols) {
    if ((across + 0.5) * rows < (down + 0.5) * cols) across++;
    else down++;
    cells.push({
      row: from.row + down * Math.sign(to.row - from.row),
      col: from.col + across * Math.sign(to.col - from.col),
    });
  }
  return cells;
}

/** A tile of which a map has only one is carried over the cells of a drag, and harms none of them. */
export const isSingle = (tile: string): boolean => SINGLES.includes(tile);

/** Paints over whatever is there, but for the start and the exit, which can only be moved. */
export function paintTile(level: NinjaLevel, cell: Position, tile: string): void {
  if ('SE'.includes(level.map[cell.row][cell.col])) return;
  if (isSingle(tile)) level.map = level.map.map((row) => row.replace(tile, '.'));
  setTile(level, cell, tile);
  if (tile !== '=' && guardAt(level, cell) >= 0) level.guards.splice(guardAt(level, cell), 1);
}

/** A new guard faces, or walks, the first way that is open. A level has one hound, so placing it moves it. */
export function placeGuard(level: NinjaLevel, { row, col }: Position, type: GuardType): void {
  const tile = level.map[row][col];
  if ('SE'.includes(tile)) return;
  if (tile !== '=') setTile(level, { row, col }, '.');
  const isOpen = ([down, across]: number[]) => /[.=]/.test(level.map[row + down]?.[col + across] ?? '');
  const [route] = Object.entries(STEPS).find(([, step]) => isOpen(step)) ?? ['R'];
  const facing = FACINGS['URDL'.indexOf(route)];
  const place = { row, col };
  if (type === 'hound') level.guards = level.guards.filter((guard) => guard.type !== 'hound');
  if (type === 'patrolling') level.guards.push({ type, ...place, route });
  else if (type === 'blinking' || type === 'hound') level.guards.push({ type, ...place });
  else level.guards.push({ type, ...place, facing });
}

/** Grows or shrinks from the bottom right. A start or an exit that is cut off moves to the last free cell. */
export function resize(level: NinjaLevel, rows: number, cols: number): void {
  const cells = Array.from({ length: rows }, (_, row) => [
    ...(level.map[row] ?? '').padEnd(cols, '.').slice(0, cols),
  ]).flat();
  level.guards = level.guards.filter(({ row, col }) => row < rows && col < cols);
  const isFree = (tile: string, i: number) =>
    tile === '.' && guardAt(level, { row: Math.floor(i / cols), col: i % cols }) < 0;
  for (const tile of [...'SE'].filter((single) => !cells.includes(single))) {
    const free = cells.findLastIndex(isFree);
    cells[free < 0 ? cells.findLastIndex((other) => !'SE'.includes(other)) : free] = tile;
  }
  level.map = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(''));
}

/** The art can place a guard this far off the map. */
const FARTHEST = 1000;

const isPlace = (value: unknown) => typeof value === 'number' && Math.abs(value) < FARTHEST;
const fitsNumberField = (value: unknown) => value === undefined || typeof value === 'number';

const isGuardShaped = (guard: unknown): guard is GuardSpec =>
  isRecord(guard) &&
  isGuardType(guard.type) &&
  [guard.row, guard.col].every(isPlace) &&
  [guard.range, guard.period, guard.on, guard.phase, guard.lever].every(fitsNumberField) &&
  (guard.type !== 'patrolling' || typeof guard.route === 'string');

/** Whether it has a level's shape, whatever rules it breaks. */
export function isLevelShaped(raw: unknown): raw is NinjaLevel {
  if (!isRecord(raw) || !Array.isArray(raw.map) || !Array.isArray(raw.guards)) return false;
  const map: unknown[] = raw.map;
  const isRow = (row: unknown) =>
    typeof row === 'string' &&
    row.length === `${map[0]}`.length &&
    row.length <= MAX_SIDE &&
    [...row].every((tile) => TILES.has(tile));
  return map.length <= MAX_SIDE && map.every(isRow) && map.join().includes('S') && raw.guards.every(isGuardShaped);
}
