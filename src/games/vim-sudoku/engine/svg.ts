import { refuse } from '../../../core/InputError.js';
import { range } from '../../../core/math.js';
import { flag, integer, readOptions, text } from '../../../core/options.js';
import { CELLS, checkGrid, colOf, rowOf } from './puzzle/grid.js';
import { countSolutions, solveSudoku } from './puzzle/solver.js';

export interface SudokuSvgOptions {
  /** Fills the blanks with the solution, in lighter type than the givens. */
  solution?: boolean;
  /** A heading above the grid, which is also the image's name for screen readers. */
  title?: string;
  /** The width in pixels, 450 unless set. */
  size?: number;
}

const OPTIONS = { solution: flag, title: text(200), size: integer(9, 10_000) };
const DEFAULT_SIZE = 450;

// Lengths are in the units of the view box.
const CELL = 50;
const SIDE = 9 * CELL;
const MARGIN = 2;
const WIDTH = SIDE + 2 * MARGIN;
const DIGIT_SIZE = 32;
/** From a cell's top to its digit's baseline. Not every layout program knows `dominant-baseline`. */
const BASELINE = 36;
const TITLE_HEIGHT = 40;
const TITLE_SIZE = 22;
const TITLE_BASELINE = -14;
/** A generous width for a letter, as a part of the font's size. */
const LETTER_WIDTH = 0.6;

/** XML has no way to write control characters or half of a surrogate pair. */
const escapeXml = (words: string) =>
  words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function solutionOf(grid: string): string {
  const solutions = countSolutions(grid, 2);
  return solutions === 1 ? solveSudoku(grid)! : refuse('grid', `has ${solutions ? 'more than one' : 'no'} solution`);
}

const isDigit = (value: string) => Number(value) > 0;

const linesAt = (places: number[]) => places.map((i) => `M${i * CELL} 0v${SIDE}M0 ${i * CELL}h${SIDE}`).join('');

function digitAt(cell: number, digit: string, given: boolean): string {
  const x = colOf(cell) * CELL + CELL / 2;
  const y = rowOf(cell) * CELL + BASELINE;
  return `<text x="${x}" y="${y}"${given ? ' font-weight="bold"' : ''}>${digit}</text>`;
}

function heading(title: string): string {
  const size = Math.min(TITLE_SIZE, Math.floor(SIDE / (title.length * LETTER_WIDTH)));
  return `<text x="${SIDE / 2}" y="${TITLE_BASELINE}" font-size="${size}">${escapeXml(title)}</text>`;
}

/** A standalone black-on-white SVG of a grid, or of its solution. */
export function sudokuSvg(grid: string, options: SudokuSvgOptions = {}): string {
  checkGrid(grid);
  const { solution, title, size = DEFAULT_SIZE } = readOptions(OPTIONS, options);
  const shown = solution ? solutionOf(grid) : grid;
  const top = -MARGIN - (title ? TITLE_HEIGHT : 0);
  const height = SIDE + MARGIN - top;
  const frame = `width="${size}" height="${Math.round((size * height) / WIDTH)}" viewBox="${-MARGIN} ${top} ${WIDTH} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame} role="img">`,
    `<title>${escapeXml(title ?? 'Sudoku')}</title>`,
    `<rect x="${-MARGIN}" y="${top}" width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<path d="${linesAt(range(9).filter((i) => i % 3))}" stroke="#000"/>`,
    `<path d="${linesAt([0, 3, 6, 9])}" stroke="#000" stroke-width="3" stroke-linecap="square"/>`,
    `<g font-family="Helvetica, Arial, sans-serif" font-size="${DIGIT_SIZE}" text-anchor="middle" fill="#000">`,
    ...(title ? [heading(title)] : []),
    ...CELLS.filter((cell) => isDigit(shown[cell])).map((cell) => digitAt(cell, shown[cell], isDigit(grid[cell]))),
    '</g>',
    '</svg>\n',
  ].join('\n');
}
