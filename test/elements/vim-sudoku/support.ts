import '../../../src/games/vim-sudoku/index.js';
import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  click,
  findAll,
  frames,
  mount,
  part,
  play,
  press,
  hesitate,
  textOf,
  until,
} from '../../support/browser.js';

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

export const waiting = (attributes = '') => mount(`<vim-sudoku storage="off" ${attributes}></vim-sudoku>`);

/** Clicks a button as somebody does who has read the screen, and not as the second half of a double click. */
export async function choose(el, name) {
  await until(() => buttonNamed(el, name), name);
  await Promise.all(el.shadowRoot.getAnimations().map((animation) => animation.finish()));
  await hesitate();
  await click(buttonNamed(el, name));
}

export const messageOf = (el) => textOf(part(el, 'message'));

export function solve(el) {
  for (const blank of blanksOf(el.definition)) el.act({ kind: 'tap', ...blank });
  return until(() => part(el, 'result-screen'));
}

/** Leaves as a closing page does. */
export function leave(el) {
  dispatchEvent(new Event('pagehide'));
  el.remove();
}

export async function expectAccessible(el) {
  await frames();
  await Promise.all(el.shadowRoot.getAnimations().map((animation) => animation.finish()));
  await expect(el).to.be.accessible();
}

/** Presses K, and waits for the first stage. */
export async function explain(el) {
  await keys('K');
  await until(() => el.shadowRoot.querySelector('.telling'));
}

export async function openDetails(el) {
  await choose(el, 'Details');
  await until(() => part(el, 'breakdown'));
}
