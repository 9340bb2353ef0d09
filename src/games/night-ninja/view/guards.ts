// Guards on the board, with their light and their routes.
import { nothing, svg } from 'lit';
import type { Direction } from '../../../core/types.js';
import { DIRECTIONS } from '../engine/directions.js';
import { MIRROR } from '../engine/Grid.js';
import type { Guard } from '../engine/Guard.js';
import type { Spot } from '../engine/spot.js';
import type { World } from '../engine/World.js';
import { afresh, ALARM, at, CELL, GUARDS, leverMark, line, oval, patch, shape, turned } from './sprites.js';
import { centreOf } from './terrain.js';

/** Where a guard holds its lamp when it faces each way. */
const LAMP_PLACES: Record<Direction, [x: number, y: number]> = {
  up: [0, -19],
  right: [13, 4],
  down: [0, 16],
  left: [-13, 4],
};

/** How far a beam goes past the middle of the last cell that it lights. */
const BEAM_OVERHANG = 15;
const ROUTE_STOP_RADIUS = 4;
const BLOCKED_BEAM = 'M-3-6-9-16H9L3-6';
const TURNING_ARROW = line('guardRotating', 'M-13 7C-19 17 19 17 13 7M13 7v4M13 7h4');
const CAPTOR_RING = [patch('threat', oval(0, 0, 20), 0.4), line('threat', oval(0, 0, 20), 2)];

/** A beam that points up. */
function beamPath(cells: number): string {
  if (cells === 0) return BLOCKED_BEAM;
  const end = -cells * CELL - BEAM_OVERHANG;
  return `M-3-6-14-24V${end + 4}q0-4 4-4h20q4 0 4 4V-24L3-6`;
}

/** A leg of a beam that points up and ends on a mirror. */
const legPath = (cells: number) => `M-3-6-14-24V${-cells * CELL + 8}l14-8 14 8V-24L3-6`;

/** A beam is drawn as straight legs, each from the guard or a mirror to the next mirror or the beam's end. */
function beam(world: World, from: number, way: number, cells: number[]): unknown[] {
  const bend = cells.findIndex((cell) => world.grid.ground[cell] === MIRROR);
  const path = bend < 0 ? beamPath(cells.length) : legPath(bend + 1);
  const leg = svg`<path class="beam" d=${path} fill="url(#beam)" stroke="none" />`;
  const { row, col } = world.positionOf(from);
  const drawn = afresh(row + col, at(...centreOf(world, from), leg, '', turned(way)));
  const rest = cells.slice(bend + 1);
  if (bend < 0 || !rest.length) return [drawn];
  return [drawn, ...beam(world, cells[bend], world.offsets.indexOf(rest[0] - cells[bend]), rest)];
}

export function beams(world: World, guard: Guard, spot: Spot) {
  const pose = world.poseOf(guard, spot);
  return DIRECTIONS.map((ray, way) =>
    pose.rays.includes(ray) ? beam(world, world.cellAt(pose), way, world.beamOf(guard, ray, spot)) : nothing,
  );
}

const lamp = (lit: boolean) => [
  lit ? svg`<circle r="11" fill="url(#glow)" stroke="none" />` : '',
  shape(lit ? 'lantern' : 'wall', oval(0, 0, 3.5, 4)),
  line('ink', 'M-2-4h4M-2 4h4'),
];

function turningArrow({ spec }: Guard) {
  if (spec.type !== 'rotating') return '';
  return at(0, 0, TURNING_ARROW, '', spec.turn === 'left' ? '' : 'scale(-1,1)');
}

export function guardPiece(world: World, guard: Guard, spot: Spot, isCaptor: boolean, hound?: unknown) {
  const { spec } = guard;
  const pose = world.poseOf(guard, spot);
  const lit = pose.rays.length > 0;
  const lampSides: Direction[] = spec.type === 'blinking' ? ['right', 'left'] : [pose.facing];
  const parts = [
    turningArrow(guard),
    isCaptor ? at(0, 0, CAPTOR_RING, 'accused') : '',
    spec.type === 'hound'
      ? hound
      : [GUARDS[spec.type], lampSides.map((side) => at(...LAMP_PLACES[side], lamp(lit), 'piece'))],
    spec.lever ? at(11, -11, leverMark(spec.lever)) : '',
    isCaptor ? at(-14, -14, ALARM, 'pop') : '',
  ];
  return at(...centreOf(world, world.cellAt(pose)), parts, 'piece');
}

export function route(world: World, guard: Guard) {
  if (guard.spec.type !== 'patrolling') return '';
  const stops = world.grid.routeOf(guard).map((cell) => centreOf(world, cell));
  const rings = stops.map(([x, y]) => oval(x, y, ROUTE_STOP_RADIUS));
  return [line('guardPatrolling', `M${stops.join()}z`, 3), shape('guardPatrolling', rings.join(''))];
}
