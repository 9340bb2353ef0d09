import { svg } from 'lit';
import { range } from '../../../core/math.js';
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
const DETAILS: Record<string, unknown[]> = {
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

/** Everything on a board that never changes. */
export function terrain(world: World) {
  const { tiles, level, offsets } = world;
  const [rows, cols] = [level.map.length, level.map[0].length];
  const down = offsets[2];
  const cells = range(rows * cols).map((i) => world.cellAt({ row: Math.floor(i / cols), col: i % cols }));
  const isBridge = (cell: number) =>
    tiles[cell] === '=' && offsets.filter((offset) => tiles[cell + offset] === '~').length > 1;

  /** Cells of one kind, joined into one shape with rounded corners. */
  const mass = (kinds: string, color: Color, lift = 0, opacity = 1, grow = 15) => {
    const has = (cell: number) =>
      cells.includes(cell) && (kinds.includes(tiles[cell]) || (kinds === '~' && isBridge(cell)));
    const boxes = cells.filter(has).map((cell) => {
      const [x, y] = centreOf(world, cell);
      const box = (wide: boolean, tall: boolean) =>
        `M${x - 8} ${y - 8 - lift}h${wide ? 48 : 16}v${tall ? 48 : 16}H${x - 8}z`;
      const [right, below] = [has(cell + 1), has(cell + down)];
      return right && below && has(cell + down + 1) ? box(true, true) : box(right, false) + box(false, below);
    });
    return svg`<g fill="var(--_${color})">${line(color, boxes.join(''), grow, opacity)}</g>`;
  };
  const raised = (kind: string, color: Color) => [
    mass(kind, color),
    mass(kind, 'ink', 0, 0.45, 16),
    mass(kind, color, 5),
  ];

  const chequer = cells.map((cell) => {
    const [x, y] = centreOf(world, cell);
    return (x + y) % (2 * CELL) ? '' : `M${x - 16} ${y - 16}h32v32h-32z`;
  });
  return [
    patch('ninja', chequer.join(''), 0.035),
    mass('~', 'ink', 2, 0.4, 16),
    mass('~', 'pond'),
    raised('%', 'hedge'),
    raised('#', 'wall'),
    cells.map((cell) => {
      const details = DETAILS[isBridge(cell) ? 'bridge' : tiles[cell]];
      const detail = details?.[((cell * cell) % 13) % details.length];
      return detail
        ? at(...centreOf(world, cell), detail, '', tiles[cell + down] === '~' && isBridge(cell) ? 'rotate(90deg)' : '')
        : '';
    }),
  ];
}
