// Searches for a way from the frog to a goal, such as any free bay, over places and moments.
import { InputError } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { MAX_ROWS } from './limits.js';
import { DIRECTIONS, hopFrom, moveFrog, TICK_MS } from './motion.js';
import { rowOf, trackOf, type Track } from './track.js';
import type { Frog, FroggerAction, FroggerDefinition, FroggerState, FrogHop } from './types.js';

export const BUDGET = 50_000;
/** Moves tried between two yields. */
const SLICE = 400;
/** Two frogs on one row count as one place when they are within one wait, and one of these parts of a cell. */
const WAIT_MS = 60;
const SLOTS_PER_CELL = 4;
/** Room in a place's key for the widest board, and for a frog that has drifted past either side. */
const SLOTS_PER_ROW = 300;
const SLOTS_LEFT_OF_FIELD = 12;
/** A frog carried this many cells is far off any board. */
const MAX_X_CELLS = 99;
/** What the search would pay, in ticks, to be a row higher, a cell nearer to a free bay, and to have made a hop less. */
const ROW_WORTH = 100;
const CELL_WORTH = 40;
const HOP_WORTH = 4;

export class SearchError extends InputError {
  constructor(
    readonly problem: string,
    readonly furthest: number,
    readonly stood: number,
    field = 'board',
  ) {
    super(field, problem, 'no-route');
  }
}

/** Where a frog is bound. */
export interface Goal {
  row: number;
  /** The places on that row to make for. With none, any will do. */
  columns: number[];
  /** Whether a frog may land there, then. */
  accepts(x: number, time: number): boolean;
  /** The moment by which the frog must have left a row behind. */
  deadline(row: number): number;
}

/** A hop or a wait. It is simulated only when its turn comes, which for most moves is never. */
interface Move {
  before?: Move;
  hop?: FrogHop;
  /** The frog before the move, and after it once it has been made. */
  frog: Frog;
  /** When the move ends. */
  time: number;
  /** When the frog last landed. */
  landed: number;
  hops: number;
  /** The place where it ends, from `placeKey`. */
  key: number;
}

function placeKey(elapsedMs: number, rowsToGo: number, x: number): number {
  const slot = Math.round(x * SLOTS_PER_CELL + SLOTS_LEFT_OF_FIELD);
  return (Math.floor(elapsedMs / WAIT_MS) * MAX_ROWS + rowsToGo) * SLOTS_PER_ROW + slot;
}

/** Makes the move, and returns whether the frog lives. */
function simulate(track: Track, move: Move): boolean {
  const { hop, before } = move;
  const { x, row, facing, ride, stood } = move.frog;
  const frog = { x, row, facing, hop: hop ?? null, escort: false, ride: hop ? 0 : ride, queued: null, stood };
  move.frog = frog;
  if (!before) return true;
  for (let time = before.time + TICK_MS; time <= move.time; time += TICK_MS) {
    if (moveFrog(track, frog, time)) return false;
  }
  return true;
}

/** Adds an action to a list, joining adjacent advances. */
export function append(actions: FroggerAction[], action: FroggerAction): void {
  const last = actions.at(-1);
  if (action.kind === 'advance' && last?.kind === 'advance') last.ms += action.ms;
  else actions.push({ ...action });
}

function routeTo(last: Move, since: number): FroggerAction[] {
  const moves: Move[] = [];
  for (let move: Move | undefined = last; move; move = move.before) moves.push(move);
  const actions: FroggerAction[] = [];
  for (const { hop, time } of moves.reverse()) {
    if (hop) append(actions, { kind: 'hop', direction: hop.direction });
    if (time > since) append(actions, { kind: 'advance', ms: time - since });
    since = time;
  }
  return actions;
}

export function noRoute(course: FroggerDefinition, furthest: number, stood: number, limit: string): SearchError {
  const nameOf = (row: number) => {
    const lane = [...course.road, ...course.river].find((entry) => entry.row === row)?.lane;
    return `row ${row} (${rowOf(course, row).name}${lane ? `, lane "${lane}"` : ''})`;
  };
  const unsafe = furthest > stood ? `, and none stays on ${nameOf(furthest)}` : '';
  const problem = `no route reaches ${nameOf(furthest + 1)} on level ${course.options.level}${limit}${unsafe}`;
  return new SearchError(problem, furthest, stood);
}

/**
 * Timed actions that take a standing frog to its goal with no death. They count time from `since`. The search is
 * best-first, and keeps up to `budget` places. Throws a `SearchError`.
 */
export function* search(
  { course, frog, time: began }: Pick<FroggerState, 'course' | 'frog' | 'time'>,
  goal: Goal,
  budget: number,
  since = began,
): Job<FroggerAction[]> {
  const root: Move = { frog, time: began, landed: began, hops: 0, key: -1 };
  const track = trackOf(course);
  const top = goal.row;
  let furthest = frog.row;
  let stood = furthest;
  const seen = new Set<number>();
  // Costs are small whole numbers, so a list for each cost does the work of a heap.
  const queue: Move[][] = [[root]];
  let cheapest = 0;
  let ranOutOfTime = false;

  const enqueue = (before: Move, hop?: FrogHop) => {
    const { frog } = before;
    const ms = hop ? course.hopMs : WAIT_MS;
    const time = before.time + ms;
    const row = hop?.toRow ?? frog.row;
    const x = (hop?.toX ?? frog.x) + ((hop?.carry ?? frog.ride) * ms) / 1000;
    if (time >= goal.deadline(Math.min(row, frog.row))) {
      ranOutOfTime = true;
      return;
    }
    // On the top row the smallest distance decides, so no two landings there count as one.
    const key = row === top ? NaN : placeKey(time - began, top - row, x);
    const isNearBoard = Math.abs(x) < MAX_X_CELLS;
    if (seen.has(key) || !isNearBoard) return;
    let away = goal.columns.length ? Infinity : 0;
    for (const centre of goal.columns) away = Math.min(away, Math.abs(centre - x));
    const hops = hop ? before.hops + 1 : before.hops;
    const cost = Math.round((time - began) / TICK_MS + (top - row) * ROW_WORTH + away * CELL_WORTH + hops * HOP_WORTH);
    const move = { before, hop, frog, time, landed: hop ? time : before.landed, hops, key };
    if (queue[cost]) queue[cost].push(move);
    else queue[cost] = [move];
    cheapest = Math.min(cheapest, cost);
  };

  let tried = 0;
  while (cheapest < queue.length && seen.size < budget) {
    const move = queue[cheapest]?.pop();
    if (!move) {
      cheapest++;
      continue;
    }
    if (seen.has(move.key)) continue;
    tried++;
    if (tried % SLICE === 0) yield seen.size / budget;
    if (!simulate(track, move)) continue;
    const { frog, time } = move;
    if (frog.row === top) {
      if (goal.accepts(frog.x, time)) return routeTo(move, since);
      continue;
    }
    seen.add(move.key);
    furthest = Math.max(furthest, frog.row);
    if (time - move.landed >= course.hopMs) stood = Math.max(stood, frog.row);
    enqueue(move);
    for (const direction of DIRECTIONS) {
      const hop = hopFrom(course, frog, direction);
      if (hop) enqueue(move, hop);
    }
  }
  if (seen.size >= budget) throw noRoute(course, furthest, stood, " within the search's budget");
  throw noRoute(course, furthest, stood, ranOutOfTime ? ' in time' : '');
}
