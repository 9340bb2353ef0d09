import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { after, enter, play, playFirstRules, press, PUZZLE, SOLUTION } from './play.js';

test('a hint shows the digit of a blank for a second, and does not enter it', () => {
  const game = play('H');
  const { flash, grid, hints, message } = game.state;
  const [cell] = flash.cells;
  assert.deepEqual(
    [flash.kind, flash.digit, PUZZLE[cell], grid, hints],
    ['hint-flash-correct', +SOLUTION[cell], '.', PUZZLE, 1],
  );
  assert.deepEqual(message.params, { row: Math.floor(cell / 9) + 1, col: (cell % 9) + 1, digit: flash.digit });
  game.dispatch({ kind: 'advance', ms: 999 });
  assert.deepEqual(press(game, 'j').flash, flash);
  game.dispatch({ kind: 'advance', ms: 1 });
  assert.equal(game.state.flash, null);
});

for (const key of ['H', 'K']) {
  test(`${key} points out a wrong entry first, and keeps its digit back`, () => {
    const { flash, message, explanation } = after(`wi4<ArrowRight>1<Escape>${key}`);
    assert.deepEqual(
      [flash.kind, flash.cells, flash.digit, message.code, explanation],
      ['hint-flash-error', [3], 0, 'hint_wrong', null],
    );
  });

  for (const [difficulty, limit] of Object.entries({ easy: 20, medium: 10, hard: 5 })) {
    test(`${limit} times ${key} loses on ${difficulty} under the first rules`, () => {
      const game = playFirstRules(key.repeat(limit - 1), { difficulty });
      assert.equal(game.state.status, 'started');
      assert.deepEqual([press(game, key).status, game.state.score], ['game-over', 0]);
      const stats = { keystrokes: limit, hints: limit };
      assert.deepEqual(game.summary(), {
        outcome: 'lost',
        reason: 'too-many-hints',
        score: 0,
        stats,
        assisted: true,
        durationMs: 0,
      });
    });
  }
}

test('hints pick by seed', () => {
  const picks = () => [1, 2, 3, 4, 5, 6].map((seed) => after('H', { seed }).flash.cells[0]);
  assert.deepEqual(picks(), picks());
  assert.ok(new Set(picks()).size > 3);
});

test('K again and again gets through eliminations to a true placement', () => {
  const definition = generateSudoku({ seed: 1, technique: 'intersections' });
  const game = createSudoku(definition);
  let eliminations = 0;
  while (game.state.status === 'started') {
    const fork = createSudoku({ puzzle: game.state.grid, solution: definition.solution });
    const seen = new Set();
    let step;
    while (!(step = press(fork, 'K').explanation.step).place) {
      assert.ok(!seen.has(JSON.stringify(step)));
      seen.add(JSON.stringify(step));
      eliminations++;
    }
    assert.equal(fork.state.hints, 1);
    assert.equal(step.place.digit, +definition.solution[step.place.cell]);
    enter(game, step.place.cell, step.place.digit);
  }
  assert.ok(eliminations > 0);
});

test('under rules 2, K gives a digit where their techniques run out', () => {
  const puzzle = '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..';
  const game = createSudoku({ ...generateSudoku({ puzzle }), rules: 2 });
  for (let shown; (shown = press(game, 'K').explanation);) {
    if (shown.step.place) enter(game, shown.step.place.cell, shown.step.place.digit);
  }
  const { flash, message } = game.state;
  assert.deepEqual([message.code, flash.digit], ['no_step', +game.definition.solution[flash.cells[0]]]);
});

test('what K and :check show lasts through motions, until an entry changes or Escape', () => {
  for (const [keys, field] of [
    ['K', 'explanation'],
    [':check<Enter>', 'check'],
  ]) {
    const shown = ['jl', 'wi4', '<Escape>'].map((then) => after(keys + then)[field] !== null);
    assert.deepEqual(shown, [true, false, false]);
  }
});

test(':check lists the wrong entries', () => {
  const { check, message, hints } = after('wi4<ArrowRight>1<End>1<Escape>:check<Enter>');
  assert.deepEqual([check, message, hints], [[3, 8], { code: 'checked', params: { count: 2 } }, 0]);
});

test(':notes fills in the candidates as one change', () => {
  const game = play(':notes<Enter>');
  assert.deepEqual(game.state.notes.slice(0, 4), [[], [], [1, 2, 4], [2, 6]]);
  assert.deepEqual(press(game, 'u').notes.flat(), []);
});

test('each aid, by key or by button, makes the run assisted for good', () => {
  assert.equal(play('wi4<Escape>ua1').summary().assisted, false);
  for (const [name, keys] of Object.entries({
    hint: 'H',
    explain: 'K',
    notes: ':notes<Enter>',
    check: ':check<Enter>',
  })) {
    const [typed, tapped] = [play(keys), play()];
    tapped.dispatch({ kind: 'command', name });
    for (const field of ['notes', 'check', 'explanation', 'hints', 'message'])
      assert.deepEqual(tapped.state[field], typed.state[field]);
    press(typed, 'u');
    tapped.undo();
    assert.deepEqual([typed.summary().assisted, tapped.summary().assisted], [true, true]);
  }
});
