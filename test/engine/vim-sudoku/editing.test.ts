import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after, blanksOf, enter, play, press, PUZZLE, solve } from './play.js';

const CELLS = { given: ['', 0, '5'], empty: ['w', 2, '.'], entered: ['wi1<Escape>', 2, '1'] };

for (const [cell, keys, outcome] of [
  ['empty', ['i'], 'edit'],
  ['empty', ['r', 'c'], 'use_insert'],
  ['empty', ['x', 'd', '<Delete>'], 'nothing_to_delete'],
  ['entered', ['i'], 'use_replace'],
  ['entered', ['r', 'c'], 'edit'],
  ['entered', ['x', 'd', '<Delete>'], 'deleted'],
  ['given', ['i', 'r', 'c', 'x', 'd', '<Delete>'], 'given'],
  ...Object.keys(CELLS).map((cell) => [cell, ['<Backspace>'], 'use_delete']),
]) {
  for (const key of keys) {
    test(`${key} on a cell that is ${cell}: ${outcome}`, () => {
      const [setup, index, value] = CELLS[cell];
      const { mode, grid, flash, message } = after(setup + key);
      assert.equal(mode, outcome === 'edit' ? 'edit' : 'normal');
      assert.equal(grid[index], outcome === 'deleted' ? '.' : value);
      if (outcome === 'edit' || outcome === 'deleted') assert.equal(flash, null);
      else
        assert.deepEqual(
          [flash.kind, flash.cells, flash.reason, message.code],
          ['invalid-move', [index], outcome, outcome],
        );
    });
  }
}

for (const [rule, keys, row, mode] of [
  ['in i the cursor stays and digits overwrite', 'wi124', '534.7....', 'edit'],
  [
    'in i arrows, Home and End move',
    'wi4<ArrowRight>6<End>2<Home><ArrowDown><ArrowUp><ArrowLeft>',
    '53467...2',
    'edit',
  ],
  ['in i a given stays locked', 'wi<ArrowLeft>9', '53..7....', 'edit'],
  ['in i letters and 0 do nothing', 'wil0xq4', '534.7....', 'edit'],
  ['Backspace clears and stays in edit mode', 'wi4<Backspace>', '53..7....', 'edit'],
  ['Backspace after r stays for one digit', 'wi4<Escape>r<Backspace>', '53..7....', 'edit'],
  ...['Escape', 'Enter', 'Ctrl-['].map((key) => [`${key} leaves edit mode`, `wi4<${key}>`, '534.7....', 'normal']),
  ...['r', 'c'].map((key) => [`${key} takes one digit`, `wi1<Escape>${key}42`, '534.7....', 'normal']),
  ['u takes back all that was typed into one cell', 'wi124<Escape>u', '53..7....', 'normal'],
  ['an arrow starts a new change', 'wi4<ArrowRight>6<Escape>u', '534.7....', 'normal'],
  ['u takes a count', 'wi4<Escape>r1r2x3u', '534.7....', 'normal'],
  ['U redoes', 'wi4<Escape>r1r29uU', '534.7....', 'normal'],
  ['Ctrl-r redoes with a count', 'wi4<Escape>r1r29u2<Ctrl-r>', '531.7....', 'normal'],
  ['an edit drops what could be redone', 'wi4<Escape>uli6<Escape>U', '53.67....', 'normal'],
  ['an edit that changes nothing is not undone', 'wi4<Escape>r4u', '53..7....', 'normal'],
  ['x clears a block but for its givens', 'wi4<ArrowRight>6<End>2<Escape>0v4lx', '53..7...2', 'normal'],
  ['u brings a block back at once', 'wi4<ArrowRight>6<Escape>0v$du', '53467....', 'normal'],
]) {
  test(rule, () => {
    const state = after(keys);
    assert.deepEqual([state.grid, state.mode], [row + PUZZLE.slice(9), mode]);
  });
}

test('undo goes to the change, and refunds no time, keystrokes or hints', () => {
  const game = play('wi4<Escape>HG');
  game.dispatch({ kind: 'advance', ms: 900 });
  const { cursor, elapsedMs, keystrokes, hints, canUndo, canRedo } = press(game, 'u');
  assert.deepEqual(
    [cursor, elapsedMs, keystrokes, hints, canUndo, canRedo],
    [{ row: 0, col: 2 }, 900, 7, 1, false, true],
  );
  assert.deepEqual([after('u').flash.reason, after('U').flash.reason], ['nothing_to_undo', 'nothing_to_redo']);
});

