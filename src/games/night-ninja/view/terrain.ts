import { svg } from 'lit';
import { range } from '../../../core/math.js';
import { DOWN } from '../engine/directions.js';
import { PLANK } from '../engine/tiles.js';
import type { World } from '../engine/World.js';
import { at, CELL, line, oval, patch, shape, THINGS, type Color } from './sprites.js';

/** The middle of a cell, on the board. */
export function centreOf(world: World, cell: number): [x: number, y: number] {
  const { row, col } = world.positionOf(cell);
  return [(col + 0.5) * CELL, (row + 0.5) * CELL];
}

const TUFT = line('hedge', 'M-8 8l-2-4M-6 8V3M-4 8l2-3', 1.2, 0.8);
const RIPPLE = line('ninja', 'M-10-3q3 2 6 0t6 0M0 6q3 2 6 0', 1, 0.25);

/** What lies on each kind of tile. A cell takes one of the list, by its place. */
export type Details = Record<string, unknown[]>;

const DETAILS: Details = {
  '.': [TUFT, '', '', patch('ninja', oval(8, -7, 1) + oval(4, -10, 0.8), 0.3), ''],
  '=': [patch('paving', oval(-5, -7, 7, 5) + oval(6, 2, 6, 4.5) + oval(-4, 9, 5, 3.5))],
  '~': [
    RIPPLE,
    RIPPLE,
    [patch('hedge', 'M0 1 7-3A8 6 0 1 0 8 2'), shape('threat', 'M-2 1-6-4l3 1 1-4 2 4 3-1z')],
    RIPPLE,
    '',
  ],
  '#': [line('ink', 'M-14-10h28M-14 0h28M-5-10V0M7-17v7M6 0v9', 1, 0.22)],
  '%': [line('leaf', 'M-10-7q3-4 6 0M3-10q3-4 6 0M-2 2q3-4 6 0', 1.3, 0.35)],
  T: [THINGS.tree],
  H: [THINGS.house],
  bridge: [
    [
      shape('wood', 'M-13-16h26v32h-26z'),
      line('ink', 'M-13-8h26M-13 0h26M-13 8h26M-10-16v32M10-16v32', 1, 0.4),
      patch('ink', 'M-13-16h26v32h-26z', 0.3),
    ],
  ],
};

/** A region is drawn as a square of this side in each cell, and a wide outline rounds it out to nearly the whole. */
const CORE = CELL / 2;
const OUTLINE_WIDTH = 15;
const SHADOW_OUTLINE_WIDTH = 16;
/** How far the tops of walls and hedges, and the bank of a pond, are drawn above the ground. */
const WALL_HEIGHT = 5;
const BANK_HEIGHT = 2;

function cellsOf(world: World): number[] {
  const { map } = world.level;
  return map.flatMap((tiles, row) => range(tiles.length).map((col) => world.cellAt({ row, col })));
}

/** Paving with water on two sides or more. */
const isBridge = ({ tiles, offsets }: World, cell: number) =>
  tiles[cell] === '=' && offsets.filter((offset) => tiles[cell + offset] === '~').length > 1;

/** Cells joined into one shape with rounded corners. */
function region(world: World, cells: number[], color: Color, { lift = 0, opacity = 1, outline = OUTLINE_WIDTH } = {}) {
  const down = world.offsets[DOWN];
  const boxes = cells.map((cell) => {
    const [x, y] = centreOf(world, cell);
    const left = x - CORE / 2;
    const top = y - CORE / 2 - lift;
    const box = (width: number, height: number) => `M${left} ${top}h${width}v${height}H${left}z`;
    const joinsRight = cells.includes(cell + 1);
    const joinsBelow = cells.includes(cell + down);
    const width = joinsRight ? CORE + CELL : CORE;
    const height = joinsBelow ? CORE + CELL : CORE;
    if (joinsRight && joinsBelow && cells.includes(cell + down + 1)) return box(width, height);
    return box(width, CORE) + box(CORE, height);
  });
  return svg`<g fill="var(--_${color})">${line(color, boxes.join(''), outline, opacity)}</g>`;
}

/** A wall or a hedge: its side, the shade on that, and its top. */
const raised = (world: World, cells: number[], color: Color) => [
  region(world, cells, color),
  region(world, cells, 'ink', { opacity: 0.45, outline: SHADOW_OUTLINE_WIDTH }),
  region(world, cells, color, { lift: WALL_HEIGHT }),
];

function chequer(world: World, cells: number[]) {
  const squares = cells.map((cell) => {
    const { row, col } = world.positionOf(cell);
    return (row + col) % 2 === 1 ? `M${col * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z` : '';
  });
  return patch('ninja', squares.join(''), 0.035);
}

/** A fixed number for each cell that shows no pattern along a row. */
const variantOf = (cell: number) => (cell * cell) % 13;

function detailAt(world: World, cell: number, place: Details) {
  const { tiles, offsets } = world;
  const bridge = isBridge(world, cell);
  const details = bridge ? DETAILS.bridge : (place[tiles[cell]] ?? DETAILS[tiles[cell]]);
  const detail = details?.[variantOf(cell) % details.length];
  if (!detail) return '';
  const runsAcross = bridge && tiles[cell + offsets[DOWN]] === '~';
  return at(...centreOf(world, cell), detail, '', runsAcross ? 'rotate(90deg)' : '');
}

/** Everything on a board that never changes. `place` has the details that differ from the first chapter's. */
export function terrain(world: World, place: Details = {}) {
  const cells = cellsOf(world);
  const cellsWith = (tile: string) => cells.filter((cell) => world.tiles[cell] === tile);
  const water = cells.filter((cell) => `~${PLANK}`.includes(world.tiles[cell]) || isBridge(world, cell));
  return [
    chequer(world, cells),
    region(world, water, 'ink', { lift: BANK_HEIGHT, opacity: 0.4, outline: SHADOW_OUTLINE_WIDTH }),
    region(world, water, 'pond'),
    at(0, 0, raised(world, cellsWith('%'), 'hedge'), 'hedges'),
    raised(world, cellsWith('#'), 'wall'),
    cells.map((cell) => detailAt(world, cell, place)),
  ];
}
