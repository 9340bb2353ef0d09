import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { after, play, press } from './play.js';

const colorsOf = ({ colors }) => colors.map(({ cell, digit, color }) => `${cell}:${digit}=${color}`).join(' ');

for (const [keys, typed, colors] of [
  ['vim', 's2', '0:0=2'],
  ['vim', 's2s2', ''],
  ['vim', 's2s3ls1s0', '0:0=3'],
  ['vim', 'vls4', '0:0=4 1:0=4'],
  ['vim', 'w3S1', '2:1=3'],
  ['vim', 's2wS4', '0:0=2 2:4=2'],
  ['vim', 's2wS4S0', ''],
  ['plain', 's', '0:0=2'],
  ['plain', '<Shift-ArrowRight>f', '0:0=4 1:0=4'],
  ['plain', '<ArrowRight><ArrowRight>D1A<Shift-2>', '2:1=3 2:2=1'],
  ['plain', 'a<ArrowRight>sX', ''],
]) {
  test(`with ${keys} keys, ${typed} leaves the colours "${colors}", and is no aid`, () => {
    const state = after(typed, { keys });
    assert.deepEqual([colorsOf(state), state.assisted, state.hints], [colors, false, 0]);
  });
}

test('colouring a note writes it, and the colour goes and comes back with the note', () => {
  const game = play('w2S4');
  assert.deepEqual(game.state.notes[2], [4]);
  assert.equal(colorsOf(press(game, 'i1<Escape>')), '');
  assert.equal(colorsOf(press(game, 'u')), '2:4=2');
  assert.deepEqual([colorsOf(press(game, 'u')), game.state.notes[2]], ['', []]);
});

test('in a block, only the cells that have the note are coloured', () => {
  assert.equal(colorsOf(after('wa4<Escape>vl1S4')), '2:4=1');
});

test('a colour that there is not, or a note on a digit, is refused in words', () => {
  assert.deepEqual(
    ['s5', 'S5'].map((keys) => after(keys).message.code),
    ['no_color', 'no_room_for_notes'],
  );
});

test('a digit is lit by key or by touch, put out by the same again, and undone', () => {
  assert.deepEqual(
    ['z5', 'z5z5', 'z5z0', 'z5z6u'].map((keys) => after(keys).lit),
    [5, 0, 0, 5],
  );
  assert.deepEqual(
    ['l5', 'l<Escape>5'].map((keys) => after(keys, { keys: 'plain' }).lit),
    [5, 0],
  );
  const game = play();
  game.dispatch({ kind: 'light', digit: 3 });
  assert.deepEqual([game.state.lit, game.state.message.code, game.state.assisted], [3, 'nothing_lit', false]);
});

test('marking puts away an explanation, which would hide the marks', () => {
  assert.deepEqual([after('Ks1').explanation, after('Kz1').explanation], [null, null]);
});

test('under rules 2 these keys and actions mean nothing', () => {
  const game = createSudoku({ ...play().definition, rules: 2 });
  assert.deepEqual([press(game, 's').handled, game.state.colors], [false, undefined]);
  assert.equal(game.dispatch({ kind: 'color', color: 1 }).reason, 'bad-action');
});