test('a refusal flashes for 500 ms, with a new serial each time', () => {
  const game = play('x');
  const { serial } = game.state.flash;
  assert.notEqual(press(game, 'x').flash.serial, serial);
  game.dispatch({ kind: 'advance', ms: 499 });
  assert.equal(game.state.flash.kind, 'invalid-move');
  game.dispatch({ kind: 'advance', ms: 1 });
  assert.equal(game.state.flash, null);
});

const notesOf = ({ notes }) =>
  notes.flatMap((digits, cell) => (digits.length ? `${cell}:${digits.join('')}` : [])).join(' ');

for (const [rule, keys, notes] of [
  ['in notes mode digits toggle, and motions move', 'wa4212l6', '2:14 3:6'],
  ['filled cells take no notes', 'a1<Escape>wi4<Escape>a1', ''],
  ['x and Backspace clear notes', 'wa1l2l<ArrowRight>3<Backspace><Escape>hhx', '2:1'],
  ['a digit cleans the notes of its cell and its peers', 'wa14l46jjjj<ArrowUp>4<Escape>gg0wi4', '3:6 30:4'],
  ['typing over a slip brings its notes back', 'wla14<Escape>hi14', '3:1'],
  ['undo brings cleaned notes back', 'wa14l4<Escape>hi4<Escape>u', '2:14 3:4'],
  ['undo takes notes back', 'wa14l6u', '2:14'],
  ['a block takes counts, and then notes in its blanks', 'v2lja4', '2:4 10:4 11:4'],
  ['a block fills a digit in before it takes it out', 'wa4<Escape>vla41<Escape>vha1', '2:4 3:4'],
  ['x clears the notes of a block', 'v$a4<Escape>v2hx', '2:4 3:4 5:4'],
]) {
  test(rule, () => assert.equal(notesOf(after(keys)), notes));
}

test('a block spans its corners in any direction, until v or Escape', () => {
  assert.deepEqual(after('jlvkh').block, [0, 1, 9, 10]);
  for (const keys of ['vlv', 'vl<Escape>', 'vla<Escape>'])
    assert.deepEqual([after(keys).block, after(keys).mode], [[], 'normal']);
});

test('each touch is one keystroke, in any mode', () => {
  for (const keys of ['', '3f', 'wi', 'a', 'v$', ':se']) {
    const game = play(keys);
    const before = game.state.keystrokes;
    for (const action of [
      { kind: 'tap', row: 0, col: 2 },
      { kind: 'digit', digit: 1 },
      { kind: 'digit', digit: 4 },
      { kind: 'tap', row: 0, col: 3, digit: 2, note: true },
      { kind: 'digit', digit: 6, note: true },
      { kind: 'tap', row: 0, col: 5, digit: 8 },
      { kind: 'digit', digit: 0 },
      { kind: 'command', name: 'undo' },
      { kind: 'command', name: 'undo' },
      { kind: 'command', name: 'redo' },
      { kind: 'tap', row: 0, col: 0, digit: 9 },
    ]) {
      assert.ok(game.dispatch(action).ok);
    }
    const { grid, keystrokes, pending, line, flash } = game.state;
    assert.deepEqual([grid.slice(0, 9), notesOf(game.state), keystrokes - before], ['534.78...', '3:26', 11]);
    assert.deepEqual([pending, line, flash.reason], ['', '', 'given']);
  }
});

test('a full but wrong board says so and plays on', () => {
  const game = solve(play(), blanksOf(PUZZLE).slice(1));
  enter(game, 2, 1);
  assert.deepEqual([game.state.fullButWrong, game.state.status], [true, 'started']);
  const { fullButWrong, status, reason } = press(game, 'r4');
  assert.deepEqual([fullButWrong, status, reason], [false, 'game-won', 'solved']);
  assert.deepEqual(game.dispatch({ kind: 'key', key: 'u' }), { ok: false, reason: 'ended' });
});
