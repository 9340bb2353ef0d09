// The mechanics by name: which a level has, which a move uses, and what is left of a level without one.
import { THROW } from './directions.js';
import { MIRROR, SLIDE } from './Grid.js';
import { cellOf, crateOf, isDoorOpen, LEVERS, switchesOf, type Spot } from './spot.js';
import { GRASS, MIRRORS, PEBBLE, PLANK, SLIDES } from './tiles.js';
import type { Mechanic, NinjaLevel } from './types.js';
import type { World } from './World.js';

/** The hound is a guard, and has no tile. */
export const TILES_OF: Record<Mechanic, string> = {
  lever: LEVERS.join(''),
  key: 'KD',
  crate: 'C',
  grass: GRASS,
  mirror: MIRRORS,
  pebble: PEBBLE,
  slide: SLIDES,
  hound: '',
  plank: PLANK,
};

export function mechanicsOf({ map, guards }: NinjaLevel): Mechanic[] {
  const tiles = [...map.join('')];
  const has = (mechanic: Mechanic) =>
    mechanic === 'hound'
      ? guards.some(({ type }) => type === 'hound')
      : tiles.some((tile) => TILES_OF[mechanic].includes(tile));
  return (Object.keys(TILES_OF) as Mechanic[]).filter(has);
}

/** Whether a move, from one spot to the next, puts a mechanic to work. */
export function uses(mechanic: Mechanic, world: World, from: Spot, move: number, to: Spot): boolean {
  const ahead = move < THROW ? world.grid.ground[cellOf(from) + world.offsets[move]] : undefined;
  const tile = world.tiles[cellOf(to)];
  switch (mechanic) {
    case 'lever':
      return switchesOf(from) !== switchesOf(to) && TILES_OF.lever.includes(tile);
    case 'key':
      return isDoorOpen(to) && !isDoorOpen(from);
    case 'crate':
      return crateOf(from) !== crateOf(to);
    case 'grass':
      return tile === GRASS;
    case 'mirror':
      return ahead === MIRROR;
    case 'pebble':
      return move >= THROW;
    case 'slide':
      return ahead === SLIDE;
    case 'hound':
      return world.props.of(from).hound !== world.props.of(to).hound;
    case 'plank':
      return tile === PLANK;
  }
}

/** The level with plain ground where the mechanic was. */
export const without = (mechanic: Mechanic, level: NinjaLevel): NinjaLevel => ({
  ...level,
  map: level.map.map((row) => [...row].map((tile) => (TILES_OF[mechanic].includes(tile) ? '.' : tile)).join('')),
  guards: level.guards.filter(({ type }) => type !== mechanic),
});
