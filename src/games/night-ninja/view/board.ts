import { html, nothing, svg } from 'lit';
import { guard as memo } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Direction } from '../../../core/types.js';
import { DIRECTIONS, MOVES, WAIT } from '../engine/directions.js';
import type { Guard } from '../engine/Guard.js';
import { cellOf, crateOf, DOOR, KEY, leverBit, LEVERS, phaseOf, switchesOf, type Spot } from '../engine/spot.js';
import type { World } from '../engine/World.js';
import {
  at,
  CELL,
  GUARDS,
  leverMark,
  leverSprite,
  line,
  oval,
  patch,
  PRINCESS,
  RABBIT,
  shape,
  THINGS,
} from './sprites.js';
import { centreOf, terrain } from './terrain.js';

/** Room around the cells, for ears, treetops and the tops of walls. */
export const MARGIN = 10;

/** What a board shows besides the level itself. Without it there is no player and no gate, as in the guide. */
export interface Play {
  /** Changes with each move or bump, which sets the rabbit off again. */
  beat: unknown;
  bump?: Direction;
  hint?: number | null;
  caught: boolean;
  princess: boolean;
}

const FRAME = 'M-9-12H9q3 0 3 3V9q0 3-3 3H-9q-3 0-3-3V-9q0-3 3-3';
export const THREAT = [patch('threat', FRAME, 0.14), line('threat', FRAME, 1.2), shape('threat', 'M0-5 5 0 0 5-5 0z')];

const ALARM = [shape('threat', 'M0-10 10 0 0 10-10 0z'), line('ink', 'M0-4v4M0 4v.1', 2.4)];

const turned = (way: number) => `rotate(${way * 90}deg)`;

/**
 * The cells where the next turn would end in a capture. A step can pull a lever, push the crate or open the door, so
 * the cells within reach are judged by the very step that leads to them.
 */
export function threats(world: World, spot: Spot): number[] {
  const view = world.view(world.after(spot, WAIT));
  const now = world.view(spot);
  // A guard that stays where it is needs no warning.
  const deadly = [...view].map((guard, cell) => guard > 0 || (guard < 0 && now[cell] >= 0));
  for (const move of MOVES) {
    const next = world.after(spot, move);
    if (next) deadly[cellOf(next)] = world.captor(next) >= 0;
  }
  return deadly.flatMap((isDeadly, cell) => (isDeadly ? cell : []));
}

function beams(world: World, guard: Guard, spot: Spot) {
  const cell = world.cellAt(guard.poseAt(phaseOf(spot)));
  return DIRECTIONS.map((direction, way) => {
    if (!world.raysOf(guard, spot).includes(direction)) return nothing;
    const end = -world.reach(guard, way, spot) * CELL - 15;
    const d = end < -CELL ? `M-3-6-14-24V${end + 4}q0-4 4-4h20q4 0 4 4V-24L3-6` : 'M-3-6-9-16H9L3-6';
    const beam = svg`<path class="beam" d=${d} fill="url(#beam)" stroke="none" />`;
    return keyed(cell, at(...centreOf(world, cell), beam, '', turned(way)));
  });
}

function guardPiece(world: World, guard: Guard, spot: Spot, accused: boolean) {
  const { spec } = guard;
  const pose = guard.poseAt(phaseOf(spot));
  const lit = world.raysOf(guard, spot).length > 0;
  const lamp = [
    lit ? svg`<circle r="11" fill="url(#glow)" stroke="none" />` : '',
    shape(lit ? 'lantern' : 'wall', oval(0, 0, 3.5, 4)),
    line('ink', 'M-2-4h4M-2 4h4'),
  ];
  const ways = spec.type === 'blinking' ? [1, 3] : [DIRECTIONS.indexOf(pose.facing)];
  const lamps = ways.map((way) => at([0, 13, 0, -13][way], [-19, 4, 16, 4][way], lamp, 'piece'));
  const turning = spec.type === 'rotating' && line('guardRotating', 'M-13 7C-19 17 19 17 13 7M13 7v4M13 7h4');
  return at(
    ...centreOf(world, world.cellAt(pose)),
    [
      turning ? at(0, 0, turning, '', spec.turn === 'left' ? '' : 'scale(-1,1)') : '',
      accused ? at(0, 0, [patch('threat', oval(0, 0, 20), 0.4), line('threat', oval(0, 0, 20), 2)], 'accused') : '',
      GUARDS[spec.type],
      lamps,
      spec.lever ? at(11, -11, leverMark(spec.lever)) : '',
      accused ? at(-14, -14, ALARM, 'pop') : '',
    ],
    'piece',
  );
}

