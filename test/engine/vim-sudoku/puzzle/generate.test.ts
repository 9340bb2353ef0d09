import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish } from '../../../../src/core/job.js';
import { range } from '../../../../src/core/math.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { plainSolutions } from './plainSolver.js';

test('every count of blanks from 1 to 60 is met exactly, with one solution', () => {
  for (let blanks = 1; blanks <= 60; blanks++) {
    for (const seed of [0, blanks, 0xffffffff]) {
      const { puzzle, solution } = finish(digPuzzle(seed, blanks));
      assert.equal(puzzle.split('.').length - 1, blanks);
      assert.deepEqual(plainSolutions(puzzle, 2), [solution]);
    }
  }
});

test('a seed gives the same puzzle when its job is interleaved with others', () => {
  const job = digPuzzle(5, 60);
  let step;
  let slices = 0;
  while (!(step = job.next()).done) {
    assert.ok(step.value >= 0 && step.value < 1);
    finish(digPuzzle(slices++, 50));
  }
  assert.ok(slices > 0);
  assert.deepEqual(step.value, finish(digPuzzle(5, 60)));
});

test('seeds give different grids, with no cell favouring a digit or being left blank more than others', () => {
  const made = range(1800).map((seed) => finish(digPuzzle(seed, 40)));
  assert.equal(new Set(made.map(({ solution }) => solution)).size, made.length);
  for (const cell of range(81)) {
    const blank = made.filter(({ puzzle }) => puzzle[cell] === '.').length;
    assert.ok(Math.abs(blank - 889) < 100, `cell ${cell} is blank ${blank} times`);
    for (const digit of '123456789') {
      const times = made.filter(({ solution }) => solution[cell] === digit).length;
      assert.ok(Math.abs(times - 200) < 60, `cell ${cell} is ${digit} ${times} times`);
    }
  }
});

test('a count of blanks that cannot be dug is refused', () => {
  for (const blanks of [0, 61, 2.5]) assert.throws(() => finish(digPuzzle(1, blanks)), /removed-cells: .* use 1 to 60/);
});
