// Ways to put a mechanic into a level so that it stands in the way of a known win. Most do not work out, and are dropped.
import type { Random } from '../../../../core/random.js';
import { clockwise, DIRECTIONS, opposite, WAIT } from '../directions.js';
import type { Win } from '../solver.js';
import { cellOf } from '../spot.js';
import { GRASS, MIRRORS, PEBBLE, SLIDES } from '../tiles.js';
import type { GuardSpec, NightMechanic, NinjaLevel } from '../types.js';
import type { World } from '../World.js';

/** How far a sentry may stand from what it faces, and a mirror from what it lights. */
const MAX_DISTANCE = 3;

/** A step of the win, and the means to build round it. */
class Site {
  readonly cell: number;
  /** The way that the win leaves the cell, and one at right angles to that. */
  readonly way: number;
  readonly aside: number;
  /** Where in the win the site is, and the first step that it may build on. */
  readonly #index: number;
  readonly #first: number;
  readonly #rows: string[][];
  readonly #guards: GuardSpec[];
  #fits = true;

  constructor(
    readonly world: World,
    readonly win: Win,
    readonly random: Random,
    lastSteps = Infinity,
  ) {
    const { moves, spots } = win;
    const steps = [...moves.keys()].filter((i) => moves[i] < WAIT).slice(-lastSteps);
    this.#first = steps[0];
    this.#index = random.pick(steps);
    this.cell = cellOf(spots[this.#index]);
    this.way = moves[this.#index];
    this.aside = this.across(this.way);
    this.#rows = world.level.map.map((row) => [...row]);
    this.#guards = [...world.level.guards];
  }

  /** `undefined` if something was put where there is no room for it. */
  get level(): NinjaLevel | undefined {
    const map = this.#rows.map((row) => row.join(''));
    return this.#fits ? { ...this.world.level, map, guards: this.#guards } : undefined;
  }

  across(way: number): number {
    return this.random.pick([clockwise(way), opposite(clockwise(way))]);
  }

  /** A cell a short way off. */
  away(cell: number, way: number): number {
    return cell + this.world.offsets[way] * (1 + this.random.below(MAX_DISTANCE));
  }

  /** Where to cross a beam that comes from `aside`: further along it, which makes the way longer. */
  detour(): number {
    return (
      this.away(this.cell, opposite(this.aside)) + this.world.offsets[this.aside] * this.random.pick([0, 0, -1, 1])
    );
  }

  /** A cell near where the win has been so far. */
  earlier(): number {
    const index = this.#first + this.random.below(this.#index - this.#first + 1);
    return this.away(cellOf(this.win.spots[index]), this.random.below(WAIT));
  }

  put(tile: string, cell: number, over = '.='): void {
    const { row, col } = this.world.positionOf(cell);
    if (over.includes(this.#rows[row]?.[col] ?? '?')) this.#rows[row][col] = tile;
    else this.#fits = false;
  }

  /** Posts a sentry to one side of a cell, facing it. It may take a wall's place, where it is in nobody's way. */
  watch(cell: number, side: number, wiring: { lever?: number } = {}): void {
    const post = this.away(cell, side);
    this.put('.', post, '.=#%T~');
    this.#guards.push({
      type: 'static',
      ...this.world.positionOf(post),
      facing: DIRECTIONS[opposite(side)],
      ...wiring,
    });
  }

  kennel(cell: number): void {
    this.#guards.push({ type: 'hound', ...this.world.positionOf(cell) });
  }
}

/** The key and planks are part of the map. */
export type Scene = Exclude<NightMechanic, 'key' | 'plank'>;
export const isScene = (mechanic: NightMechanic): mechanic is Scene => mechanic in SCENES;

const SCENES: Record<Scene, (site: Site) => void> = {
  lever(site) {
    site.put('1', site.earlier());
    site.watch(site.cell, site.random.below(WAIT), { lever: 1 });
  },
  grass(site) {
    site.put(GRASS, site.detour());
    site.watch(site.cell, site.aside);
  },
  mirror(site) {
    const side = site.random.below(WAIT);
    const mirror = site.away(site.cell, side);
    site.put(site.random.pick([...MIRRORS]), mirror, '.=#%T');
    site.watch(mirror, site.across(side));
  },
  pebble(site) {
    site.put(PEBBLE, site.earlier());
    site.watch(site.cell, site.random.below(WAIT));
  },
  slide(site) {
    const crossing = site.detour();
    site.put(SLIDES[site.way], crossing);
    if (site.random.below(2)) site.put(SLIDES[site.way], crossing + site.world.offsets[site.way]);
    site.watch(site.cell, site.aside);
  },
  hound(site) {
    site.kennel(site.random.pick([site.cell, site.away(site.cell, site.aside)]));
  },
};

/** The level with a short hedge across the win's way, or `undefined` if that does not fit. */
export function withHedge(world: World, win: Win, random: Random) {
  const site = new Site(world, win, random);
  const length = 1 + random.below(MAX_DISTANCE);
  for (let i = 0; i < length; i++) site.put(length > 1 ? '%' : 'T', site.cell + world.offsets[site.aside] * i, '.');
  return site.level;
}

/** The level with one more scene of a mechanic, or `undefined` if that does not fit. It is set in the win's `lastSteps`. */
export function withScene(mechanic: Scene, world: World, win: Win, random: Random, lastSteps?: number) {
  const site = new Site(world, win, random, lastSteps);
  SCENES[mechanic](site);
  return site.level;
}
