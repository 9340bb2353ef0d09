import { deny } from '../feedback.js';
import type { MotionId } from '../keyTable.js';
import { boxOf, CELLS, colOf, FIRST_BOX, rowOf, UNITS } from '../puzzle/grid.js';
import type { Find, Motion, Sim } from '../types.js';
import { JUMP_MARK, LAST, nearestCell, stepFrom } from './basics.js';

/** Gives the cell to go to, or nothing if the motion fails. */
type Target = (sim: Sim, motion: Motion) => number | undefined;

const CELL_COUNT = 81;
const LAST_CELL = CELL_COUNT - 1;

const FINDS: Record<string, Omit<Find, 'value'>> = {
  f: { backwards: false, till: false },
  F: { backwards: true, till: false },
  t: { backwards: false, till: true },
  T: { backwards: true, till: true },
};

/** As in Vim, these motions leave the mark `'` where they began. */
const JUMPS = new Set<MotionId>(['row', 'box', 'search', 'search_cell', 'search_again', 'go_mark']);

/** A backtick names the jump mark too. */
export const markNamed = (key: string): string => (key === '`' ? JUMP_MARK : key);

/** No count means once. */
export const timesOf = (count: number): number => count || 1;

const startOfBox = (box: number) => UNITS[FIRST_BOX + box][0];

const step: Target = ({ cell }, { key, count }) => stepFrom(cell, key, timesOf(count));

const rowEnd: Target = ({ cell }, { key, count }) => {
  if (key === '$' || key === 'End') return nearestCell(rowOf(cell) + timesOf(count) - 1, LAST);
  return nearestCell(rowOf(cell), 0);
};

/** The `count`th cell that holds `value`, going round the board from `from`. */
function around(sim: Sim, value: string, backwards: boolean, count: number, from = sim.cell): number | undefined {
  const inOrder = CELLS.map((i) => (from + (backwards ? LAST_CELL - i : i + 1)) % CELL_COUNT);
  const matches = inOrder.filter((cell) => sim.grid[cell] === value);
  if (!matches.length) return deny(sim, 'not_found');
  return matches[(timesOf(count) - 1) % matches.length];
}

function findInRow(sim: Sim, { value, backwards, till }: Find, count: number, again: boolean): number | undefined {
  const way = backwards ? -1 : 1;
  // A repeated `t` would never leave the cell before its match, so Vim passes over that match.
  const nearest = till && again && count < 2 ? 2 : 1;
  const matches = UNITS[rowOf(sim.cell)].filter(
    (cell) => (cell - sim.cell) * way >= nearest && sim.grid[cell] === value,
  );
  const match = backwards ? matches.at(-timesOf(count)) : matches.at(timesOf(count) - 1);
  if (match === undefined) return deny(sim, 'not_found');
  return till ? match - way : match;
}

function search(sim: Sim, digit: string, backwards: boolean, count: number, from?: number): number | undefined {
  if (!digit) return deny(sim, 'nothing_to_repeat');
  sim.lastSearch = digit;
  sim.searchLit = true;
  return around(sim, digit, backwards, count, from);
}

const TARGETS: Record<MotionId, Target> = {
  step,
  arrows: step,
  row_ends: rowEnd,
  home_end: rowEnd,
  row({ cell }, { key, count }) {
    if (count) return nearestCell(count - 1, colOf(cell));
    return nearestCell(key === 'G' ? LAST : 0, colOf(cell));
  },
  column: ({ cell }, { count }) => nearestCell(rowOf(cell), count - 1),
  blank: (sim, { key, count }) => around(sim, '.', key === 'b', count),
  // Boxes are paragraphs: `{` first goes to the start of the cursor's own, and `}` in the last goes to its end.
  box({ cell }, { key, count }) {
    const box = boxOf(cell);
    if (key === '}') {
      const next = box + timesOf(count);
      return next > LAST ? LAST_CELL : startOfBox(next);
    }
    const firstStop = cell === startOfBox(box) ? box - 1 : box;
    return startOfBox(Math.max(firstStop - (timesOf(count) - 1), 0));
  },
  find(sim, { key, count, argument }) {
    const { backwards, till } = FINDS[key];
    sim.lastFind = { value: argument === '0' ? '.' : argument, backwards, till };
    return findInRow(sim, sim.lastFind, count, false);
  },
  find_again(sim, { key, count }) {
    const last = sim.lastFind;
    if (!last) return deny(sim, 'nothing_to_repeat');
    return findInRow(sim, key === ',' ? { ...last, backwards: !last.backwards } : last, count, true);
  },
  search: (sim, { count, argument }) => search(sim, argument === 'Enter' ? sim.lastSearch : argument, false, count),
  search_cell(sim, { count }) {
    // On a blank Vim takes the next word in the line.
    const from = UNITS[rowOf(sim.cell)].find((cell) => cell >= sim.cell && sim.grid[cell] !== '.');
    return from === undefined ? deny(sim, 'not_found') : search(sim, sim.grid[from], false, count, from);
  },
  search_again: (sim, { key, count }) => search(sim, sim.lastSearch, key === 'N', count),
  go_mark(sim, { key, argument }) {
    const cell = sim.marks[markNamed(argument)];
    if (cell === undefined) return deny(sim, 'no_mark');
    return key === '`' ? cell : nearestCell(rowOf(cell), 0);
  },
};

export function move(sim: Sim, motion: Motion): void {
  sim.lastMotion = motion;
  const cell = TARGETS[motion.id](sim, motion) ?? sim.cell;
  if (cell !== sim.cell && JUMPS.has(motion.id)) sim.marks = { ...sim.marks, [JUMP_MARK]: sim.cell };
  sim.cell = cell;
}

/** Makes the last motion again, with a new count if one was typed. */
export function repeatMotion(sim: Sim, count: number): void {
  if (!sim.lastMotion) return deny(sim, 'nothing_to_repeat');
  move(sim, { ...sim.lastMotion, count: count || sim.lastMotion.count });
}
