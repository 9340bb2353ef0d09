import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { finish } from '../../../../src/core/job.js';
import { range } from '../../../../src/core/math.js';
import { generateSudoku, gradeSudoku } from '../../../../src/games/vim-sudoku/engine/index.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { candidatesOf } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import {
  bandOf,
  gradeOf,
  nextStep,
  techniquePuzzle,
} from '../../../../src/games/vim-sudoku/engine/techniques/index.js';
import { easiestStep, LADDER } from '../../../../src/games/vim-sudoku/engine/techniques/ladder.js';
import { FIRST_FAMILIES, LATER_FAMILIES } from '../../../../src/games/vim-sudoku/engine/techniques/names.js';
import { applyStep } from '../../../../src/games/vim-sudoku/engine/techniques/step.js';
import { plainSolutions } from '../puzzle/plainSolver.js';
import { BEYOND } from './positions.js';

/** The rating of the hardest hint on the way through a puzzle, and whether the hints finish it. */
function hinted(grid, next = (candidates) => nextStep(grid, candidates)) {
  let candidates = candidatesOf(grid);
  let rating = 0;
  for (let step; (step = next(candidates)); candidates = applyStep(candidates, step))
    rating = Math.max(rating, step.rating);
  return { rating, solved: !candidates.some(Boolean) };
}

const graded = range(120).map((seed) => {
  const { puzzle } = finish(digPuzzle(seed, 56));
  return { puzzle, grade: gradeSudoku(puzzle), hints: hinted(puzzle) };
});

test('a full grid needs no step, and one blank is rated 1', () => {
  const { puzzle, solution } = finish(digPuzzle(1, 1));
  assert.deepEqual(gradeSudoku(solution), { rating: 0, technique: null, solved: true });
  assert.deepEqual(gradeSudoku(puzzle.replace('.', '0')), { rating: 1, technique: 'hidden_single', solved: true });
});

test('a puzzle is rated by its hardest step', () => {
  const hard = graded.filter(({ grade }) => grade.rating >= 4 && grade.rating < 5);
  assert.ok(hard.length > 3);
  for (const { grade, hints } of hard) assert.equal(grade.rating, hints.rating);
});

test('a pattern that leaves a hidden single at once is rated below a naked single', () => {
  const direct = graded.filter(({ grade }) => grade.rating > 1.5 && grade.rating < 2.3);
  assert.ok(direct.length > 5);
  for (const { grade, hints } of direct) {
    assert.equal(grade.technique, { 1.7: 'pointing', 1.9: 'claiming', 2: 'hidden_pair' }[grade.rating]);
    assert.ok(hints.rating >= 2.3);
  }
});

test('the advanced techniques solve what the basic ones cannot, and move no puzzle to another grade', () => {
  assert.ok(graded.some(({ hints }) => !hints.solved));
  for (const { puzzle, grade } of graded)
    assert.deepEqual([grade.solved, bandOf(grade.rating)], [true, gradeOf(puzzle)]);
});

test('where every technique runs out, the puzzle is unsolved and rated above them all', () => {
  const { solved, rating } = gradeSudoku(BEYOND);
  assert.deepEqual([solved, rating], [false, 10]);
});

test('a grid without exactly one solution is never solved, and a malformed one is refused', () => {
  const { solution } = finish(digPuzzle(1, 1));
  for (const grid of ['.'.repeat(81), solution.replace(/[12]/g, '.'), solution[1] + solution.slice(1)]) {
    assert.equal(gradeSudoku(grid).solved, false);
  }
  assert.throws(() => gradeSudoku('123'), /grid: "123" has 3 cells/);
});

const FAMILIES = ['singles', 'intersections', 'subsets', 'fish', 'turbots', 'wings', 'uniqueness', 'chains'];

const MEMBERS = {
  singles: /_single$/,
  intersections: /^(pointing|claiming)$/,
  subsets: /_(pair|triple)$/,
  fish: /^(x_wing|swordfish)$/,
  wings: /^xyz?_wing$/,
  turbots: /^(skyscraper|two_string_kite|turbot_fish)$/,
  uniqueness: /^unique_/,
  fins: /^(finned|sashimi)_/,
  chains: /^(x_chain|xy_chain|alternating_|color_)/,
  als: /^(wxyz_wing|als_)/,
};

for (const family of FIRST_FAMILIES) {
  test(`a ${family} puzzle has one solution, needs that family, and needs nothing later`, () => {
    const rank = FAMILIES.indexOf(family);
    const solvedBy = (grid, families) => {
      const ladder = LADDER.filter((rung) => FAMILIES.indexOf(rung[1]) < families);
      return hinted(grid, (candidates) => easiestStep(candidates, ladder)?.[0]).solved;
    };
    const made = range(5).map((seed) => finish(techniquePuzzle(seed, family)));
    for (const { puzzle, solution } of made) {
      assert.deepEqual(plainSolutions(puzzle, 2), [solution]);
      assert.match(gradeSudoku(puzzle).technique, MEMBERS[family]);
      assert.deepEqual([solvedBy(puzzle, rank), solvedBy(puzzle, rank + 1)], [false, true]);
    }
    assert.equal(new Set(made.map(({ puzzle }) => puzzle)).size, made.length);
    assert.deepEqual(finish(techniquePuzzle(0, family)), made[0]);
  });
}

const PINNED = JSON.parse(readFileSync('test/fixtures/vim-sudoku/later-families.json', 'utf8'));

for (const technique of LATER_FAMILIES) {
  test(`a ${technique} puzzle has one solution and its hardest step in that family, and its seed keeps it`, () => {
    for (const [seed, pinned] of Object.entries(PINNED[technique])) {
      const { puzzle, solution } = generateSudoku({ seed, technique });
      assert.equal(puzzle, pinned);
      assert.deepEqual(plainSolutions(puzzle, 2), [solution]);
      assert.match(gradeSudoku(puzzle).technique, MEMBERS[technique]);
    }
  });
}

test('an unknown family is refused with those that are known', () => {
  assert.throws(
    () => generateSudoku({ seed: 1, technique: 'eels' }),
    /technique: "eels" is not known; use singles, in/,
  );
});
