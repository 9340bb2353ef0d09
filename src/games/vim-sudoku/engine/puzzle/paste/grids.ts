import { show } from '../../../../../core/InputError.js';
import { NOT_IN_A_GRID, rowsIn } from './lines.js';

/** The grids that some lines hold, or why they hold none. */
export type Reading = { grids: string[]; fault?: undefined } | { grids?: undefined; fault: string };

const COMMENT = /^\s*(#|\/\/)/;
/** No puzzle has fewer givens, so a shorter line of digits may be a title. */
const FEWEST_GIVENS = 17;
/** Two rows, with or without an empty column between them. */
const SIDE_BY_SIDE = /^(.{9}) ?(.{9})$/;

const countCells = (rows: string[]) => rows.join('').length;

/** Prose is skipped above, below and between grids. Within one it is `stray`. */
function collectRows(lines: string[]): { rows: string[]; skipped?: string; stray?: string } {
  const rows: string[] = [];
  let cells = 0;
  let skipped: string | undefined;
  let stray: string | undefined;
  let inGrid: string | undefined;
  for (const line of lines.filter((other) => !COMMENT.test(other))) {
    const found = rowsIn(line);
    if (!found) {
      skipped = line;
      if (cells % 81) inGrid = line;
    }
    for (const row of found ?? []) {
      stray ??= inGrid;
      rows.push(row);
      cells += row.length;
    }
  }
  return { rows, skipped, stray };
}

/** A separator at the end of every row adds no cell. */
function withoutEndSeparators(rows: string[]): string[] {
  const width = rows.length > 1 ? 9 : 81;
  const allEndSo = rows.every((row) => row.length === rows[0].length && !row.slice(width).trim());
  return allEndSo ? rows.map((row) => row.slice(0, width)) : rows;
}

/** A row of dashes or of bare separators is an empty row if the grid needs it, and otherwise a rule or a gap. */
const withoutGaps = (rows: string[]) =>
  countCells(rows) > 81 && countCells(rows) % 81 ? rows.filter((row) => /[^ -]/.test(row)) : rows;

/** A title may be a bare number or date. */
function withoutTitle(rows: string[]): string[] {
  const [title = '', ...rest] = rows;
  const isTitle = title.length < FEWEST_GIVENS && title.length !== 9 && [1, 9].includes(rest.length);
  return isTitle && countCells(rest) === 81 ? rest : rows;
}

function stacked(rows: string[]): string[] {
  if (rows.length !== 9 || !rows.every((row) => SIDE_BY_SIDE.test(row))) return rows;
  return ['$1', '$2'].flatMap((half) => rows.map((row) => row.replace(SIDE_BY_SIDE, half)));
}

const blame = (line: string) => `; ${show(NOT_IN_A_GRID.exec(line)?.[0])} in ${show(line)} is not a cell`;

export function readGrids(lines: string[]): Reading {
  const { rows: written, skipped, stray } = collectRows(lines);
  const rows = stacked(withoutTitle(withoutGaps(withoutEndSeparators(written))));
  const cells = rows.join('').replace(/[^1-9]/g, '.');
  const found = `found ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'}`;
  const odd = rows.length === 9 && cells.length !== 9 * 81 ? rows.findIndex((row) => row.length !== 9) : -1;
  if (stray) return { fault: found + blame(stray) };
  if (odd >= 0) return { fault: `${found}; row ${odd + 1} has ${rows[odd].length}` };
  if (!cells || cells.length % 81) return { fault: found + (skipped ? blame(skipped) : '') };
  return { grids: cells.match(/.{81}/g)! };
}
