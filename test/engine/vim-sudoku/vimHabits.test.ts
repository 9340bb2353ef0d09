import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { after, play, playFirstRules, PUZZLE } from './play.js';

test('dd deletes without complaint, but still says why it cannot', () => {
  const { grid, message, flash } = after('wi4<Escape>dd');
  assert.deepEqual([grid, message, flash], [PUZZLE, null, null]);
  assert.equal(after('wi4<Escape>ddd').message.code, 'nothing_to_delete');
  assert.equal(after('dd').message.code, 'given');
});

test(':x and ZZ are :wq, and ZQ quits', () => {
  const kinds = [':x<Enter>', 'ZZ', 'ZQ'].map((keys) => after(keys).request.kind);
  assert.deepEqual(kinds, ['write-quit', 'write-quit', 'quit']);
});

test('a number on the : line goes to that row', () => {
  const rows = [':5', ':99', 'G:0', ':$'].map((keys) => after(`l${keys}<Enter>`).cursor);
  assert.deepEqual(
    rows,
    [4, 8, 0, 8].map((row) => ({ row, col: 1 })),
  );
});

test(':noh hides the search until the next one', () => {
  assert.deepEqual([after('/5:noh<Enter>').search, after('/5:noh<Enter>n').search], [0, 5]);
});

test(':set inv toggles', () => {
  assert.deepEqual(after(':set invrnu<Enter>').request.settings, { relativenumber: 'toggle' });
});

test('Ctrl-c cancels a mode or a count, and is otherwise left to the browser', () => {
  for (const keys of ['wi', 'a', 'vl', ':q', '5', 'f', 'g']) {
    const { mode, pending, request, handled } = after(`${keys}<Ctrl-c>`);
    assert.deepEqual([mode, pending, request, handled], ['normal', '', null, true], keys);
  }
  assert.equal(play().dispatch({ kind: 'key', key: 'Ctrl-c' }).reason, 'not-a-keystroke');
});

test('o and O change corners and keep the block', () => {
  const { block } = after('jlv2j3l');
  assert.deepEqual([after('jlv2j3lo').cursor, after('jlv2j3lo').block], [{ row: 1, col: 1 }, block]);
  assert.deepEqual([after('jlv2j3lO').cursor, after('jlv2j3lO').block], [{ row: 3, col: 1 }, block]);
});

test('the first rules have none of these', () => {
  const old = (keys) => playFirstRules(keys).state;
  assert.equal(old('wi4<Escape>dd').message.code, 'nothing_to_delete');
  for (const line of ['x', '5', 'noh']) assert.equal(old(`:${line}<Enter>`).message.code, 'unknown_command');
  for (const line of ['set invrnu', 'new diabolical'])
    assert.equal(old(`:${line}<Enter>`).message.code, 'bad_argument');
  assert.deepEqual([old('ZZ').request, old('vlo').cursor.col, old('KA').grid, old('KK').hints], [null, 1, PUZZLE, 2]);
  assert.equal(playFirstRules('a').dispatch({ kind: 'key', key: 'Ctrl-c' }).ok, false);
});

test('a stored definition plays under the rules that made it', () => {
  const { rules, keys, ...old } = generateSudoku({ seed: 1 });
  const versionOf = (definition) => createSudoku(definition).replay().rules;
  assert.deepEqual([old, { ...old, rules, keys }, { ...old, keys: 'plain' }].map(versionOf), [1, 3, 3]);
  assert.throws(() => createSudoku({ ...old, rules: 99 }), /rules/);
});