function route(world: World, guard: Guard) {
  const stops = world.routeOf(guard).map((cell) => centreOf(world, cell));
  return guard.spec.type === 'patrolling' ? at(0, 0, line('guardPatrolling', `M${stops}z`, 2, 0.45)) : '';
}

function pieces(world: World, spot: Spot, play?: Play) {
  const { tiles, guards } = world;
  const switches = switchesOf(spot);
  const on = (cell: number, content: unknown, look = '') =>
    cell > 0 ? at(...centreOf(world, cell), content, look) : '';
  const captor = play?.caught ? world.captor(spot) : -1;
  const deadly = captor < 0 ? threats(world, spot) : [];
  const rabbit = play && [
    keyed(play.beat, svg`<g class=${play.bump ?? (play.caught ? 'startled' : 'hop')}>${RABBIT}</g>`),
    // The rabbit hides the mark on its own cell, which is the one that matters most.
    deadly.includes(cellOf(spot)) ? at(13, -13, ALARM, '', 'scale(.8)') : '',
    (switches & (KEY | DOOR)) === KEY ? at(11, 6, THINGS.key, '', 'scale(.55)') : '',
  ];
  const hint = play?.hint ?? -1;
  const arrow = [
    shape('leaf', oval(0, 0, 11)),
    line('ink', hint === WAIT ? 'M-4-6h8L-4 6h8z' : 'M0 6V-6M-5-1l5-5 5 5', 2.4),
  ];
  const [x, y] = centreOf(world, cellOf(spot) + (world.offsets[hint] ?? 0));
  return [
    svg`<g class="beams">${guards.map((guard) => beams(world, guard, spot))}</g>`,
    play ? on(world.exit, play.princess ? PRINCESS : THINGS.gate) : '',
    on(tiles.indexOf('K'), THINGS.key, switches & KEY ? 'gone' : 'here'),
    on(tiles.indexOf('D'), THINGS.door, switches & DOOR ? 'gone' : 'here'),
    LEVERS.map((lever) => on(tiles.indexOf(`${lever}`), leverSprite(lever, !!(switches & leverBit(lever))))),
    deadly.map((cell) => on(cell, THREAT, 'threat')),
    on(crateOf(spot), THINGS.crate, 'piece'),
    guards.map((guard, i) => guardPiece(world, guard, spot, i === captor)),
    play ? on(cellOf(spot), rabbit, 'piece rabbit') : '',
    hint < 0 ? '' : at(x, hint === WAIT ? y + 9 : y, svg`<g class="pop">${arrow}</g>`, 'hint', turned(hint)),
  ];
}

const stops = (from: number, to: number) =>
  svg`<stop stop-color="var(--_lantern)" stop-opacity=${from} /><stop offset="1" stop-color="var(--_lantern)" stop-opacity=${to} />`;

/** A level at one moment. A new level gets new nodes, so that nothing slides over from the last. */
export function board(world: World, spot: Spot, play?: Play) {
  const { map } = world.level;
  const [width, height] = [map[0].length * CELL + 2 * MARGIN, map.length * CELL + 2 * MARGIN];
  return keyed(
    world,
    html`<svg class="art" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" aria-hidden="true">
      <linearGradient id="beam" x2="0" y2="1">${stops(0.3, 0.9)}</linearGradient>
      <radialGradient id="glow">${stops(0.9, 0)}</radialGradient>
      <rect x=${-MARGIN} y=${-MARGIN} width=${width} height=${height} rx="12" fill="var(--_ground)" stroke="none" />
      ${memo([world], () => [terrain(world), world.guards.map((guard) => route(world, guard))])}
      ${memo([spot, ...Object.values(play ?? {})], () => pieces(world, spot, play))}
    </svg>`,
  );
}
