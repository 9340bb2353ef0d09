import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sudokuSvg } from '../../../src/games/vim-sudoku/engine/index.js';
import { PUZZLE, SOLUTION } from './play.js';

/** The grid that an image shows, read from where its digits stand. */
function gridIn(svg, pattern = /<text x="(\d+)" y="(\d+)"[^>]*>(\d)</g) {
  const grid = Array(81).fill('.');
  for (const [, x, y, digit] of svg.matchAll(pattern)) grid[Math.floor(y / 50) * 9 + Math.floor(x / 50)] = digit;
  return grid.join('');
}

test('draws a puzzle, with either mark for blanks, or a full grid', () => {
  assert.match(sudokuSvg(PUZZLE), /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="450" height="450"/);
  assert.equal(gridIn(sudokuSvg(PUZZLE.replaceAll('.', '0'))), PUZZLE);
  assert.equal(gridIn(sudokuSvg(SOLUTION)), SOLUTION);
});

test('draws the solution, with the givens in bold', () => {
  const svg = sudokuSvg(PUZZLE, { solution: true });
  assert.equal(gridIn(svg), SOLUTION);
  assert.equal(gridIn(svg, /<text x="(\d+)" y="(\d+)" font-weight="bold">(\d)</g), PUZZLE);
});

test('a title stays text', () => {
  const svg = sudokuSvg(PUZZLE, { title: '<b>Tom & Jo\0</b>', size: 200 });
  assert.ok(svg.includes('>&#60;b&#62;Tom &#38; Jo &#60;/b&#62;</text>') && svg.includes('width="200"'));
});

test('refuses what it cannot draw', () => {
  assert.throws(() => sudokuSvg('123'), /grid: "123" has 3 cells/);
  assert.throws(() => sudokuSvg('.'.repeat(81), { solution: true }), /more than one solution/);
  assert.throws(() => sudokuSvg(PUZZLE, { titel: 'x' }), /did you mean "title"/);
});
