// A level as a plan. The game beside the editor shows how it will look.
import { watchLevel } from 'arcade-elements/night-ninja/engine';
import type { GuardPose, GuardSpec, LevelWatch, NinjaLevel, Position } from 'arcade-elements/night-ninja/engine';
import { html, svg } from 'lit';
import { FACINGS, isGuardType } from './painting.js';
import { CELL, FLOORS, guardSymbol, leverBadge, THINGS } from './symbols.js';

/** Room around the cells. */
export const MARGIN = 6;

export const centreOf = ({ row, col }: Position): number[] => [(col + 0.5) * CELL, (row + 0.5) * CELL];

const at = (cell: Position, content: unknown) => svg`<g transform="translate(${centreOf(cell).join()})">${content}</g>`;

const LIGHT = svg`<rect class="light" x="-14.5" y="-14.5" width="29" height="29" rx="5" />`;
const SIGHT = svg`<circle class="sight" r="4" />`;

const tilesOf = (map: string[], symbols: Record<string, unknown>) =>
  map.map((tiles, row) => [...tiles].map((tile, col) => (tile in symbols ? at({ row, col }, symbols[tile]) : '')));

function gridLines(rows: number, cols: number) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}H${cols * CELL}`);
  const down = Array.from({ length: cols + 1 }, (_, col) => `M${col * CELL} 0V${rows * CELL}`);
  return svg`<path class="grid" d=${[...across, ...down].join('')} />`;
}

function beat({ round }: LevelWatch['guards'][number], spec: GuardSpec) {
  return spec.type === 'patrolling' ? svg`<path class="beat" d="M${round.map(centreOf).join(' ')}z" />` : '';
}

function guardAtTurn(pose: GuardPose, spec: GuardSpec) {
  const mirror = spec.type === 'rotating' && spec.turn === 'left' ? -1 : 1;
  const quarters = spec.type === 'hound' ? 0 : FACINGS.indexOf(pose.facing);
  return at(pose, [
    svg`<g transform="rotate(${quarters * 90}) scale(${mirror} 1)">${guardSymbol(spec.type)}</g>`,
    spec.lever ? leverBadge(spec.lever, 10, -10) : '',
  ]);
}

/** A level after the rabbit has waited for some turns. */
export function levelArt(level: NinjaLevel, turn: number) {
  const { map } = level;
  const [rows, cols] = [map.length, map[0].length];
  const [width, height] = [cols, rows].map((cells) => cells * CELL + 2 * MARGIN);
  const { guards, light, sight } = watchLevel(level, turn);
  return html`<svg class="art" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" aria-hidden="true">
    ${gridLines(rows, cols)} ${tilesOf(map, FLOORS)} ${light.map((cell) => at(cell, LIGHT))}
    ${sight.map((cell) => at(cell, SIGHT))} ${guards.map((guard, i) => beat(guard, level.guards[i]))}
    ${tilesOf(map, THINGS)} ${guards.map((guard, i) => guardAtTurn(guard, level.guards[i]))}
  </svg>`;
}

/** A tile or a guard on its own. */
export const swatch = (what: string) =>
  html`<svg class="art swatch" viewBox="-20 -20 40 40" aria-hidden="true">
    ${isGuardType(what) ? guardSymbol(what) : (FLOORS[what] ?? THINGS[what])}
  </svg>`;
