import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COMMAND_TABLE } from '../../../src/games/vim-sudoku/engine/commandTable.js';
import { SETTINGS } from '../../../src/games/vim-sudoku/engine/settingNames.js';
import { parseSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { after, play, press, PUZZLE } from './play.js';

for (const [keys, request] of [
  ['p', { kind: 'pause' }],
  ['q', { kind: 'quit' }],
  ['?', { kind: 'help' }],
  [':q<Enter>', { kind: 'quit' }],
  [':q!<Enter>', { kind: 'quit' }],
  [':w<Enter>', { kind: 'write' }],
  [':wq<Enter>', { kind: 'write-quit' }],
  [':help<Enter>', { kind: 'help' }],
  [':share<Enter>', { kind: 'share' }],
  [':new<Enter>', { kind: 'new' }],
  [': NEW  Hard <Enter>', { kind: 'new', difficulty: 'hard' }],
  [':new fish<Enter>', { kind: 'new', technique: 'fish' }],
  [`:e ${PUZZLE}<Enter>`, { kind: 'edit', puzzle: PUZZLE }],
  [
    ':se rnu nocul clashes!<Enter>',
    { kind: 'set', settings: { relativenumber: true, cursorline: false, clashes: 'toggle' } },
  ],
]) {
  test(`${keys.slice(0, 30)} asks for ${request.kind}, until the next keystroke`, () => {
    const game = play(keys);
    assert.deepEqual([game.state.request, game.state.mode, game.state.status], [request, 'normal', 'started']);
    assert.equal(press(game, 'l').request, null);
  });
}

test('every command runs by its name and by its short form', () => {
  for (const { name, short, words } of COMMAND_TABLE) {
    const [long, brief] = [name, short].map((word) => after(`/5:${word} ${words ? (words[0] ?? '1') : ''}<Enter>`));
    assert.ok(long.request || long.assisted || !long.search, name);
    assert.deepEqual([brief.request, brief.notes, brief.check], [long.request, long.notes, long.check]);
  }
});

test('every setting can be set, unset and toggled by either name', () => {
  for (const [name, short] of Object.entries(SETTINGS)) {
    for (const word of [name, short]) {
      const settings = [word, `no${word}`, `${word}!`].map((form) => after(`:set ${form}<Enter>`).request.settings);
      assert.deepEqual(settings, [{ [name]: true }, { [name]: false }, { [name]: 'toggle' }]);
    }
  }
});

for (const [line, code, params] of [
  ['frob 1', 'unknown_command', { command: 'frob' }],
  ['n', 'unknown_command', { command: 'n' }],
  ['new silly', 'bad_argument', { command: 'new', argument: 'silly' }],
  ['set __proto__', 'bad_argument', { command: 'set', argument: '__proto__' }],
  ['q now', 'bad_argument', { command: 'quit', argument: 'now' }],
  ['e', 'needs_argument', { command: 'edit', argument: '' }],
  ['set', 'needs_argument', { command: 'set', argument: '' }],
]) {
  test(`:${line} says ${code}`, () => {
    const { message, request } = after(`:${line}<Enter>`);
    assert.deepEqual([message, request], [{ code, params }, null]);
  });
}

for (const [rule, keys, line, mode = 'command'] of [
  ['game keys are text on the line', ':hjq 5', 'hjq 5'],
  ['Backspace rubs out a whole character', ':w🙂<Backspace>', 'w'],
  ['Backspace on an empty line leaves it', ':<Backspace>', '', 'normal'],
  ['Escape cancels', ':q<Escape>', '', 'normal'],
  ['Ctrl-[ cancels', ':q<Ctrl-[>', '', 'normal'],
  ['the right arrow completes a command', ':ch<ArrowRight>', 'check'],
  ['the right arrow completes an argument', ':se norel<ArrowRight>', 'se norelativenumber'],
  ['the up arrow stops at the oldest line', ':w<Enter>:share<Enter>:<ArrowUp><ArrowUp><ArrowUp>', 'w'],
  ['the history keeps to what was typed', ':share<Enter>:w<Enter>:s<ArrowUp>', 'share'],
  ['the down arrow returns to what was typed', ':share<Enter>:s<ArrowUp><ArrowDown><ArrowDown>', 's'],
]) {
  test(rule, () => {
    const state = after(keys);
    assert.deepEqual([state.line, state.mode, state.request], [line, mode, null]);
  });
}

test('completions are whole lines', () => {
  assert.deepEqual(after(':s').completions, ['share', 'set']);
  assert.deepEqual(after(':new s').completions, ['new singles', 'new subsets']);
  assert.deepEqual(after(':check').completions, []);
});

test('the history keeps the last twenty different lines', () => {
  assert.deepEqual(after(':w<Enter>:h<Enter>:<Enter>:w<Enter>').history, ['h', 'w']);
  const lines = Array.from({ length: 25 }, (_, i) => `e ${i}`);
  assert.deepEqual(after(lines.map((line) => `:${line}<Enter>`).join('')).history, lines.slice(5));
});

test('a paste is one keystroke, and keeps its lines', () => {
  const game = play(':e ');
  game.dispatch({ kind: 'paste', text: `# title\r\n${PUZZLE.match(/.{9}/g).join('\r\n')}` });
  const { request, keystrokes } = press(game, '<Enter>');
  assert.deepEqual([parseSudoku(request.puzzle), keystrokes], [PUZZLE, 5]);
  assert.deepEqual(game.dispatch({ kind: 'paste', text: '1' }), { ok: false, reason: 'no-command-line' });
});

test('the line has a limit', () => {
  const game = play(':');
  assert.deepEqual(game.dispatch({ kind: 'paste', text: '1'.repeat(4001) }), { ok: false, reason: 'too-long' });
  game.dispatch({ kind: 'paste', text: '1'.repeat(4000) });
  assert.deepEqual([press(game, '1').message.code, game.state.line.length], ['line_full', 4000]);
});
