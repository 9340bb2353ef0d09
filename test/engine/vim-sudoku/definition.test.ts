import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import * as engine from '../../../src/games/vim-sudoku/engine/index.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { blanksOf, PUZZLE, SOLUTION } from './play.js';

const { countSolutions, createSudoku, generateSudoku } = engine;
const DEFAULTS = { seed: 1, difficulty: 'easy', timeLimit: 600, keys: 'vim' };

test('the entry exports the public engine and nothing else', () => {
  const names = `countSolutions createSudoku generateSudoku gradeSudoku parseSudoku parseSudokuPosition solveSudoku
    splitSudokus sudokuScore sudokuSvg`;
  assert.deepEqual(Object.keys(engine), names.split(/\s+/));
});

for (const [options, blanks] of [
  [{}, 25],
  [{ difficulty: 'medium' }, 40],
  [{ difficulty: ' HARD ' }, 50],
  [{ difficulty: 'hard', removedCells: '1' }, 1],
  [{ removedCells: 60 }, 60],
]) {
  test(`${JSON.stringify(options)} gives ${blanks} blanks and one solution`, () => {
    const { puzzle } = generateSudoku({ seed: 'x', ...options });
    assert.deepEqual([blanksOf(puzzle).length, countSolutions(puzzle, 2)], [blanks, 1]);
  });
}

test('a puzzle outranks a grade, then a technique, then a blank count, and a definition remembers its options', () => {
  for (const [given, kept] of [
    [{ technique: null, puzzle: '' }, {}],
    [{ removedCells: 30 }, { removedCells: 30 }],
    [{ removedCells: 30, technique: 'singles' }, { technique: 'singles' }],
    [
      { technique: 'singles', difficulty: 'hard', grade: ' Easy' },
      { grade: 'easy', timeLimit: 0 },
    ],
    [
      { grade: 'medium', timeLimit: 600, keys: 'PLAIN' },
      { grade: 'medium', difficulty: 'medium', keys: 'plain' },
    ],
    [{ grade: 'hard', technique: 'singles', puzzle: PUZZLE.replaceAll('.', '0') }, { puzzle: PUZZLE }],
  ]) {
    const options = sudokuRules.options({ seed: '1', ...given });
    assert.deepEqual(options, { ...DEFAULTS, ...kept });
    assert.deepEqual(sudokuRules.options(options), options);
    const definition = generateSudoku(options);
    assert.deepEqual(createSudoku(definition).definition, definition);
    assert.deepEqual(createSudoku(definition).replay().options, options);
  }
});

test('a puzzle needs no seed, and a hand-made definition needs only its two grids', () => {
  const definition = { ...DEFAULTS, seed: 0, puzzle: PUZZLE, solution: SOLUTION, generated: false, rules: 3 };
  assert.deepEqual(generateSudoku({ puzzle: PUZZLE }), definition);
  assert.deepEqual(createSudoku({ puzzle: PUZZLE.replaceAll('.', '0'), solution: SOLUTION }).definition, definition);
});

for (const [options, message] of [
  [{ seed: undefined }, /seed: is missing/],
  [{ seed: 'daily' }, /needs a calendar/],
  [{ timeLimit: 'ten' }, /time-limit: "ten" is not a number of seconds; use 0 to 86400/],
  [{ removedCells: 61 }, /removed-cells: 61 is out of range; use 1 to 60/],
  [{ technique: 'guessing' }, /technique: "guessing" is not known/],
  [{ grade: 'evil' }, /grade: "evil" is not known; use easy, medium, hard, diabolical/],
  [{ keys: 'emacs' }, /keys: "emacs" is not known; use vim, plain/],
  [{ puzzle: SOLUTION }, /puzzle: has no blank/],
  [{ dificulty: 'hard' }, /did you mean "difficulty"/],
]) {
  test(`options are refused with ${message}`, () =>
    assert.throws(() => generateSudoku({ seed: 1, ...options }), message));
}

for (const [fault, fields, message] of [
  ['no solution', { solution: undefined }, /solution: undefined is not a grid/],
  ['a short puzzle', { puzzle: '53..7' }, /puzzle: "53..7" is not a grid/],
  ['a blank in the solution', { solution: PUZZLE }, /does not solve/],
  ['a clash in the solution', { solution: `531${SOLUTION.slice(3)}` }, /does not solve/],
  ['the solution of another puzzle', { solution: generateSudoku({ seed: 1 }).solution }, /does not solve/],
  ['nothing to solve', { puzzle: SOLUTION }, /has no blank/],
  ['a bad limit', { timeLimit: -1 }, /time-limit/],
]) {
  test(`a definition with ${fault} is refused`, () => {
    assert.throws(() => createSudoku({ puzzle: PUZZLE, solution: SOLUTION, ...fields }), message);
  });
}

test('garbage in a definition is refused with an input error, or else plays and saves', () => {
  const sound = generateSudoku({ seed: 1 });
  const field = fc.constantFrom(...Object.keys(sound), 'technique', 'removedCells', '__proto__');
  const edited = fc.tuple(field, fc.jsonValue()).map(([name, value]) => ({ ...sound, [name]: value }));
  const property = fc.property(fc.oneof(fc.jsonValue(), edited), (definition) => {
    let game;
    try {
      game = createSudoku(definition);
    } catch (error) {
      return assert.ok(error instanceof InputError, error.message);
    }
    assert.ok(game.dispatch({ kind: 'key', key: 'H' }).ok);
    game.load(game.save());
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a definition with several solutions is refused', () => {
  const definition = { ...generateSudoku({ seed: 1 }), puzzle: '.'.repeat(81) };
  assert.throws(() => createSudoku(definition), /more than one solution/);
});
