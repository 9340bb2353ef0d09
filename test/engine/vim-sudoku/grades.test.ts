import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { range } from '../../../src/core/math.js';
import { withGenerator } from '../../../src/core/versions.js';
import * as engine from '../../../src/games/vim-sudoku/engine/index.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { GRADES } from '../../../src/games/vim-sudoku/engine/techniques/names.js';
import { verifyReplay } from '../../../src/verify.js';
import { after, press, ratingOf, solve } from './play.js';

const { countSolutions, createSudoku, generateSudoku, gradeSudoku } = engine;
/** For the tests that any puzzle of a grade will do for. */
const ONE_OF_EACH = GRADES.map((grade) => generateSudoku({ seed: 1, grade }));
const BANDS = { easy: [0, 1.5], medium: [1.5, 2.5], hard: [2.5, 5], diabolical: [5, 7.5] };

/** Two unrelated solutions agree in 9 cells on average. */
function assertUnrelated(definitions) {
  for (const [i, a] of definitions.entries()) {
    for (const b of definitions.slice(i + 1)) {
      assert.ok([...a.solution].filter((digit, cell) => digit === b.solution[cell]).length < 27);
    }
  }
}

for (const [grade, [from, below]] of Object.entries(BANDS)) {
  test(`a ${grade} puzzle is unique, symmetrical, solved by the grader and in its band`, () => {
    for (const seed of range(25)) {
      const { puzzle, solution, timeLimit } = generateSudoku({ seed, grade });
      const { solved, rating } = gradeSudoku(puzzle);
      assert.ok(solved && rating >= from && rating < below, `seed ${seed} is rated ${rating}`);
      assert.deepEqual([countSolutions(puzzle, 2), engine.solveSudoku(puzzle), timeLimit], [1, solution, 0]);
      const shape = [...puzzle].map((cell) => cell === '.');
      assert.deepEqual(shape, shape.toReversed());
    }
  });
}

test("a seed's grades are unrelated to each other and to its difficulties", () => {
  for (const seed of [0, 'x', '2026-12-25', '2027-03-01']) {
    assertUnrelated([...Object.keys(BANDS).map((grade) => generateSudoku({ seed, grade })), generateSudoku({ seed })]);
  }
});

test('the keys do not change the puzzle', () => {
  assert.equal(generateSudoku({ seed: 1, keys: 'plain' }).puzzle, generateSudoku({ seed: 1 }).puzzle);
});

test('a harder grade has more time for its stars, and a hint costs more points', () => {
  const stars = ONE_OF_EACH.map((definition) => {
    const game = createSudoku({ ...definition, keys: 'plain' });
    game.dispatch({ kind: 'advance', ms: 17 * 60_000 });
    return ratingOf(solve(game)).stars;
  });
  assert.deepEqual(stars, [0, 1, 2, 3]);
  const hints = ONE_OF_EACH.map((definition) => createSudoku(definition).state.hintsLeft);
  assert.deepEqual(hints, [20, 10, 5, 5]);
});

test(':new takes a grade', () => {
  const graded = (text) => press(createSudoku(generateSudoku({ seed: 1, grade: 'easy' })), text).request;
  assert.deepEqual(after(':new diabolical<Enter>').request, { kind: 'new', grade: 'diabolical' });
  assert.deepEqual(after(':new grade Hard<Enter>').request, { kind: 'new', grade: 'hard' });
  assert.deepEqual(after(':new hard<Enter>').request, { kind: 'new', difficulty: 'hard' });
  assert.deepEqual(graded(':new hard<Enter>'), { kind: 'new', grade: 'hard' });
  assert.deepEqual(after(':new grade d').completions, ['new grade diabolical']);
});

const VARIANTS = [{}, { difficulty: 'medium' }, { difficulty: 'hard' }, { technique: 'singles' }, { removedCells: 30 }];
const firstGenerator = withGenerator(sudokuRules.olderRules(1), 1);
const oldDefinition = (options) => finish(firstGenerator.generate(firstGenerator.options(options)));

test("from 2027 on, one date's puzzles are unrelated", () => {
  for (const seed of ['2027-01-01', '2028-02-29', '2100-12-31']) {
    assertUnrelated(VARIANTS.map((variant) => generateSudoku({ seed, ...variant })));
  }
});

test('every other seed keeps its puzzles', () => {
  for (const seed of ['2026-12-31', '2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01b', 20270101, 'zebra']) {
    for (const variant of VARIANTS) {
      assert.equal(generateSudoku({ seed, ...variant }).puzzle, oldDefinition({ seed, ...variant }).puzzle);
    }
  }
});

test("a replay of the first generator's 2027 puzzle verifies, and cannot pass as the second's", () => {
  const expected = { game: 'vim-sudoku', seed: '2027-01-01' };
  const replay = solve(createSudoku(oldDefinition({ seed: expected.seed }))).replay();
  assert.deepEqual([replay.rules, replay.generator, verifyReplay(replay, expected).ok], [1, 1, true]);
  assert.equal(verifyReplay({ ...replay, generator: 2 }, expected).reason, 'wrong-options');
  assert.equal(verifyReplay(replay, { ...expected, keys: 'plain' }).reason, 'wrong-options');
});

test('generator 2 gives the puzzles that were recorded from it', () => {
  const recorded = JSON.parse(
    readFileSync(new URL('../../fixtures/vim-sudoku/generator-2.json', import.meta.url), 'utf8'),
  );
  for (const { options, puzzle } of recorded)
    assert.equal(generateSudoku(options).puzzle, puzzle, JSON.stringify(options));
});
