import type { Job } from '../../../core/job.js';
import { WAIT } from './directions.js';
import { cellOf, settingOf, type Spot } from './spot.js';
import type { World } from './World.js';

export const MAX_POSITIONS = 500_000;
const SLICE = 2048;

export interface Win {
  moves: number[];
  /** Where each move is made from, and last where the level is won. */
  spots: Spot[];
}

/** A shortest win, by breadth-first search: `null` if there is none, and `undefined` if the limit came first. */
export function* search(world: World, from = world.start): Job<Win | null | undefined> {
  const queue = [from];
  /** For each setting of turn, crate and switches: the cells that are deadly or already reached. */
  const closed = new Map<number, Int8Array>();
  let setting = -1;
  let marks!: Int8Array;
  /** For each entry of the queue: the index of the one before it, times 8, plus the move between them. */
  const links = [0];
  for (let i = 0; i < queue.length; i++) {
    if (queue.length > MAX_POSITIONS) return undefined;
    if (i % SLICE === SLICE - 1) yield i / MAX_POSITIONS;
    const spot = queue[i];
    if (cellOf(spot) === world.exit) {
      const win: Win = { moves: [], spots: [spot] };
      for (let at = i; at; at = links[at] >> 3) {
        win.moves.unshift(links[at] & 7);
        win.spots.unshift(queue[links[at] >> 3]);
      }
      return win;
    }
    const view = world.view(spot);
    // Waiting comes first, so that a win waits where it might also have paced to and fro.
    for (let move = WAIT; move >= 0; move--) {
      const next = world.after(spot, move, view);
      if (!next) continue;
      // Most moves lead to the same setting as the last one did.
      if (settingOf(next) !== setting) {
        setting = settingOf(next);
        if (!closed.has(setting)) closed.set(setting, world.view(next).slice());
        marks = closed.get(setting)!;
      }
      if (marks[cellOf(next)]) continue;
      marks[cellOf(next)] = 1;
      queue.push(next);
      links.push(i * 8 + move);
    }
  }
  return null;
}
