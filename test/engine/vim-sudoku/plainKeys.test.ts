import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { PLAIN_KEYS } from '../../../src/games/vim-sudoku/engine/keys/plain.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { tableOf } from '../../../src/shell/kernel/options/runInfo.js';
import { verifyReplay } from '../../../src/verify.js';
import { play, press, PUZZLE, ratingOf, solve } from './play.js';

/** On r1c3, a blank with another to its right. */
const plain = (text = '') => play(`<ArrowRight><ArrowRight>${text}`, { keys: 'plain' });

test('a digit enters, replaces and never counts', () => {
  assert.equal(plain('4').state.grid[2], '4');
  const { grid, cursor } = plain('41<ArrowDown>').state;
  assert.deepEqual([grid[2], cursor], ['1', { row: 1, col: 2 }]);
  assert.equal(plain('<Home>4').state.message.code, 'given');
});

for (const key of ['<Backspace>', '<Delete>', '0']) {
  test(`${key} clears a digit or notes, and leaves an empty cell in peace`, () => {
    assert.equal(plain(`4${key}`).state.grid, PUZZLE);
    assert.deepEqual(plain(`<Shift-4>${key}`).state.notes[2], []);
    assert.equal(plain(key).state.flash, null);
  });
}

test('n toggles notes, and Shift writes one', () => {
  assert.deepEqual(plain('n124<Shift-2>').state.notes[2], [1, 4]);
  assert.equal(plain('n1n4').state.grid[2], '4');
  assert.deepEqual(plain('<Shift-1><Shift-2>').state.notes[2], [1, 2]);
});

test('each key is one step of undo and redo', () => {
  assert.equal(plain('41<Ctrl-z>').state.grid[2], '4');
  assert.equal(plain('41<Ctrl-z><Ctrl-z><Ctrl-y>').state.grid[2], '4');
});

test('Shift-arrows select cells, which are noted and cleared together', () => {
  const game = plain('<Shift-ArrowRight><Shift-ArrowDown>2');
  assert.deepEqual(game.state.block, [2, 3, 11, 12]);
  assert.deepEqual(
    [game.state.grid, game.state.block.map((cell) => game.state.notes[cell])],
    [PUZZLE, [[2], [2], [2], []]],
  );
  assert.deepEqual(press(game, '<Delete>').notes.flat(), []);
  assert.deepEqual(press(game, '<ArrowLeft>').block, []);
  assert.equal(plain('<Shift-ArrowRight><Shift-ArrowLeft>4').state.grid[2], '4');
});

test("the pad's digits work on a selection, and a tap ends it", () => {
  const game = plain();
  game.dispatch({ kind: 'select', row: 0, col: 3 });
  game.dispatch({ kind: 'digit', digit: 2 });
  assert.deepEqual(game.state.notes.slice(2, 4), [[2], [2]]);
  game.dispatch({ kind: 'tap', row: 0, col: 2 });
  assert.deepEqual(game.state.block, []);
  assert.equal(game.dispatch({ kind: 'select', row: 9, col: 0 }).reason, 'bad-cell');
  assert.equal(play().dispatch({ kind: 'select', row: 0, col: 3 }).reason, 'needs-plain-keys');
});

test("Vim's keys do nothing, and plain chords are not Vim's", () => {
  for (const key of 'hjkixqv:/G') {
    const { cursor, mode, request, handled, pending } = plain(key).state;
    assert.deepEqual([cursor, mode, request, handled, pending], [{ row: 0, col: 2 }, 'normal', null, false, '']);
  }
  assert.equal(play().dispatch({ kind: 'key', key: 'Ctrl-z' }).ok, false);
});

test('Escape leaves a selection, then notes, and is then for the page', () => {
  const game = plain('n<Shift-ArrowRight>');
  const states = [1, 2, 3].map(() => press(game, '<Escape>')).map(({ mode, handled }) => `${mode} ${handled}`);
  assert.deepEqual(states, ['notes true', 'normal true', 'normal false']);
});

test('keystrokes cost neither points nor stars', () => {
  const game = solve(plain('<ArrowDown>'.repeat(3000)));
  assert.deepEqual([game.state.score, ratingOf(game).stars], [1000, 3]);
});

test('plain keys rank and verify apart, and Vim keys keep the tables of the first rules', () => {
  const table = (rules, options) => tableOf(rules, rules.options({ seed: 1, difficulty: 'hard', ...options }), []);
  assert.equal(table(sudokuRules, { keys: 'vim' }), table(sudokuRules.olderRules(1), {}));
  assert.notEqual(table(sudokuRules, { keys: 'plain' }), table(sudokuRules, {}));
  const replay = solve(createSudoku(generateSudoku({ seed: 1, keys: 'plain' }))).replay();
  assert.ok(verifyReplay(replay, { game: 'vim-sudoku', seed: 1, keys: 'plain' }).ok);
  assert.equal(verifyReplay(replay, { game: 'vim-sudoku', seed: 1 }).reason, 'wrong-options');
});

test('any plain keys leave the givens alone, and a save opens to the same state', () => {
  const keys = fc.array(fc.constantFrom(...Object.values(PLAIN_KEYS).flat()), { maxLength: 120, size: 'max' });
  const property = fc.property(keys, (pressed) => {
    const game = plain();
    for (const key of pressed) game.dispatch({ kind: 'key', key });
    const copy = plain();
    copy.load(game.save());
    assert.deepEqual(copy.state, game.state);
    assert.ok([...PUZZLE].every((given, cell) => given === '.' || given === game.state.grid[cell]));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
