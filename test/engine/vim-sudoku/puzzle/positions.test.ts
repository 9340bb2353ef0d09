import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createSudoku,
  generateSudoku,
  parseSudoku,
  parseSudokuPosition,
  splitSudokus,
} from '../../../../src/games/vim-sudoku/engine/index.js';
import { bitOf, candidatesOf, CELLS, DIGITS, digitsOf } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { verifyReplay } from '../../../../src/verify.js';
import { blanksOf, press, solve } from '../play.js';

const { puzzle, solution } = generateSudoku({ seed: 4, grade: 'hard' });
const entered = blanksOf(puzzle).slice(0, 6);
const grid = CELLS.map((cell) => (entered.includes(cell) ? solution[cell] : puzzle[cell])).join('');
const notes = candidatesOf(grid);
const NO_NOTES = CELLS.map(() => 0);

const rows = (cells, between = ' ') => DIGITS.map((row) => cells.slice(row * 9 - 9, row * 9).join(between));
const cellsWith = (mark, noted) =>
  CELLS.map((cell) =>
    entered.includes(cell) ? mark + grid[cell] : notes[cell] ? noted(digitsOf(notes[cell]).join('')) : grid[cell],
  );
const sdx = rows(cellsWith('u', (digits) => digits)).join('\n');
const run = cellsWith('+', () => '.').join('');
const boxed = (cells) =>
  [
    '.---.---.---.',
    ...rows(cells.map((cell, i) => (i % 3 ? '' : '| ') + cell.padEnd(7))).map((row) => `${row}|`),
    "'---'---'---'",
  ].join('\n');

test('the position has a cell with one candidate, which must not be taken for a given', () => {
  assert.ok(notes.some((mask) => digitsOf(mask).length === 1));
});

for (const [name, text, expected] of [
  ['.sdx', sdx, notes],
  [
    '.sdx in capitals with CRLF, under a comment',
    `#A me\r\n${sdx.toUpperCase().replaceAll('\n', '\r\n')}\r\n\r\n`,
    notes,
  ],
  ["HoDoKu's library line", `:0000:x:${run}:::`, notes],
  ['a line with + before each entry', run, NO_NOTES],
  ['a candidate grid with + before each entry', boxed(cellsWith('+', (digits) => digits)), notes],
  [
    'candidates in braces',
    rows(
      cellsWith('+', (digits) => `{${digits}}`),
      ',',
    ).join('\n'),
    notes,
  ],
  [
    'the puzzle, the entries and the candidates in turn',
    [rows([...puzzle], ''), '', rows([...grid], ''), '', boxed(cellsWith('', (digits) => digits))].flat().join('\n'),
    notes,
  ],
  [
    '.sdk with a state',
    ['[Puzzle]', rows([...puzzle], ''), '[State]', rows([...grid], '')].flat().join('\n'),
    NO_NOTES,
  ],
]) {
  test(`${name} keeps entries and notes apart from the givens`, () => {
    assert.deepEqual(parseSudokuPosition(text), { puzzle, grid, notes: expected });
    assert.equal(parseSudoku(text), puzzle);
  });
}

test('729 characters are the candidates of each cell', () => {
  const masks = candidatesOf(puzzle);
  const text = CELLS.flatMap((cell) =>
    DIGITS.map((digit) => (masks[cell] & bitOf(digit) || +puzzle[cell] === digit ? digit : '.')),
  );
  assert.deepEqual(parseSudokuPosition(text.join('')), { puzzle, grid: puzzle, notes: masks });
});

test("a library line's deleted candidates are left out, and Explain goes on from there", () => {
  const cell = notes.findIndex((mask) => digitsOf(mask).length > 2);
  const digit = digitsOf(notes[cell]).find((other) => other !== +solution[cell]);
  const text = `:0000:x:${run}:${digit}${Math.trunc(cell / 9) + 1}${(cell % 9) + 1}::`;
  const game = createSudoku(generateSudoku({ puzzle: text }));
  assert.ok(!game.state.notes[cell].includes(digit));
  assert.equal(press(game, 'K').explanation.candidates[cell], notes[cell] ^ bitOf(digit));
});

test('a game begins at the position, whose entries can be changed, and its replay verifies only against that', () => {
  const game = createSudoku(generateSudoku({ puzzle: sdx }));
  assert.deepEqual([game.definition.puzzle, game.state.grid, game.state.notes], [puzzle, grid, notes.map(digitsOf)]);
  game.dispatch({ kind: 'tap', row: Math.trunc(entered[0] / 9), col: entered[0] % 9, digit: 0 });
  assert.equal(game.state.grid[entered[0]], '.');
  const replay = solve(game).replay();
  assert.equal(verifyReplay(replay, { game: 'vim-sudoku', puzzle: sdx }).outcome, 'won');
  assert.equal(verifyReplay(replay, { game: 'vim-sudoku', puzzle }).reason, 'wrong-options');
});

test('a definition whose position changes a given, or stands on a generated puzzle, is refused', () => {
  const definition = generateSudoku({ puzzle: sdx });
  assert.throws(
    () => createSudoku({ ...definition, position: { grid: '.'.repeat(81), notes } }),
    /position: does not fit/,
  );
  assert.throws(() => createSudoku({ ...definition, generated: true }), /position: belongs only/);
});

test('a solution may stand before its puzzle', () => {
  for (const text of [`${solution},${puzzle}`, [rows([...solution]), 'Puzzle', rows([...puzzle])].flat().join('\n')]) {
    assert.deepEqual(parseSudokuPosition(text), { puzzle, grid: puzzle, notes: NO_NOTES });
  }
});

test("a spreadsheet's title row may end in separators, whatever the title", () => {
  for (const between of ',;\t') {
    const sheet = rows(
      [...puzzle].map((cell) => cell.replace('.', '')),
      between,
    );
    for (const title of ['Monday', 'Sudoku 12', '2027-01-05', '4', 'No. 4']) {
      assert.equal(parseSudoku([title + between.repeat(8), ...sheet].join('\r\n')), puzzle, title);
    }
  }
});

test('a row of the grid is never dropped for a title', () => {
  const [first, ...rest] = rows(
    [...puzzle].map((cell) => cell.replace('.', '')),
    ',',
  );
  assert.throws(() => parseSudoku([`${first},,`, 'Monday,,,,,,,,', ',,,,,,,,', ...rest].join('\n')), /is not a cell/);
});

test('a file of many puzzles is split, with or without solutions, and one alone is asked for otherwise', () => {
  const made = DIGITS.map((seed) => generateSudoku({ seed }));
  const puzzles = made.map((one) => one.puzzle);
  assert.deepEqual(splitSudokus(puzzles.join('\n')), puzzles);
  assert.deepEqual(splitSudokus(made.map((one) => `${one.puzzle},${one.solution}`).join('\n')), puzzles);
  assert.deepEqual(splitSudokus(made.map((one) => `${one.solution},${one.puzzle}`).join('\n')), puzzles);
  assert.deepEqual(
    splitSudokus(made.map((one, i) => [`Grid ${i}`, ...rows([...one.puzzle], '')].join('\n')).join('\n')),
    puzzles,
  );
  assert.equal(parseSudokuPosition(splitSudokus(`${puzzles[0]}\n:0000:x:${run}:::`)[1]).grid, grid);
  assert.throws(() => parseSudoku(puzzles.join('\n')), /more than one puzzle \(9\)/);
});
