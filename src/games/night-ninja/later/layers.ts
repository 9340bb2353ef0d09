// The later mechanics on a board.
import { svg } from 'lit';
import { range } from '../../../core/math.js';
import { DIRECTIONS, THROW } from '../engine/directions.js';
import { EARSHOT, hears, mirrorAt } from '../engine/light.js';
import { cellOf, NOWHERE, type Spot } from '../engine/spot.js';
import * as tiles from '../engine/tiles.js';
import type { World } from '../engine/World.js';
import { ALARM, at, BACKING, CELL, line, oval, patch, scaled, turned } from '../view/sprites.js';
import { centreOf } from '../view/terrain.js';
import { CARROT, CHASING_HOUND, GRASS_BEHIND, GRASS_IN_FRONT, HOUND, HOUND_STEP, MIRROR_GLASS } from './sprites.js';
import { MIRROR_STAND, PAW, PEBBLE, PLANK, SLIDE } from './sprites.js';

const PIP_SPACING = 6;

/** Draws something on each cell that has one of these tiles. */
const onEach = (world: World, letters: string, draw: (cell: number) => unknown) =>
  [...world.tiles].flatMap((tile, cell) => (letters.includes(tile) ? at(...centreOf(world, cell), draw(cell)) : []));

const untilChanged = (world: World, spot: Spot, sprite: unknown, leaving: string) => (cell: number) =>
  svg`<g class=${world.isChanged(cell, spot) ? leaving : 'here'}>${sprite}</g>`;

/** What the light falls on. */
export const floors = (world: World, spot: Spot) =>
  onEach(world, tiles.PLANK, untilChanged(world, spot, PLANK, 'gone fallen'));

/** A rattling pebble, how far it is heard, and a pip for each further turn that it will be. */
function noise(world: World, spot: Spot) {
  const { noise: cell, noiseTurns } = world.props.of(spot);
  if (!cell) return '';
  const { row, col } = world.positionOf(cell);
  const { map } = world.level;
  const [top, left] = [row, col].map((index) => Math.max(0, index - EARSHOT) * CELL);
  const bottom = Math.min(map.length, row + EARSHOT + 1) * CELL;
  const right = Math.min(map[0].length, col + EARSHOT + 1) * CELL;
  const pips = range(noiseTurns).map((i) => oval((i - (noiseTurns - 1) / 2) * PIP_SPACING, 12, 2.2));
  const ripples = line('ninja', 'M-10-7q-4 6 0 12M-14-9q-5 8 0 16M10-7q4 6 0 12M14-9q5 8 0 16', 1.4);
  return [
    svg`<g stroke-dasharray="2 5">${line('ninja', `M${left} ${top}H${right}V${bottom}H${left}z`, 1.5, 0.6)}</g>`,
    at(
      ...centreOf(world, cell),
      svg`<g class="pop">${[ripples, scaled(0, -1, PEBBLE, 0.8), patch('ninja', pips.join(''))]}</g>`,
      'noise',
    ),
  ];
}

function mirror(world: World, spot: Spot, cell: number) {
  const quarterTurns = mirrorAt(world.grid, cell, world.props.of(spot)) === 'Z' ? 0 : 1;
  return [MIRROR_STAND, at(0, 0, MIRROR_GLASS, 'piece', turned(quarterTurns))];
}

/** What stands in the light. */
export const things = (world: World, spot: Spot) => [
  // A beam would hide that the floor under it is a plank.
  svg`<g opacity="0.8">${floors(world, spot)}</g>`,
  onEach(world, tiles.SLIDES, (cell) => at(0, 0, SLIDE, '', turned(world.grid.slopeOf(cell)))),
  onEach(world, tiles.GRASS, () => GRASS_BEHIND),
  onEach(world, tiles.MIRRORS, (cell) => mirror(world, spot, cell)),
  onEach(world, tiles.PEBBLE, untilChanged(world, spot, [BACKING, PEBBLE], 'gone')),
  onEach(world, tiles.CARROT, untilChanged(world, spot, [BACKING, CARROT], 'gone')),
  world.sightOf(spot).map((cell) => at(...centreOf(world, cell), PAW, 'paw')),
  noise(world, spot),
];

/** The ways in which the hound may step next, by which safe move the rabbit makes. */
export function houndWays(world: World, spot: Spot): number[] {
  const { hound } = world.props.of(spot);
  if (!hound || world.captor(spot) >= 0) return [];
  const nexts = world.movesAt(spot).map((move) => (move < THROW ? world.safelyAfter(spot, move) : NOWHERE));
  const steps = nexts.filter((next) => next !== NOWHERE).map((next) => world.props.of(next).hound - hound);
  return [...DIRECTIONS.keys()].filter((way) => steps.includes(world.offsets[way]));
}

/** What is in front of everybody. */
export const cover = (world: World, spot: Spot) => [
  onEach(world, tiles.GRASS, () => GRASS_IN_FRONT),
  houndWays(world, spot).map((way) =>
    at(...centreOf(world, world.props.of(spot).hound), HOUND_STEP, 'hound-step', turned(way)),
  ),
];

export const hound = (world: World, spot: Spot) => (world.props.of(spot).chasing ? CHASING_HOUND : HOUND);

/** What the rabbit holds. */
export const carried = (world: World, spot: Spot) => [
  range(world.props.of(spot).pebbles).map((i) => scaled(-12, 9 - i * PIP_SPACING, PEBBLE, 0.6)),
  world.hasCarrot(spot) ? scaled(-11, -14, CARROT, 0.55) : '',
];

/** Where a throw would land, which guards would turn to it, and whether the rabbit would be caught. */
export function target(world: World, spot: Spot, way: number) {
  const next = world.after(spot, THROW + way);
  if (next === NOWHERE) return '';
  const props = world.props.of(next);
  const landing = centreOf(world, props.noise);
  const glances = world.guards
    .map((guard) => world.poseOf(guard, next))
    .filter((pose) => hears(world.grid, pose, props))
    .map((pose) => `M${centreOf(world, world.cellAt(pose)).join()} ${landing.join()}`);
  const flight = line('leaf', `M${centreOf(world, cellOf(spot)).join()} ${landing.join()}`, 3);
  const ring = [patch('ink', oval(0, 0, 11), 0.6), line('leaf', oval(0, 0, 11), 2.4)];
  return [
    svg`<g stroke-dasharray="0 6">${flight}</g><g stroke-dasharray="3 4">${line('ninja', glances.join(''), 1.2, 0.8)}</g>`,
    at(...landing, [ring, scaled(0, 0, world.captor(next) < 0 ? PEBBLE : ALARM, 0.7)], 'target'),
  ];
}

export const targets = (world: World, spot: Spot) => DIRECTIONS.map((_, way) => target(world, spot, way));
