import type { Job } from '../../../core/job.js';
import { viewOf, type View } from './light.js';
import { cellOf, NOWHERE, propsIdOf, settingOf, type Spot } from './spot.js';
import type { World } from './World.js';

export const MAX_POSITIONS = 500_000;
/** Each arrangement of mirrors, planks, pebbles and the hound has its own light to work out, and to keep in memory. */
export const MAX_ARRANGEMENTS = 30_000;
const POSITIONS_PER_YIELD = 2048;
const ARRANGEMENTS_PER_YIELD = 256;

/** A link packs the queue index of the position before with the move that was made from it. */
const MOVE_BITS = 4;
const MOVE_MASK = (1 << MOVE_BITS) - 1;
const linkOf = (before: number, move: number) => (before << MOVE_BITS) | move;

export interface Win {
  moves: number[];
  /** Where each move is made from, and last where the level is won. */
  spots: Spot[];
}

/** What a search is for, if not for any win. */
export interface Quest {
  /** Only a win with the carrot counts. */
  carrot?: boolean;
  /** No longer win counts. */
  maxMoves?: number;
  forbids?(from: Spot, move: number, to: Spot): boolean;
}

/** Follows the links back from the queue's entry at `last`. */
function winAt(last: number, queue: Spot[], links: number[]): Win {
  const win: Win = { moves: [], spots: [queue[last]] };
  let at = last;
  while (at > 0) {
    win.moves.push(links[at] & MOVE_MASK);
    at = links[at] >> MOVE_BITS;
    win.spots.push(queue[at]);
  }
  win.moves.reverse();
  win.spots.reverse();
  return win;
}

/** A shortest win, by breadth-first search: `null` if there is none, and `undefined` if a limit came first. */
export function* search(world: World, from = world.start, quest: Quest = {}): Job<Win | null | undefined> {
  const frontier = new Frontier(world, from, quest);
  for (;;) {
    const win = frontier.advance();
    if (win !== undefined) return win;
    if (frontier.progress > 1) return undefined;
    yield frontier.progress;
  }
}

/** Stands in a view for a cell that the search has reached. No guard has so high a number. */
const REACHED = 100;

/** The positions that a search has found, of which those from `#next` on have yet to be left. */
class Frontier {
  readonly #world: World;
  readonly #quest: Quest;
  readonly #queue: Spot[];
  /** These two have an entry for each of the queue's. */
  readonly #links = [0];
  readonly #views: View[];
  /** For each setting, its view with the cells marked that are reached. */
  readonly #closed = new Map<number, View>();
  /** The entry of `#closed` that was last used: most moves lead to the same setting as the one before. */
  #setting = -1;
  #marks: View = [];
  /** Where each move leads from the position that is being left. */
  readonly #after: Spot[] = [];
  #arrangements = 0;
  #next = 0;
  /** The moves that lead to the position at `#next`, and where in the queue those that take one more begin. */
  #depth = 0;
  #deeper = 1;

  constructor(world: World, from: Spot, quest: Quest) {
    this.#world = world;
    this.#quest = quest;
    this.#queue = [from];
    this.#views = [world.view(from)];
  }

  /** Past 1, the search is over a limit. */
  get progress(): number {
    return Math.max(this.#queue.length / MAX_POSITIONS, this.#arrangements / MAX_ARRANGEMENTS);
  }

  /** Does a slice of the work. `undefined` if there is more. */
  advance(): Win | null | undefined {
    const world = this.#world;
    const queue = this.#queue;
    const { carrot = false, maxMoves = Infinity } = this.#quest;
    const lastPosition = this.#next + POSITIONS_PER_YIELD;
    const lastArrangement = this.#arrangements + ARRANGEMENTS_PER_YIELD;
    for (; this.#next < queue.length; this.#next++) {
      const i = this.#next;
      if (i === lastPosition || this.#arrangements > lastArrangement || queue.length > MAX_POSITIONS) return undefined;
      if (i === this.#deeper) {
        this.#depth++;
        this.#deeper = queue.length;
      }
      if (cellOf(queue[i]) === world.exit) {
        if (!carrot || world.hasCarrot(queue[i])) return winAt(i, queue, this.#links);
      } else if (this.#depth < maxMoves) this.#leave(i);
    }
    return null;
  }

  #leave(i: number): void {
    const world = this.#world;
    const { forbids } = this.#quest;
    const spot = this.#queue[i];
    const after = this.#after;
    // Waiting comes before the steps, so that a win waits where it might also have paced to and fro.
    for (let move = world.listAfter(spot, this.#views[i], after) - 1; move >= 0; move--) {
      const next = after[move];
      if (next === NOWHERE || forbids?.(spot, move, next)) continue;
      const setting = settingOf(next);
      if (setting !== this.#setting) {
        this.#setting = setting;
        this.#marks = this.#closed.get(setting) ?? this.#open(next);
      }
      const marks = this.#marks;
      if (marks[cellOf(next)]) continue;
      marks[cellOf(next)] = REACHED;
      this.#queue.push(next);
      this.#links.push(linkOf(i, move));
      this.#views.push(marks);
    }
  }

  #open(spot: Spot): View {
    const marks = viewOf(this.#world.grid, spot, this.#world.props.of(spot));
    this.#closed.set(settingOf(spot), marks);
    if (propsIdOf(spot)) this.#arrangements++;
    return marks;
  }
}
