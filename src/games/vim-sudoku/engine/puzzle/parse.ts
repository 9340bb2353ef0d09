import { refuse, show } from '../../../../core/InputError.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../../../core/limits.js';
import { cellName, CELLS, PEERS } from './grid.js';
import { countSolutions } from './solver.js';

const fail = (problem: string): never => refuse('puzzle', problem);

/** Anything but cells, separators, quotes, brackets and borders makes a line prose. */
const PROSE = /[^\d._x*\s,;|!+=:/"'[\]{}()\u2500-\u257f-]/iu;

const cellsIn = (text: string) => text.replace(/[^\d._x*-]/gi, '');

/** The cells of one line of a grid. Between commas, semicolons, tabs or a bar for each cell, nothing is a blank. */
function rowIn(line: string): string {
  const cells = cellsIn(line);
  const barred = line.split(/[|│┃║]/);
  // In `| 5 3   |   7   |       |` a blank is a space.
  if (cells.length < 9 && /^\s*([|│]( [\d ]){3} ){3}[|│]\s*$/.test(line))
    return barred
      .slice(1, 4)
      .map((box) => box[1] + box[3] + box[5])
      .join('');
  const fields = barred.length === 11 ? barred.slice(1, -1) : line.split(/[,;]/.exec(line)?.[0] ?? '\t');
  if (fields.length < 9 || cells.length === 81) return cells;
  // Spreadsheets may write 5 as 5.0.
  const spread = fields.map((field) => cellsIn(field).replace(/^(\d)\.0$/, '$1') || ' ').join('');
  return cells.length === 9 && spread.length > 9 ? cells : spread;
}

/** The puzzles in a run of cells that has caught some of a URL's or a sentence's own digits, hyphens or full stop. */
const puzzlesIn = (run: string) =>
  run.match(/(?<!\d)\d{81}(?!\d)/g) ?? (run.length < 162 && run.match(/^.{81}(?=\.$)|(?<=\d-|^-)[\d.]{81}(?=\.?$)/));

/** Finds the 81 cells, with blanks as they were written. */
function readCells(text: string): string {
  let rows: string[] = [];
  // Prose is skipped above and below the grid, but is `stray` between its rows.
  let prose = '';
  let skipped = '';
  let stray = '';
  // An editor may have trimmed the tabs of a row's last, empty cells.
  const trimmed = /\t\t/.test(text);
  for (const written of text.split(/[\n\r\u2028]+/)) {
    if (/^\s*(#|\/\/)/.test(written)) continue;
    const line =
      trimmed && /^\d?(\t\d?){0,7}$/.test(written) && /\d/.test(written) && (rows[0] || written[1])
        ? written + '\t'.repeat(9 - written.split('\t').length)
        : written.replace(/^\s*[a-z][\w ]*=\s*(?=\[.*\d)/i, '');
    const worded = PROSE.test(line);
    // A whole puzzle may stand among other things: a hash and a rating, or the rest of a URL.
    const runs = (line.match(/[\d._x*-]{41,}/gi) ?? [])
      .filter((run) => /\d/.test(run))
      .flatMap((run) => (worded && run.length > 81 && puzzlesIn(run)) || run);
    const row = rowIn(line);
    const border =
      !/\d/.test(line) && (/[+=\u2500\u2501\u2550]/.test(line) || (row.length !== 9 && /[-_*].*[-_*]/.test(line)));
    const whole = runs.some((run) => worded || run.length === 81);
    if (worded && !whole) prose = skipped = line;
    else if (whole || (row && !border)) {
      if (rows.length) stray ||= prose;
      prose = '';
      for (const cells of whole ? runs : [row]) rows.push(cells);
    }
  }
  const total = () => rows.join('').length;
  // A separator at the end of every row adds no cell.
  const width = rows.length > 1 ? 9 : 81;
  if (rows.every((row) => row.length === rows[0].length && !row.slice(width).trim())) {
    rows = rows.map((row) => row.slice(0, width));
  }
  // A row of dashes or of bare separators is an empty row if the grid needs it, and otherwise a rule or a gap.
  if (total() > 81) rows = rows.filter((row) => /[^ -]/.test(row));
  // A title may be a bare number or date.
  const title = rows[0]?.length;
  if ([2, 10].includes(rows.length) && title < 17 && title !== 9 && total() - title === 81) rows.shift();
  const found = total();
  if (found > 81 && found % 81 === 0) fail(`found more than one puzzle (${found / 81}); give one`);
  const odd = rows.length === 9 ? rows.findIndex((row) => row.length !== 9) : -1;
  if (found !== 81 && odd < 0) stray ||= skipped;
  const note = stray
    ? `; ${show(PROSE.exec(stray)?.[0])} in ${show(stray)} is not a cell`
    : odd < 0
      ? ''
      : `; row ${odd + 1} has ${rows[odd].length}`;
  if (found !== 81 || note) fail(`found ${found} cells${note}; use 81 in rows of 9, with 0 . _ - x or * for a blank`);
  return rows.join('');
}

/** Reads a puzzle as people paste it, and returns its grid. Refuses one without exactly one solution. */
export function parseSudoku(text: string): string {
  if (typeof text !== 'string') fail(`${show(text)} is not text`);
  if (text.length > MAX_INPUT_MB * MEGABYTE) fail(`larger than the limit of ${MAX_INPUT_MB} MB`);
  // Undoes what word processors and input methods do: wide digits, an ellipsis for three dots, long dashes, curly quotes.
  const plain = text
    .normalize('NFKC')
    .replace(/[–−]/g, '-')
    .replace(/[\u200b-\u200f\u2060‘-”]|%[\da-f]{2}/gi, ' ');
  const grid = readCells(plain).replace(/[^1-9]/g, '.');
  for (const cell of CELLS) {
    const twin = PEERS[cell].find((peer) => grid[cell] !== '.' && grid[peer] === grid[cell]);
    if (twin) fail(`the givens at ${cellName(cell)} and ${cellName(twin)} clash: both are ${grid[cell]}`);
  }
  const solutions = countSolutions(grid, 2);
  if (solutions !== 1) fail(`has ${solutions ? 'more than one' : 'no'} solution; check the givens`);
  return grid;
}
