import { expect } from '@open-wc/testing';
import { COMMAND_TABLE } from '../../../src/games/vim-sudoku/engine/commandTable.js';
import { KEY_TABLE } from '../../../src/games/vim-sudoku/engine/keyTable.js';
import { findAll, part, textOf, until } from '../../support/browser.js';
import { cellsWith, keys, PUZZLE, sudoku } from './support.js';

/*
 *     0 1 2 3 4 5 6 7 8
 *   0 . . . . 9 8 . . .
 *   1 . . . 1 . . 7 . 6
 *   2 4 8 1 . . . . . 2
 *   3 . . 8 . . . . 5 1
 *   4 . 6 4 5 8 3 2 . .
 *   5 . . 2 . . . . . .
 *   6 . . . 6 . 1 . . .
 *   7 7 . 9 . 2 . 3 . 8
 *   8 . 4 . 8 . 9 1 2 .
 */
const at = (row, col) => ({ cursor: { row, col } });
const first = (text) => ({ grid: text + PUZZLE.slice(text.length) });

/** For each row of the key table: keys to press from the start, and what they leave in the state. */
const CASES = {
  step: [
    ['5j3l', at(5, 3)],
    ['G$2kh', at(6, 7)],
    ['10j', at(8, 0)],
  ],
  arrows: [
    ['<ArrowDown><ArrowDown><ArrowRight><ArrowRight><ArrowUp><ArrowLeft>', at(1, 1)],
    ['i5<ArrowRight>6', first('56')],
  ],
  row_ends: [
    ['$', at(0, 8)],
    ['$0', at(0, 0)],
    ['j$^', at(1, 0)],
  ],
  home_end: [
    ['<End>', at(0, 8)],
    ['$<Home>', at(0, 0)],
  ],
  row: [
    ['lG', at(8, 1)],
    ['Ggg', at(0, 0)],
    ['5G', at(4, 0)],
    ['5gg', at(4, 0)],
  ],
  column: [['5|', at(0, 4)]],
  blank: [
    ['4w', at(0, 6)],
    ['7|b', at(0, 3)],
  ],
  box: [
    ['4}', at(3, 3)],
    ['4}{', at(3, 0)],
  ],
  find: [
    ['f8', at(0, 5)],
    ['t8', at(0, 4)],
    ['$F9', at(0, 4)],
    ['$T9', at(0, 5)],
  ],
  find_again: [
    ['f8j0j;', at(2, 1)],
    ['f8$,', at(0, 5)],
  ],
  search: [['/1', { ...at(1, 3), search: 1 }]],
  search_cell: [['f9*', at(7, 2)]],
  search_again: [
    ['/1n', at(2, 2)],
    ['/1N', at(8, 6)],
  ],
  mark: [['ma', { pending: '', message: null }]],
  go_mark: [
    ['3j2lmaG`a', at(3, 2)],
    ["3j2lmaG'a", at(3, 0)],
  ],
  repeat: [['3j.', at(6, 0)]],
  count: [
    ['123', { pending: '123' }],
    ['456', { pending: '456' }],
    ['789', { pending: '789' }],
  ],
  insert: [['i', { mode: 'edit' }]],
  replace: [
    ['i5<Escape>r6', { ...first('6'), mode: 'normal' }],
    ['i5<Escape>c7', { ...first('7'), mode: 'normal' }],
  ],
  delete: ['x', 'd', '<Delete>'].map((key) => [`i5<Escape>${key}`, first('.')]),
  notes: [['a1271', { mode: 'notes', ...first('.') }]],
  visual: [
    ['vjl', { block: [0, 1, 9, 10] }],
    ['i5<ArrowRight>6<Escape>vhx', first('..')],
  ],
  digit: [['i123456789', { ...first('9'), ...at(0, 0), mode: 'edit' }]],
  erase: ['<Backspace>', '<Delete>'].map((key) => [`i5${key}`, { ...first('.'), mode: 'edit' }]),
  leave: ['<Escape>', '<Enter>', '<Control+[>'].map((key) => [`i${key}`, { mode: 'normal' }]),
  corner: [
    ['vjlo', at(0, 0)],
    ['vjlO', at(1, 0)],
  ],
  interrupt: ['i', ':q', '5'].map((begun) => [`${begun}<Control+c>`, { mode: 'normal', pending: '' }]),
  apply: [['KA', { ...at(0, 7), explanation: null, canUndo: true }]],
  exit: [
    ['ZZ', {}, 'paused'],
    ['ZQ', null, 'waiting'],
  ],
  undo: [
    ['i5<ArrowRight>6<Escape>u', first('5.')],
    ['i5<ArrowRight>6<Escape>2u', { ...first('..'), keystrokes: 7 }],
  ],
  redo: [
    ['i5<Escape>uU', first('5')],
    ['i5<ArrowRight>6<Escape>2u2<Control+r>', first('56')],
  ],
  hint: [['H', { hints: 1, assisted: true }]],
  explain: [['K', { hints: 1, assisted: true }]],
  pause: [
    ['p', { keystrokes: 1 }, 'paused'],
    ['ppj', at(1, 0)],
  ],
  quit: [
    ['q', null, 'waiting'],
    ['iq', { mode: 'edit' }],
    ['vq', { mode: 'visual' }],
  ],
  help: [
    ['?', {}, 'paused'],
    ['?<Escape>j', at(1, 0)],
  ],
  color_cell: [['s2', { colors: [{ cell: 0, digit: 0, color: 2 }] }]],
  color_note: [['3S5', { colors: [{ cell: 0, digit: 5, color: 3 }] }]],
  light: [['z5', { lit: 5 }]],
  line: [[':q', { mode: 'command', line: 'q' }]],
  run: [[':check<Enter>', { mode: 'normal', check: [] }]],
  complete: [[':new h<ArrowRight>', { line: 'new hard' }]],
  history: [
    [':w<Enter>:check<Enter>:<ArrowUp><ArrowUp>', { line: 'w' }],
    [':w<Enter>:<ArrowUp><ArrowDown>', { line: '' }],
  ],
  rub_out: [[':wq<Backspace>', { line: 'w' }]],
  cancel: ['<Escape>', '<Control+[>'].map((key) => [`:q${key}`, { mode: 'normal' }]),
};

