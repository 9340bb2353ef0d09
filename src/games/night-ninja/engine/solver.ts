import type { Job } from '../../../core/job.js';
import { WAIT } from './directions.js';
import { cellOf, NOWHERE, settingOf, type Spot } from './spot.js';
import type { World } from './World.js';

export const MAX_POSITIONS = 500_000;
const POSITIONS_PER_YIELD = 2048;

/** A link packs the queue index of the position before with the move that was made from it. */
const MOVE_BITS = 3;
const MOVE_MASK = (1 << MOVE_BITS) - 1;
const linkOf = (before: number, move: number) => (before << MOVE_BITS) | move;

export interface Win {
  moves: number[];
  /** Where each move is made from, and last where the level is won. */
  spots: Spot[];
}

/** Follows the links back from the queue's entry at `last`. */
function winAt(last: number, queue: Spot[], links: number[]): Win {
  const win: Win = { moves: [], spots: [queue[last]] };
  let at = last;
  while (at > 0) {
    win.moves.unshift(links[at] & MOVE_MASK);
    at = links[at] >> MOVE_BITS;
    win.spots.unshift(queue[at]);
  }
  return win;
}

/** A shortest win, by breadth-first search: `null` if there is none, and `undefined` if the limit came first. */
export function* search(world: World, from = world.start): Job<Win | null | undefined> {
  const queue = [from];
  /** For each setting of turn, crate and switches: the cells that are deadly or already reached. */
  const closed = new Map<number, Int8Array>();
  let setting = -1;
  let marks!: Int8Array;
  /** One for each entry of the queue. */
  const links = [0];
  for (let i = 0; i < queue.length; i++) {
    if (queue.length > MAX_POSITIONS) return undefined;
    if ((i + 1) % POSITIONS_PER_YIELD === 0) yield i / MAX_POSITIONS;
    const spot = queue[i];
    if (cellOf(spot) === world.exit) return winAt(i, queue, links);
    const view = world.view(spot);
    // Waiting comes first, so that a win waits where it might also have paced to and fro.
    for (let move = WAIT; move >= 0; move--) {
      const next = world.after(spot, move, view);
      if (next === NOWHERE) continue;
      // Most moves lead to the same setting as the last one did.
      if (settingOf(next) !== setting) {
        setting = settingOf(next);
        if (!closed.has(setting)) closed.set(setting, world.view(next).slice());
        marks = closed.get(setting)!;
      }
      if (marks[cellOf(next)]) continue;
      marks[cellOf(next)] = 1;
      queue.push(next);
      links.push(linkOf(i, move));
    }
  }
  return null;
}
