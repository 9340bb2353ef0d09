import { html, nothing } from 'lit';
import type { Content } from '../../../shell/index.js';
import type { Sim, Trail } from '../engine/sim.js';
import { cellOf } from '../engine/spot.js';
import { rivalClearing } from '../ghost.js';
import type { NinjaModel } from './model.js';
import { at, CELL, line, RABBIT } from './sprites.js';
import { centreOf, terrain } from './terrain.js';

const ROUTE_WIDTH = 6;

/** A small map of the rival's way through a level. It would spoil the puzzle, so it waits until that is cleared. */
export function rivalRoute({ game }: NinjaModel, sim: Sim): Content {
  const rival = sim.stars > 0 && rivalClearing(game.ghost, sim);
  if (!rival) return nothing;
  const { world } = rival;
  const { map } = world.level;
  const points: [x: number, y: number][] = [];
  for (let turn: Trail | null = rival.trail; turn; turn = turn.rest) points.push(centreOf(world, cellOf(turn.spot)));
  const caption = game.t('ghost_route');
  return html`<svg
      class="art route"
      part="ghost-route"
      viewBox="0 0 ${map[0].length * CELL} ${map.length * CELL}"
      role="img"
      aria-label=${caption}
    >
      ${terrain(world)}${line('lantern', `M${points.join(' ')}`, ROUTE_WIDTH)}${at(...points[0], RABBIT)}
    </svg>
    <p class="note" aria-hidden="true">${caption}</p>`;
}
