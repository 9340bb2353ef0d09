import { clamp } from '../../../../core/math.js';
import { deny } from '../feedback.js';
import type { MotionId } from '../keyTable.js';
import { boxOf, CELLS, colOf, rowOf, UNITS } from '../puzzle/grid.js';
import type { Sim } from '../types.js';

/** Gives the cell to go to. `which` is the key's place in its row of the table, and `count` is 0 if none was typed. */
type Motion = (sim: Sim, which: number, count: number, argument: string) => number | undefined;

const at = (row: number, col: number) => clamp(row, 0, 8) * 9 + clamp(col, 0, 8);

const step: Motion = ({ cell }, which, count) =>
  at(rowOf(cell) + [0, 1, -1, 0][which] * (count || 1), colOf(cell) + [-1, 0, 0, 1][which] * (count || 1));

const rowEnd = ({ cell }: Sim, end: boolean, count: number) =>
  end ? at(rowOf(cell) + (count || 1) - 1, 8) : at(rowOf(cell), 0);

/** The `count`th cell that holds `value`, going round the board from `from`. */
function around(sim: Sim, value: string, backwards: number, count: number, from = sim.cell): number | undefined {
  const cells = CELLS.map((i) => (from + (backwards ? 80 - i : i + 1)) % 81).filter((cell) => sim.grid[cell] === value);
  return cells[((count || 1) - 1) % cells.length] ?? deny(sim, 'not_found');
}

/** `which` is 0 to 3 for `f F t T`. */
function find(sim: Sim, which: number, count: number, value: string, again?: boolean): number | undefined {
  const way = which % 2 ? -1 : 1;
  const till = which >> 1;
  // A repeated `t` would never leave the cell before its match, so Vim passes over that match.
  const skip = again && count < 2 ? till : 0;
  const cells = UNITS[rowOf(sim.cell)].filter((cell) => (cell - sim.cell) * way > skip && sim.grid[cell] === value);
  const cell = cells.at(way > 0 ? (count || 1) - 1 : -(count || 1));
  return cell === undefined ? deny(sim, 'not_found') : cell - way * till;
}

function search(sim: Sim, digit: string, backwards: number, count: number, from?: number): number | undefined {
  if (!digit) return deny(sim, 'nothing_to_repeat');
  sim.lastSearch = digit;
  sim.searchLit = true;
  return around(sim, digit, backwards, count, from);
}

const MOTIONS: Record<MotionId, Motion> = {
  step,
  arrows: step,
  row_ends: (sim, which, count) => rowEnd(sim, which > 1, count),
  home_end: (sim, which, count) => rowEnd(sim, which > 0, count),
  row: ({ cell }, which, count) => at(count ? count - 1 : which * 8, colOf(cell)),
  column: ({ cell }, _, count) => at(rowOf(cell), count - 1),
  blank: (sim, which, count) => around(sim, '.', which, count),
  // Boxes are paragraphs: `{` first goes to the start of the cursor's own, and `}` in the last goes to its end.
  box({ cell }, which, count) {
    const box = boxOf(cell);
    const next = which ? box + (count || 1) : box - (count || 1) + +(cell !== UNITS[18 + box][0]);
    return next > 8 ? 80 : UNITS[18 + Math.max(next, 0)][0];
  },
  find(sim, which, count, argument) {
    sim.lastFind = [which, argument === '0' ? '.' : argument];
    return find(sim, which, count, sim.lastFind[1]);
  },
  find_again: (sim, which, count) =>
    sim.lastFind ? find(sim, sim.lastFind[0] ^ which, count, sim.lastFind[1], true) : deny(sim, 'nothing_to_repeat'),
  search: (sim, _, count, argument) => search(sim, +argument ? argument : sim.lastSearch, 0, count),
  search_cell(sim, _, count) {
    // On a blank Vim takes the next word in the line.
    const from = UNITS[rowOf(sim.cell)].find((cell) => cell >= sim.cell && sim.grid[cell] !== '.');
    return from === undefined ? deny(sim, 'not_found') : search(sim, sim.grid[from], 0, count, from);
  },
  search_again: (sim, which, count) => search(sim, sim.lastSearch, which, count),
  go_mark(sim, which, _, argument) {
    const cell = sim.marks[argument === '`' ? "'" : argument];
    return cell === undefined ? deny(sim, 'no_mark') : cell - which * colOf(cell);
  },
};

export function move(sim: Sim, id: MotionId, which: number, count: number, argument: string): void {
  sim.lastMotion = [id, which, count, argument];
  const cell = MOTIONS[id](sim, which, count, argument) ?? sim.cell;
  // Vim's jumps leave the mark `'` behind them.
  if (cell !== sim.cell && /^(row$|box|search|go)/.test(id)) sim.marks = { ...sim.marks, "'": sim.cell };
  sim.cell = cell;
}
