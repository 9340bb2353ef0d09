// A level as a plan. The game beside the editor shows how it will look.
import type { Guard, NinjaLevel, Position } from 'arcade-elements/night-ninja/engine';
import { html, svg } from 'lit';
import { FACINGS, isGuardType } from './painting.js';
import { CELL, FLOORS, guardSymbol, leverBadge, THINGS } from './symbols.js';
import { guardOf, litCells } from './watch.js';

/** Room around the cells. */
export const MARGIN = 6;

export const centreOf = ({ row, col }: Position): number[] => [(col + 0.5) * CELL, (row + 0.5) * CELL];

const at = (cell: Position, content: unknown) => svg`<g transform="translate(${centreOf(cell).join()})">${content}</g>`;

const LIGHT = svg`<rect class="light" x="-14.5" y="-14.5" width="29" height="29" rx="5" />`;

const tilesOf = (map: string[], symbols: Record<string, unknown>) =>
  map.map((tiles, row) => [...tiles].map((tile, col) => (tile in symbols ? at({ row, col }, symbols[tile]) : '')));

function gridLines(rows: number, cols: number) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}H${cols * CELL}`);
  const down = Array.from({ length: cols + 1 }, (_, col) => `M${col * CELL} 0V${rows * CELL}`);
  return svg`<path class="grid" d=${[...across, ...down].join('')} />`;
}

function beat(guard: Guard) {
  if (guard.spec.type !== 'patrolling') return '';
  const stops = Array.from({ length: guard.period }, (_, turn) => centreOf(guard.poseAt(turn)));
  return svg`<path class="beat" d="M${stops.join(' ')}z" />`;
}

function guardAtTurn(guard: Guard, turn: number) {
  const { spec } = guard;
  const pose = guard.poseAt(turn);
  const mirror = spec.type === 'rotating' && spec.turn === 'left' ? -1 : 1;
  const transform = `rotate(${FACINGS.indexOf(pose.facing) * 90}) scale(${mirror} 1)`;
  return at(pose, [
    svg`<g transform=${transform}>${guardSymbol(spec.type)}</g>`,
    spec.lever ? leverBadge(spec.lever, 10, -10) : '',
  ]);
}

/** A level after the rabbit has waited for some turns. */
export function levelArt(level: NinjaLevel, turn: number) {
  const { map } = level;
  const [rows, cols] = [map.length, map[0].length];
  const [width, height] = [cols, rows].map((cells) => cells * CELL + 2 * MARGIN);
  const guards = level.guards.map(guardOf);
  return html`<svg class="art" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" aria-hidden="true">
    ${gridLines(rows, cols)} ${tilesOf(map, FLOORS)} ${litCells(level, turn).map((cell) => at(cell, LIGHT))}
    ${guards.map(beat)} ${tilesOf(map, THINGS)} ${guards.map((guard) => guardAtTurn(guard, turn))}
  </svg>`;
}

/** A tile or a guard on its own. */
export const swatch = (what: string) =>
  html`<svg class="art swatch" viewBox="-20 -20 40 40" aria-hidden="true">
    ${isGuardType(what) ? guardSymbol(what) : (FLOORS[what] ?? THINGS[what])}
  </svg>`;
