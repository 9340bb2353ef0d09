import type { Direction } from '../../../core/types.js';
import { DIRECTIONS, WAIT } from './directions.js';
import { guardOf, type Guard } from './Guard.js';
import { cellOf, crateOf, DOOR, hasKey, isDoorOpen, isPulled, KEY, leverBit, NOWHERE } from './spot.js';
import { phaseOf, settingOf, spotOf, switchesOf, type Spot } from './spot.js';
import type { NinjaLevel, Position } from './types.js';

export const WALLS = '#%TH';
/** Ground, paving, and the ground under the start and the crate. */
export const PLAIN = '.=SC';

const MAX_CACHED_VIEWS = 4096;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** The rules of one turn, on one level. Play, the solver and the board all go through it. */
export class World {
  /** The map in one string, with a wall around it, so that a step is an addition. A cell is an index into it. */
  readonly tiles: string;
  /** What each move adds to a cell. */
  readonly offsets: number[];
  readonly guards: Guard[];
  /** The turns after which all guards repeat themselves together. */
  readonly cycle: number;
  readonly start: Spot;
  readonly exit: number;
  readonly #stride: number;
  readonly #door: number;
  readonly #views = new Map<number, Int8Array>();
  #guarded?: Set<number>;

  constructor(readonly level: NinjaLevel) {
    const stride = level.map[0].length + 1;
    const edge = '#'.repeat(stride + 1);
    const tiles = edge + level.map.join('#') + edge;
    this.#stride = stride;
    this.tiles = tiles;
    this.offsets = [-stride, 1, stride, -1, 0];
    this.guards = level.guards.map(guardOf);
    this.cycle = this.guards.reduce((cycle, { period }) => (cycle * period) / gcd(cycle, period), 1);
    const crate = tiles.includes('C') ? tiles.indexOf('C') : 0;
    this.start = spotOf(tiles.indexOf('S'), 0, crate, 0);
    this.exit = tiles.indexOf('E');
    this.#door = tiles.indexOf('D');
  }

  cellAt({ row, col }: Position): number {
    return (row + 1) * this.#stride + col + 1;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.#stride) - 1, col: (cell % this.#stride) - 1 };
  }

  isWall(cell: number): boolean {
    const tile = this.tiles[cell];
    return !tile || tile === '#' || tile === '%' || tile === 'T' || tile === 'H';
  }

  /** Whether anybody could ever stand here. */
  isFloor(cell: number): boolean {
    return !this.isWall(cell) && this.tiles[cell] !== '~';
  }

  /** The directions in which a guard's lamp shines. */
  raysOf(guard: Guard, spot: Spot): Direction[] {
    const { lever, dark = false } = guard.spec;
    const isLit = dark ? isPulled(spot, lever) : !isPulled(spot, lever);
    return isLit ? guard.poseAt(phaseOf(spot)).rays : [];
  }

  /** How many cells a ray lights. */
  reach(guard: Guard, way: number, spot: Spot, view = this.view(spot)): number {
    const shutDoor = isDoorOpen(spot) ? -1 : this.#door;
    let cell = this.cellAt(guard.poseAt(phaseOf(spot)));
    let length = 0;
    for (; length < guard.range; length++) {
      cell += this.offsets[way];
      if (this.isWall(cell) || view[cell] < 0 || cell === shutDoor || cell === crateOf(spot)) break;
    }
    return length;
  }

  /** For each cell: n if the nth guard lights it, -n if that guard stands on it, or 0. */
  view(spot: Spot): Int8Array {
    const cached = this.#views.get(settingOf(spot));
    if (cached) return cached;
    const view = new Int8Array(this.tiles.length);
    const cells = this.guards.map((guard) => this.cellAt(guard.poseAt(phaseOf(spot))));
    for (let i = 0; i < cells.length; i++) view[cells[i]] = -(i + 1);
    this.guards.forEach((guard, i) => {
      for (const ray of this.raysOf(guard, spot)) {
        const way = DIRECTIONS.indexOf(ray);
        const length = this.reach(guard, way, spot, view);
        for (let distance = 1; distance <= length; distance++) {
          const cell = cells[i] + distance * this.offsets[way];
          if (view[cell] === 0) view[cell] = i + 1;
        }
      }
    });
    if (this.#views.size === MAX_CACHED_VIEWS) this.#views.clear();
    this.#views.set(settingOf(spot), view);
    return view;
  }

  /** The index of the guard that catches a player who ends a turn so, or -1. */
  captor(spot: Spot): number {
    return Math.abs(this.view(spot)[cellOf(spot)]) - 1;
  }

  /** Where a move leads, caught or not; `NOWHERE` if it is blocked. */
  after(spot: Spot, move: number, view = this.view(spot)): Spot {
    const cell = cellOf(spot) + this.offsets[move];
    let crate = crateOf(spot);
    let switches = switchesOf(spot);
    if (move !== WAIT) {
      const tile = this.tiles[cell];
      if (view[cell] < 0 || !this.isFloor(cell) || (tile === 'D' && !hasKey(spot))) return NOWHERE;
      if (cell === crate) {
        crate += this.offsets[move];
        if (!this.#takesCrate(crate)) return NOWHERE;
      }
      if (tile === 'K') switches |= KEY;
      else if (tile === 'D') switches |= DOOR;
      else if (tile >= '1' && tile <= '3') switches ^= leverBit(Number(tile));
    }
    return spotOf(cell, (phaseOf(spot) + 1) % this.cycle, crate, switches);
  }

  /** Where a move leads; `NOWHERE` if it is blocked or ends in a capture. */
  safelyAfter(spot: Spot, move: number): Spot {
    const next = this.after(spot, move);
    return next !== NOWHERE && this.captor(next) < 0 ? next : NOWHERE;
  }

  /** The cells that a guard stands on in its round. */
  routeOf(guard: Guard): number[] {
    const cells = [];
    for (let turn = 0; turn < guard.period; turn++) cells.push(this.cellAt(guard.poseAt(turn)));
    return cells;
  }

  #takesCrate(cell: number): boolean {
    this.#guarded ??= new Set(this.guards.flatMap((guard) => this.routeOf(guard)));
    return PLAIN.includes(this.tiles[cell]) && !this.#guarded.has(cell);
  }
}