describe('each key, really pressed', () => {
  for (const { id, keys: bound } of KEY_TABLE) {
    it(`${id}: ${bound.join(' ')}`, async () => {
      const { el } = await sudoku();
      const pressed = CASES[id].map(([text]) => text.replace('Control+', 'Ctrl-')).join();
      for (const key of bound) expect(pressed).to.include(key);
      for (const [text, expected, status = 'started'] of CASES[id]) {
        await el.start();
        await keys(text);
        expect(el.status, text).to.equal(status);
        if (expected) expect(el.state, text).to.deep.include(expected);
      }
    });
  }

  it('is in the help, with every command', async () => {
    const { el } = await sudoku();
    await keys('?');
    await until(() => findAll(el, '[part~=help-screen] li').length);
    const lines = findAll(el, '[part~=help-screen] li').map(textOf);
    expect(lines).to.have.length(KEY_TABLE.length + COMMAND_TABLE.length + [':5', '[ ]'].length);
    expect(lines.join()).not.to.match(/key_|command_/);
  });

  it('counts as a keystroke, unless it is a modifier, Tab or a shortcut', async () => {
    const { el } = await sudoku();
    await keys('<Shift><Alt+j><Control+b>yx<F2><Tab>');
    expect([el.state.keystrokes, el.state.cursor.row]).to.eql([3, 0]);
  });

  it('can be remapped by the host', async () => {
    const { el } = await sudoku(`puzzle="${PUZZLE}" keymap='{"n":"j","Y":"5G","q":""}'`);
    await keys('Ynq:n');
    expect([el.status, el.state.cursor.row, el.state.line]).to.eql(['started', 5, 'n']);
  });

  it('keeps to the keymap on the pause screen', async () => {
    const { el } = await sudoku(`puzzle="${PUZZLE}" keymap='{"P":"p","q":""}'`);
    await keys('Pq');
    expect(el.status).to.equal('paused');
    await keys('P');
    expect(el.status).to.equal('started');
  });

  it('leaves the browser its function keys, uncounted', async () => {
    const { el } = await sudoku();
    for (const key of ['F5', 'F12']) el.dispatchEvent(new KeyboardEvent('keydown', { key }));
    expect(el.state.keystrokes).to.equal(0);
  });

  it('takes Ctrl-R from the browser only in a started game', async () => {
    const { el } = await sudoku();
    const taken = () => !el.dispatchEvent(new KeyboardEvent('keydown', { key: 'r', ctrlKey: true, cancelable: true }));
    expect(taken()).to.equal(true);
    el.pause();
    expect(taken()).to.equal(false);
  });
});

