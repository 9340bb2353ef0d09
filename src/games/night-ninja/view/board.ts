import { html, svg } from 'lit';
import type { Direction } from '../../../core/types.js';
import { MOVES, WAIT } from '../engine/directions.js';
import { cellOf, crateOf, hasKey, isDoorOpen, isPulled, LEVERS, NOWHERE, type Spot } from '../engine/spot.js';
import { PLANK } from '../engine/tiles.js';
import type { World } from '../engine/World.js';
import type { Later } from '../fetched.js';
import { beams, guardPiece, route } from './guards.js';
import { afresh, ALARM, at, BACKING, CELL, leverSprite, line, patch, PRINCESS, RABBIT } from './sprites.js';
import { scaled, shape, THINGS } from './sprites.js';
import { centreOf, terrain } from './terrain.js';

/** Room around the cells, for ears, treetops and the tops of walls. */
export const MARGIN = 10;

/** What a board shows besides the level itself. Without it there is no player and no gate, as in the guide. */
export interface Play {
  /** Counts the moves and bumps, each of which restarts the rabbit's animation. */
  beat: number;
  bump?: Direction;
  /** The mark for a hint. */
  hint?: unknown;
  caught: boolean;
  /** Whether the chapter's prize stands in the gate's place. */
  prize: boolean;
  /** The player is choosing where to throw. */
  aiming?: boolean;
}

/** The chapter whose look a board has, and the art of the later ones, which is fetched with their levels. */
export interface Look {
  chapter?: number;
  /** The level's number. */
  level?: number;
  later?: Later;
}

const FRAME = 'M-9-12H9q3 0 3 3V9q0 3-3 3H-9q-3 0-3-3V-9q0-3 3-3';
export const THREAT = [patch('threat', FRAME, 0.14), line('threat', FRAME, 1.2), shape('threat', 'M0-5 5 0 0 5-5 0z')];

const POOL = patch('pond', 'M-16-16h32v32h-32z', 0.7);

/** Water, or the gap that a plank has left. */
const isGap = (world: World, spot: Spot, cell: number): boolean =>
  world.tiles[cell] === '~' || (world.tiles[cell] === PLANK && world.isChanged(cell, spot));

/** The water and gaps that a beam crosses, which would pass for lit ground. */
export const litGaps = (world: World, spot: Spot): number[] =>
  [...world.view(spot)].flatMap((guard, cell) => (guard > 0 && isGap(world, spot, cell) ? cell : []));

/**
 * The cells where the next turn would end in a capture. A step can pull a lever, turn a mirror or draw the hound, so
 * the cells within reach, and the foot of a slide, are judged by the very step that leads to them.
 */
export function threats(world: World, spot: Spot): number[] {
  const view = world.view(world.after(spot, WAIT));
  const now = world.view(spot);
  // A guard that stays where it is needs no warning.
  const deadly = [...view].map((guard, cell) => guard > 0 || (guard < 0 && now[cell] >= 0));
  for (const move of MOVES) {
    const next = world.after(spot, move);
    if (next === NOWHERE) continue;
    deadly[cellOf(next)] = world.captor(next) >= 0;
    deadly[cellOf(spot) + world.offsets[move]] = deadly[cellOf(next)];
  }
  return deadly.flatMap((isDeadly, cell) => (isDeadly && !isGap(world, spot, cell) ? cell : []));
}

function rabbit(spot: Spot, play: Play, inDanger: boolean, carried: unknown) {
  const animation = play.bump ?? (play.caught ? 'startled' : 'hop');
  const carriesKey = hasKey(spot) && !isDoorOpen(spot);
  return [
    afresh(play.beat, svg`<g class=${animation}>${RABBIT}</g>`),
    // The rabbit hides the mark on its own cell, which is the one that matters most.
    inDanger ? scaled(13, -13, ALARM, 0.8) : '',
    carriesKey ? scaled(11, 6, THINGS.key, 0.55) : '',
    carried,
  ];
}

function pieces(world: World, spot: Spot, { chapter = 1, later }: Look, play?: Play) {
  const { tiles, guards } = world;
  /** Draws nothing for a thing that the level lacks, whose cell is 0 or -1. */
  const onCell = (cell: number, content: unknown, className = '') =>
    cell > 0 ? at(...centreOf(world, cell), content, className) : '';
  const captor = play?.caught ? world.captor(spot) : -1;
  const goesOn = captor < 0 && cellOf(spot) !== world.exit;
  const deadly = goesOn ? threats(world, spot) : [];
  const goal = play?.prize ? (later?.PRIZES[chapter] ?? PRINCESS) : THINGS.gate;
  return [
    later?.floors(world, spot),
    svg`<g class="beams">${guards.map((guard) => beams(world, guard, spot))}</g>`,
    litGaps(world, spot).map((cell) => onCell(cell, POOL)),
    play ? onCell(world.exit, goal) : '',
    onCell(tiles.indexOf('K'), [BACKING, THINGS.key], hasKey(spot) ? 'gone' : 'here'),
    onCell(tiles.indexOf('D'), THINGS.door, isDoorOpen(spot) ? 'gone' : 'here'),
    LEVERS.map((lever) => onCell(tiles.indexOf(`${lever}`), leverSprite(lever, isPulled(spot, lever)))),
    later?.things(world, spot),
    guards.map((guard) => route(world, guard)),
    deadly.map((cell) => onCell(cell, THREAT, 'threat')),
    onCell(crateOf(spot), THINGS.crate, 'piece'),
    guards.map((guard, i) => guardPiece(world, guard, spot, i === captor, later?.hound(world, spot))),
    play
      ? onCell(
          cellOf(spot),
          rabbit(spot, play, deadly.includes(cellOf(spot)), later?.carried(world, spot)),
          'piece rabbit',
        )
      : '',
    later?.cover(world, spot),
    play?.aiming ? later?.targets(world, spot) : '',
    play?.hint,
  ];
}

/** The stops of a gradient of lamplight, between two opacities. */
const stops = (from: number, to: number) =>
  svg`<stop stop-color="var(--_lantern)" stop-opacity=${from} /><stop offset="1" stop-color="var(--_lantern)" stop-opacity=${to} />`;

/** What never changes on a level is worked out once, unless its art has yet to arrive. */
const grounds = new WeakMap<World, { later?: Later; drawing: unknown }>();

function ground(world: World, { chapter = 1, later }: Look): unknown {
  let known = grounds.get(world);
  if (!known || known.later !== later) {
    known = { later, drawing: terrain(world, later?.PLACE_DETAILS[chapter]) };
    grounds.set(world, known);
  }
  return known.drawing;
}

/** A level at one moment. A new level gets new nodes, so that nothing slides over from the last. */
export function board(world: World, spot: Spot, play?: Play, look: Look = {}) {
  const { chapter = 1, level = 1 } = look;
  const { map } = world.level;
  const width = map[0].length * CELL + 2 * MARGIN;
  const height = map.length * CELL + 2 * MARGIN;
  return afresh(
    level,
    html`<svg class="art place-${chapter}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" aria-hidden="true">
      <linearGradient id="beam" x2="0" y2="1">${stops(0.3, 0.9)}</linearGradient>
      <radialGradient id="glow">${stops(0.9, 0)}</radialGradient>
      <rect x=${-MARGIN} y=${-MARGIN} width=${width} height=${height} rx="12" fill="var(--_ground)" stroke="none" />
      ${ground(world, look)} ${pieces(world, spot, look, play)}
    </svg>`,
  );
}
