import { html, nothing } from 'lit';
import type { Content } from '../../../shell/index.js';
import type { Sim, Trail } from '../engine/sim.js';
import { cellOf } from '../engine/spot.js';
import { rivalClearing } from '../ghost.js';
import type { NinjaModel } from '../view/model.js';
import { at, CELL, line, RABBIT } from '../view/sprites.js';
import { centreOf, terrain } from '../view/terrain.js';

const ROUTE_WIDTH = 6;

/** A small map of the rival's way through a level. It would spoil the puzzle, so it waits until that is cleared. */
export function rivalRoute(model: NinjaModel, sim: Sim): Content {
  const { game } = model;
  const rival = sim.stars > 0 && rivalClearing(game.ghost, sim);
  if (!rival) return nothing;
  const { world } = rival;
  const { map } = world.level;
  const { chapter = 1 } = sim.definition;
  const later = model.later(false);
  const points: [x: number, y: number][] = [];
  for (let turn: Trail | null = rival.trail; turn; turn = turn.rest) points.push(centreOf(world, cellOf(turn.spot)));
  const scenery = [
    terrain(world, later?.PLACE_DETAILS[chapter]),
    later?.floors(world, world.start),
    later?.things(world, world.start),
  ];
  const route = line('lantern', `M${points.join(' ')}`, ROUTE_WIDTH);
  const caption = game.t('ghost_route');
  return html`<svg
      class="art route place-${chapter}"
      part="ghost-route"
      viewBox="0 0 ${map[0].length * CELL} ${map.length * CELL}"
      role="img"
      aria-label=${caption}
    >
      ${scenery}${route}${at(...points[0], RABBIT)}
    </svg>
    <p class="note" aria-hidden="true">${caption}</p>`;
}
