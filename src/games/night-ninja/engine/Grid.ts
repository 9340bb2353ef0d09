import { opposite } from './directions.js';
import { guardOf, type Guard } from './Guard.js';
import { CHANGEABLE, MIRRORS, SLIDES, WALLS } from './tiles.js';
import type { NinjaLevel, Position } from './types.js';

/** What a cell does to a step. */
export const SOLID = 0;
export const FLOOR = 1;
export const WATER = 2;
export const MIRROR = 3;
export const SLIDE = 4;

function groundOf(tile: string): number {
  if (WALLS.includes(tile)) return SOLID;
  if (MIRRORS.includes(tile)) return MIRROR;
  if (SLIDES.includes(tile)) return SLIDE;
  return tile === '~' ? WATER : FLOOR;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** All of a level that no turn changes, laid out for speed. */
export class Grid {
  /** The map in one string, with a wall around it, so that a step is an addition. A cell is an index into it. */
  readonly tiles: string;
  /** `SOLID`, `FLOOR` and so on, for each cell. */
  readonly ground: number[] = [];
  /** For each cell, its tile's bit in `Props.changed`; 0 for a tile that never changes. */
  readonly bits: number[] = [];
  /** How many tiles have a bit. */
  readonly changeable: number = 0;
  /** What each step, and then a wait, adds to a cell. */
  readonly offsets: number[];
  readonly guards: Guard[];
  readonly hound?: Guard;
  /** The turns after which all guards repeat themselves together. */
  readonly cycle: number;
  /** -1 if there is none. */
  readonly door: number;
  readonly #stride: number;
  #guarded?: Set<number>;

  constructor(level: NinjaLevel) {
    const stride = level.map[0].length + 1;
    const edge = '#'.repeat(stride + 1);
    this.#stride = stride;
    this.tiles = [edge, level.map.join('#'), edge].join('');
    for (const tile of this.tiles) {
      this.ground.push(groundOf(tile));
      this.bits.push(CHANGEABLE.includes(tile) ? 1 << this.changeable++ : 0);
    }
    this.offsets = [-stride, 1, stride, -1, 0];
    this.guards = level.guards.map(guardOf);
    this.hound = this.guards.find(({ spec }) => spec.type === 'hound');
    this.cycle = this.guards.reduce((cycle, { period }) => (cycle * period) / gcd(cycle, period), 1);
    this.door = this.tiles.indexOf('D');
  }

  cellAt({ row, col }: Position): number {
    return (row + 1) * this.#stride + col + 1;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.#stride) - 1, col: (cell % this.#stride) - 1 };
  }

  /** The cells that a guard stands on in its round. */
  routeOf(guard: Guard): number[] {
    const cells = [];
    for (let turn = 0; turn < guard.period; turn++) cells.push(this.cellAt(guard.poseAt(turn)));
    return cells;
  }

  /** Whether a cell is a guard's post or on a patrol's route, where neither the crate nor the hound goes. */
  isGuarded(cell: number): boolean {
    this.#guarded ??= new Set(this.guards.flatMap((guard) => (guard === this.hound ? [] : this.routeOf(guard))));
    return this.#guarded.has(cell);
  }

  /** The way that a slide points. */
  slopeOf(cell: number): number {
    return SLIDES.indexOf(this.tiles[cell]);
  }

  /** The last cell of the slide that a step in `way` enters at `cell`; 0 if it goes against an arrow, or never ends. */
  footOf(cell: number, way: number): number {
    for (let length = 0; length < this.tiles.length; length++) {
      if (this.slopeOf(cell) === opposite(way)) break;
      way = this.slopeOf(cell);
      if (this.ground[cell + this.offsets[way]] !== SLIDE) return cell;
      cell += this.offsets[way];
    }
    return 0;
  }
}
