import { svg } from 'lit';
import { THROW, WAIT } from '../engine/directions.js';
import { cellOf, type Spot } from '../engine/spot.js';
import type { World } from '../engine/World.js';
import { fetched } from '../fetched.js';
import { at, line, oval, shape, turned } from '../view/sprites.js';
import { centreOf } from '../view/terrain.js';

const HINT_ARROW = 'M0 6V-6M-5-1l5-5 5 5';
const HINT_HOURGLASS = 'M-4-6h8L-4 6h8z';
/** The hint to wait is on the rabbit's own cell, so it sits this much lower, clear of the face. */
const WAIT_HINT_DROP = 9;

export function hintMark(world: World, spot: Spot, move: number) {
  if (move >= THROW) return fetched.later?.target(world, spot, move - THROW);
  const waits = move === WAIT;
  const [x, y] = centreOf(world, cellOf(spot) + world.offsets[move]);
  const mark = [shape('leaf', oval(0, 0, 11)), line('ink', waits ? HINT_HOURGLASS : HINT_ARROW, 2.4)];
  return at(x, waits ? y + WAIT_HINT_DROP : y, svg`<g class="pop">${mark}</g>`, 'hint', turned(move));
}
