import { opposite } from './directions.js';
import { guardOf, type Guard } from './Guard.js';
import { CHANGEABLE, GRASS, MIRRORS, PLAIN, SLIDES, WALLS } from './tiles.js';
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

/** What each cell's tile does. */
interface Terrain {
  tiles: string;
  ground: number[];
  bits: number[];
  changeable: number;
  inert: boolean[];
  sheltered: boolean[];
  blank: number[];
}

/** The generator tries hundreds of sets of guards on one map. */
let latest: Terrain | undefined;

function terrainOf(tiles: string): Terrain {
  if (latest?.tiles === tiles) return latest;
  const terrain: Terrain = { tiles, ground: [], bits: [], changeable: 0, inert: [], sheltered: [], blank: [] };
  for (const tile of tiles) {
    const ground = groundOf(tile);
    terrain.ground.push(ground);
    terrain.blank.push(0);
    terrain.bits.push(CHANGEABLE.includes(tile) ? 1 << terrain.changeable++ : 0);
    terrain.inert.push(PLAIN.includes(tile) || tile === GRASS);
    terrain.sheltered.push(ground === MIRROR || ground === SLIDE || tile === GRASS);
  }
  latest = terrain;
  return terrain;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** All of a level that no turn changes, laid out for speed. */
export class Grid {
  /** The map in one string, with a wall around it, so that a step is an addition. A cell is an index into it. */
  readonly tiles: string;
  /** `SOLID`, `FLOOR` and so on, for each cell. */
  readonly ground: readonly number[];
  /** For each cell, its tile's bit in `Props.changed`; 0 for a tile that never changes. */
  readonly bits: readonly number[];
  /** How many tiles have a bit. */
  readonly changeable: number;
  /** For each cell, whether it is a floor that a step leaves as it is. */
  readonly inert: readonly boolean[];
  /** For each cell, whether light catches nobody there: it passes over grass, and no turn ends on a mirror or a slide. */
  readonly sheltered: readonly boolean[];
  /** What each step, and then a wait, adds to a cell. */
  readonly offsets: number[];
  readonly guards: Guard[];
  readonly hound?: Guard;
  /** The turns after which all guards repeat themselves together. */
  readonly cycle: number;
  /** -1 if there is none. */
  readonly door: number;
  readonly #stride: number;
  /** A 0 for each cell, to copy. */
  readonly blank: readonly number[];
  #guarded?: boolean[];

  constructor(level: NinjaLevel) {
    const stride = level.map[0].length + 1;
    const edge = '#'.repeat(stride + 1);
    this.#stride = stride;
    const terrain = terrainOf(edge + level.map.join('#') + edge);
    this.tiles = terrain.tiles;
    this.ground = terrain.ground;
    this.bits = terrain.bits;
    this.changeable = terrain.changeable;
    this.blank = terrain.blank;
    this.inert = terrain.inert;
    this.sheltered = terrain.sheltered;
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
    if (!this.#guarded) {
      this.#guarded = this.ground.map(() => false);
      const posts = this.guards.flatMap((guard) => (guard === this.hound ? [] : this.routeOf(guard)));
      for (const post of posts) this.#guarded[post] = true;
    }
    return this.#guarded[cell];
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
