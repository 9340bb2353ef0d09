import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../../../src/core/job.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { countSolutions, solveSudoku } from '../../../../src/games/vim-sudoku/engine/puzzle/solver.js';
import { plainSolutions } from './plainSolver.js';

const EMPTY = '.'.repeat(81);
const { puzzle, solution } = finish(digPuzzle(1, 55));
const withCells = (grid, edits) =>
  edits.reduce((text, [cell, to]) => text.slice(0, cell) + to + text.slice(cell + 1), grid);

test('a puzzle is solved with . or 0 for its blanks, and a full grid is its own solution', () => {
  for (const grid of [puzzle, puzzle.replaceAll('.', '0'), solution]) assert.equal(solveSudoku(grid), solution);
});

test('counts and solutions agree with plain backtracking, on proper, ambiguous and broken grids', () => {
  const edit = fc.tuple(fc.nat(80), fc.constantFrom(...'..........123456789'));
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.array(edit, { maxLength: 4 }), (seed, edits) => {
      const grid = withCells(finish(digPuzzle(seed, 53)).puzzle, edits);
      const all = plainSolutions(grid, 100);
      seen.add(Math.min(all.length, 2));
      assert.equal(countSolutions(grid, 100), all.length);
      if (all.length < 100) assert.ok(all.length ? all.includes(solveSudoku(grid)) : solveSudoku(grid) === null);
    }),
    { seed: 1, numRuns: 300 },
  );
  assert.equal(seen.size, 3);
});

test('a long count, in which the search changes how it guesses, is still exact', () => {
  let grid = puzzle;
  while (countSolutions(grid, 5001) <= 5000) grid = grid.replace(/\d/, '.');
  const all = plainSolutions(grid, Infinity).length;
  assert.ok(all > 5000);
  assert.equal(countSolutions(grid, Infinity), all);
});

test('counting stops at the limit', () => {
  for (const limit of [0, 1, 2, 1000]) assert.equal(countSolutions(EMPTY, limit), limit);
});

test('givens that clash in a row, a column or a box have no solution', () => {
  for (const cell of [8, 72, 20]) {
    const grid = withCells(EMPTY, [
      [0, '5'],
      [cell, '5'],
    ]);
    assert.deepEqual([solveSudoku(grid), countSolutions(grid, 2)], [null, 0]);
  }
});

test('a contradiction hidden in the last corner of a sparse grid is found', () => {
  // The last box has only two cells for 1, 2 and 3, and the rest has billions of fillings.
  const rows = ['......1..', '......2..', '......3..', '.......1.', '.......2.', '.......3.', '123......'];
  assert.equal(countSolutions(rows.join('').padEnd(81, '.'), 2), 0);
});

test('a malformed grid or limit is refused by name', () => {
  assert.throws(() => solveSudoku(puzzle.slice(1)), /grid: .* has 80 cells/);
  assert.throws(() => solveSudoku('a' + puzzle.slice(1)), /grid: .* holds "a"/);
  assert.throws(() => solveSudoku(null), /grid: null is not text/);
  for (const limit of [-1, 1.5, NaN, '2'])
    assert.throws(() => countSolutions(puzzle, limit), /limit: .* is not a count/);
});
