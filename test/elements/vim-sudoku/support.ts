import '../../../src/games/vim-sudoku/index.js';
import { findAll, play, press } from '../../support/browser.js';

/** Generated from the seed 3 on hard. */
export const PUZZLE = '....98......1..7.6481.....2..8....51.645832....2.........6.1...7.9.2.3.8.4.8.912.';

export const sudoku = (attributes = `puzzle="${PUZZLE}"`) =>
  play(`<vim-sudoku storage="off" ${attributes}></vim-sudoku>`);

/** Real keys, with named ones in angle brackets: `keys('i5<Escape>')`. */
export const keys = (text) => press(...text.match(/<[^>]+>|./g).map((key) => key.replace(/^<(.+)>$/, '$1')));

export const cells = (el) => findAll(el, '.cell');
export const cellAt = (el, row, col) => cells(el)[row * 9 + col];
export const cellsWith = (el, name) => cells(el).flatMap((cell, i) => (cell.classList.contains(name) ? i : []));
export const cursorOf = (el) => [el.state.cursor.row, el.state.cursor.col];

export const blanksOf = ({ puzzle, solution }) =>
  [...puzzle].flatMap((given, cell) =>
    given === '.' ? { row: Math.floor(cell / 9), col: cell % 9, digit: +solution[cell] } : [],
  );

/** The keys that fill every blank. */
export const winningKeys = (definition) =>
  blanksOf(definition)
    .map(({ row, col, digit }) => `${row + 1}G${col + 1}|i${digit}<Escape>`)
    .join('');
