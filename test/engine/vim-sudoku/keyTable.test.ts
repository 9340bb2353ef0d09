import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COMMAND_TABLE } from '../../../src/games/vim-sudoku/engine/commandTable.js';
import { keymap, mapKey } from '../../../src/games/vim-sudoku/engine/keymap.js';
import { KEY_TABLE } from '../../../src/games/vim-sudoku/engine/keyTable.js';
import { SETTINGS } from '../../../src/games/vim-sudoku/engine/settingNames.js';
import { keysEn } from '../../../src/games/vim-sudoku/locales/keys.en.js';
import { keysVi } from '../../../src/games/vim-sudoku/locales/keys.vi.js';
import { after, play, press } from './play.js';

test('the tables and the texts list the same things, with the same parameters in both languages', () => {
  const ids = [
    ...KEY_TABLE.flatMap(({ id, group }) => [`key_${id}`, `group_${group}`]),
    ...COMMAND_TABLE.map(({ name }) => `command_${name}`),
    'command_row',
    'key_links',
    'about_light',
    ...Object.keys(SETTINGS).map((name) => `set_${name}`),
  ];
  assert.deepEqual(new Set(Object.keys(keysEn).filter((id) => !/^(say|tip)_/.test(id))), new Set(ids));
  const shape = (texts) =>
    Object.entries(texts)
      .map(([id, text]) => [id, text.match(/{\w+}/g)?.sort()])
      .sort();
  assert.deepEqual(shape(keysVi), shape(keysEn));
});

test('every key of the table changes something in each of its modes', () => {
  // From the middle of the board, with something to find, repeat, delete, undo and redo.
  const setup = '4j2|ma/3f.5G6|Kh7|i7<Escape>r9u<Escape>Kl';
  const into = { normal: '', edit: 'i5', notes: 'a5', visual: 'vh', command: ':w<Enter>:' };
  const moved = { digit: '.', letter: 'a' };
  for (const { id, keys, modes, argument } of KEY_TABLE) {
    for (const mode of modes) {
      for (const key of keys) {
        const game = play(setup + into[mode] + (key === 'ArrowDown' && mode === 'command' ? '<ArrowUp>' : ''));
        const before = game.sim;
        assert.equal(before.mode, mode);
        press(
          game,
          (/^[A-Z]./.test(key) ? `<${key}>` : key) +
            (/^(search|color|light)/.test(id) && argument ? '3' : (moved[argument] ?? '')),
        );
        const changed = Object.keys(before).filter(
          (name) => !/keystrokes|message/.test(name) && game.sim[name] !== before[name],
        );
        // Enter in normal mode is there to do nothing after `/5`.
        assert.ok(changed.length || (key === 'Enter' && mode === 'normal'), `${key} in ${mode}`);
        assert.ok(game.state.handled && game.state.message?.code !== 'digits_only', `${key} in ${mode}`);
      }
    }
  }
});

test('keys that mean nothing are keystrokes, but are left to the browser', () => {
  for (const keys of ['<F5>', '<PageDown>', '<Escape>', 'y', 'wi<F5>', ':<F5>', 'f<F5>', '/6<Escape><Escape>']) {
    assert.equal(after(keys).handled, false, keys);
  }
  for (const keys of [
    ' ',
    '5<Escape>',
    'g<Escape>',
    'wi<Escape>',
    '/6<Escape>',
    'wi<Ctrl-r>',
    'wi/',
    ':<ArrowLeft>',
    'h',
  ]) {
    assert.equal(after(keys).handled, true, keys);
  }
  assert.equal(after('<F5>y ').keystrokes, 3);
});

test('modifiers, dead keys and Tab are no keystrokes, and leave a count pending', () => {
  const game = play('5');
  for (const key of [
    'Shift',
    'Control',
    'Alt',
    'AltGraph',
    'Meta',
    'CapsLock',
    'NumLock',
    'Dead',
    'Tab',
    'Ctrl-v',
    'gg',
    '',
    '\n',
  ]) {
    assert.deepEqual(game.dispatch({ kind: 'key', key }), { ok: false, reason: 'not-a-keystroke' }, key);
  }
  assert.deepEqual([press(game, 'G').cursor.row, game.state.keystrokes], [4, 2]);
});

test('a keymap reads characters, named keys and lists, from an object or its text', () => {
  const map = { n: ['j'], Y: ['g', 'g'], Q: ['Escape'], F2: [':', 'w', 'Enter'], q: [], Z: ['G', 'k'] };
  assert.deepEqual(keymap('{"n":"j","Y":"gg","Q":"Escape","F2":[":","w","Enter"],"q":"","Z":"Gk"}', 'keymap'), map);
  assert.deepEqual(keymap(map, 'keymap'), map);
});

test('a bad keymap is refused, naming the entry', () => {
  for (const [map, message] of [
    [['j'], /keymap: is a list/],
    ['{', /not valid JSON/],
    [{ jj: 'Escape' }, /"jj" is not a key/],
    [{ Tab: 'w' }, /"Tab" is not a key/],
    ['{"__proto__":"j"}', /"__proto__" is not a key/],
    [{ n: 'y' }, /"n" maps to "y"/],
    [{ n: 5 }, /"n" maps to 5/],
    [{ n: ['j', 'Shift'] }, /"n" maps to a list/],
    [{ n: 'j'.repeat(33) }, /up to 32/],
  ]) {
    assert.throws(() => keymap(map, 'keymap'), message);
  }
});

test('a keymap is applied once, and never to the : line or to an argument', () => {
  const map = keymap({ n: 'j', j: 'n' }, 'keymap');
  const mapped = ['', '3', 'v', ':', 'm', '2f'].map((keys) => mapKey(map, play(keys).sim, 'n').join());
  assert.deepEqual(mapped, ['j', 'j', 'j', 'n', 'n', 'n']);
  assert.deepEqual([mapKey(map, play().sim, 'k'), mapKey(undefined, play().sim, 'n')], [['k'], ['n']]);
});

test('a keymap takes the names of keys however they are spelt', () => {
  const map = keymap({ 'Ctrl-R': 'u', escape: 'x', Q: 'Esc', Space: 'w', f2: 'K' }, 'keymap');
  assert.deepEqual(map, { 'Ctrl-r': ['u'], Escape: ['x'], Q: ['Escape'], ' ': ['w'], F2: ['K'] });
});