describe('the : line', () => {
  const run = (line) => keys(`:${line}<Enter>`);

  it('shows the mode, pending keys, the line and its completion', async () => {
    const { el } = await sudoku();
    await keys('j12f');
    expect(textOf(part(el, 'status-line'))).to.equal('Normal 12f r2c1');
    await keys('<Escape>:sh');
    expect(textOf(part(el, 'status-line'))).to.equal('Command :sh are r2c1');
  });

  it(':new starts another puzzle, by difficulty or technique', async () => {
    const { el, log } = await sudoku();
    await run('new hard');
    await until(() => el.definition.generated);
    expect([el.definition.difficulty, el.definition.generated, log.of('game-over')[0].reason]).to.eql([
      'hard',
      true,
      'quit',
    ]);
    await run('new singles');
    await until(() => el.definition.technique === 'singles');
  });

  it(':e plays a puzzle, and says what is wrong with a bad one without ending the game', async () => {
    const { el, log } = await sudoku('seed="1"');
    await run('e 123');
    expect([textOf(part(el, 'message')), el.status, log.of('game-over')]).to.satisfy(
      ([message, status, overs]) => /3 cells/.test(message) && status === 'started' && !overs.length,
    );
    await run(`e ${PUZZLE}`);
    await until(() => el.definition.puzzle === PUZZLE);
  });

  it(':w saves, and says so only if it will last', async () => {
    const { el } = await sudoku();
    await run('w');
    expect(textOf(part(el, 'message'))).to.equal('This page keeps no saves');
    el.storage = 'writing';
    await run('w');
    expect([textOf(part(el, 'message')), Object.values(localStorage).join()]).to.satisfy(
      ([message, saved]) => message === 'Saved' && saved.includes(PUZZLE),
    );
    localStorage.clear();
  });

  it(':wq pauses, :help helps and :q quits', async () => {
    const { el } = await sudoku();
    await run('wq');
    expect(el.status).to.equal('paused');
    await keys('p:help<Enter>');
    expect(part(el, 'help-screen')).not.to.equal(null);
    await keys('q:q<Enter>');
    expect(el.status).to.equal('waiting');
  });

  it(':share copies the puzzle', async () => {
    const { el } = await sudoku();
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    await run('share');
    delete navigator.clipboard.writeText;
    expect([copied, textOf(part(el, 'message'))]).to.eql([[PUZZLE], 'Copied']);
  });

  it(':notes and :check help, and make the run assisted', async () => {
    const { el, log } = await sudoku();
    await run('notes');
    expect(findAll(el, '.cell small')).to.have.length(el.state.notes.flat().length).that.is.not.empty;
    await keys('i9<Escape>:check<Enter>');
    expect(cellsWith(el, 'wrong')).to.eql([0]);
    el.quit();
    expect(log.at(-1).assisted).to.equal(true);
  });

  it(':set switches relative numbers and each highlight', async () => {
    const { el } = await sudoku();
    await keys('i9<Escape>/9');
    const lit = () => ['peer', 'same', 'clash', 'found'].map((name) => cellsWith(el, name).length);
    expect(lit()).to.eql([21, 4, 2, 4]);
    await run('set nocul rnu');
    expect([lit()[0], findAll(el, '.across span').map(textOf).join('')]).to.eql([15, '432151234']);
    await run('set nocuc cub! nosd nocl nohls');
    expect(lit()).to.eql([0, 0, 0, 0]);
  });
});
