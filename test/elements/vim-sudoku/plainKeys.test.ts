import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { verifyReplay } from '../../../src/verify.js';
import {
  buttonNamed,
  centreOf,
  click,
  find,
  frames,
  mount,
  part,
  play,
  setScreen,
  skip,
  textOf,
  touch,
  until,
} from '../../support/browser.js';
import {
  cellAt,
  cells,
  cellsWith,
  choose,
  cursorOf,
  expectAccessible,
  keys,
  leave,
  messageOf,
  PUZZLE,
  solve,
  sudoku,
  waiting,
} from './support.js';

const plain = (attributes = '') => sudoku(`puzzle="${PUZZLE}" keys="plain" ${attributes}`);

/** For what a test's keyboard cannot send. Returns whether the game took the key. */
const fakeKey = (el, init) => !el.dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init }));

describe('plain keys', () => {
  it('keep a hint on the board until the next entry', async () => {
    const { el } = await plain();
    await click(buttonNamed(el, 'Hint'));
    await until(() => cellsWith(el, 'hint-flash-correct').length);
    const [cell] = cellsWith(el, 'hint-flash-correct');
    const digit = el.definition.solution[cell];
    await skip(5000);
    expect(messageOf(el)).to.match(new RegExp(`is ${digit}$`));
    await click(cells(el)[cell]);
    expect([cellsWith(el, 'hint-flash-correct'), textOf(cells(el)[cell])]).to.eql([[cell], digit]);
    await keys(digit);
    expect([cellsWith(el, 'hint-flash-correct'), cellsWith(el, 'user-entered')]).to.eql([[], [cell]]);
  });

  it('enter a digit in the cell that was clicked, and move one step', async () => {
    const { el } = await plain();
    await click(cellAt(el, 0, 1));
    await keys('4<ArrowDown>');
    expect([el.state.grid[1], cursorOf(el)]).to.eql(['4', [1, 1]]);
    for (const key of ['<Backspace>', '<Delete>', '0']) {
      await keys(`5${key}`);
      expect(el.state.grid[10], key).to.equal('.');
    }
  });

  it('write notes with n, which the pad shows, and with Shift', async () => {
    const { el } = await plain();
    await keys('n2');
    expect(buttonNamed(el, 'Notes').ariaPressed).to.equal('true');
    await click(buttonNamed(el, 'Notes'));
    await keys('<Shift+#>');
    expect([el.state.notes[0], el.state.mode]).to.eql([[2, 3], 'normal']);
  });

  for (const [name, init, notes, digit] of [
    ['the numpad', { key: '4', code: 'Numpad4' }, [], '4'],
    ['Shift and the numpad on a Mac', { key: '4', code: 'Numpad4', shiftKey: true }, [4], '.'],
    ['Shift and the numpad on Linux', { key: 'ArrowLeft', code: 'Numpad4', shiftKey: true }, [4], '.'],
    ['Shift and the numpad on Windows', { key: 'ArrowLeft', code: 'Numpad4', modifierNumLock: true }, [4], '.'],
    ['the numpad without Num Lock', { key: 'ArrowLeft', code: 'Numpad4' }, [], '.'],
    ['a German Shift-7', { key: '/', code: 'Digit7', shiftKey: true }, [7], '.'],
    ['a French 4, which needs Shift', { key: '4', code: 'Digit4', shiftKey: true }, [], '4'],
  ]) {
    it(`read ${name}`, async () => {
      const { el } = await plain();
      expect(fakeKey(el, init)).to.equal(true);
      expect([el.state.notes[0], el.state.grid[0]]).to.eql([notes, digit]);
    });
  }

  for (const modifier of ['Control', 'Meta']) {
    it(`undo and redo with ${modifier}`, async () => {
      const { el } = await plain();
      const cellAfter = async (text) => (await keys(text), el.state.grid[0]);
      expect(await cellAfter(`56<${modifier}+z>`)).to.equal('5');
      expect(await cellAfter(`<${modifier}+y>`)).to.equal('6');
      expect(await cellAfter(`<${modifier}+z><${modifier}+z><${modifier}+Shift+Z>`)).to.equal('5');
    });
  }

  it('leave the browser its other shortcuts, and Vim keys leave it these', async () => {
    const { el } = await plain();
    for (const init of [
      { key: 'r', ctrlKey: true },
      { key: '1', code: 'Digit1', ctrlKey: true },
      { key: 'c', metaKey: true },
    ]) {
      expect(fakeKey(el, init), init.key).to.equal(false);
    }
    expect(fakeKey((await sudoku()).el, { key: 'z', metaKey: true })).to.equal(false);
  });

  it('select with Shift-arrows, a drag or a Shift-click, to note and clear together', async () => {
    const { el } = await plain();
    await keys('<Shift+ArrowRight><Shift+ArrowDown>5');
    expect([cellsWith(el, 'selected'), el.state.notes.flat()]).to.eql([
      [0, 1, 9, 10],
      [5, 5, 5, 5],
    ]);
    await sendMouse({ type: 'move', position: centreOf(cellAt(el, 1, 0)) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: centreOf(cellAt(el, 1, 2)) });
    await sendMouse({ type: 'up' });
    await keys('<Delete>');
    expect([cellsWith(el, 'selected'), el.state.notes.flat()]).to.eql([
      [9, 10, 11],
      [5, 5],
    ]);
    await click(cellAt(el, 0, 0));
    await sendKeys({ down: 'Shift' });
    await click(cellAt(el, 0, 2));
    await sendKeys({ up: 'Shift' });
    await resetMouse();
    expect(el.state.block).to.eql([0, 1, 2]);
  });

  it('select by a dragged finger, for the pad', async () => {
    await setScreen(360, 640);
    const { el } = await plain();
    await touch(...[0, 1, 2].map((col) => centreOf(cellAt(el, 1, col))));
    await until(() => el.state.block.length === 3);
    await touch(centreOf(find(el, '.digits button')));
    await until(() => el.state.notes.flat().length === 3);
    await setScreen();
  });

  it('speak nowhere of Vim or keystrokes, in either language', async () => {
    const { el } = await waiting('keys="plain" seed="1" removed-cells="2"');
    const expectNoVim = async () => {
      for (const lang of ['vi', 'en']) {
        el.lang = lang;
        await frames();
        expect(textOf(el.shadowRoot) + part(el, 'frame').ariaLabel).not.to.match(
          /vim|keystroke|\bmode\b|normal|\w_\w/i,
        );
      }
      expect(['status-line', 'stat-keystrokes', 'tips'].filter((name) => part(el, name))).to.eql([]);
    };
    expect(textOf(part(el, 'title'))).to.equal('Sudoku');
    await expectNoVim();
    el.focus();
    await el.start();
    await keys('<ArrowDown><ArrowDown><ArrowDown><ArrowDown>q?');
    await expectNoVim();
    await keys('<Escape>');
    await solve(el);
    await expectNoVim();
    expect(el.score).to.be.above(997);
  });

  it("take the host's own title", async () => {
    const { el } = await waiting(`keys="plain" messages='{"title":"The Daily Nine"}'`);
    expect(textOf(part(el, 'title'))).to.equal('The Daily Nine');
  });

  it("move by the controller's cursor", async () => {
    const { el } = await plain();
    el.controller.cursor.moveRight(3);
    el.controller.cursor.repeatLastMotion();
    el.controller.cursor.moveToBottom();
    expect([cursorOf(el), el.state.grid]).to.eql([[8, 6], PUZZLE]);
  });
});

describe('choosing the keys', () => {
  const HOST = '<vim-sudoku seed="7"></vim-sudoku>';
  beforeEach(() => localStorage.clear());

  it('is on the start screen with the grades, and remembered', async () => {
    const first = await mount(HOST);
    expect(buttonNamed(first.el, 'Diabolical')).to.equal(undefined);
    await choose(first.el, 'Plain keys');
    await choose(first.el, 'Diabolical');
    await expectAccessible(first.el);
    leave(first.el);
    const { el } = await play(HOST);
    expect(el.definition).to.include({ keys: 'plain', grade: 'diabolical', timeLimit: 0 });
    const vim = await play('<vim-sudoku keys="vim"></vim-sudoku>');
    expect(vim.el.definition).to.include({ keys: 'vim', timeLimit: 600 }).and.not.have.property('grade');
  });

  it('offers only what the host has left open', async () => {
    for (const [attributes, choosers] of [
      ['keys="vim"', 'EasyMediumHard 10minutesUntimed'],
      ['keys="plain"', 'EasyMediumHardDiabolical'],
      ['keys="plain" difficulty="hard"', '10minutesUntimed'],
      ['grade="hard"', 'VimkeysPlainkeys'],
    ]) {
      const { el } = await waiting(attributes);
      const shown = [...el.shadowRoot.querySelectorAll('.chooser')].map((row) => row.textContent.replace(/\s/g, ''));
      expect(shown.join(' ')).to.equal(choosers);
    }
  });

  it('is offered on a click and a digit, and keeps the board, the clock and the hints', async () => {
    const { el, log } = await play(HOST);
    const blanks = [...el.definition.puzzle].flatMap((given, cell) => (given === '.' ? cell : []));
    await keys('wi5<Escape>H');
    el.act({ kind: 'advance', ms: 60_000 });
    const { grid } = el.state;
    const cell = blanks.at(-1);
    await click(cellAt(el, 0, cell));
    await keys('4');
    await expectAccessible(el);
    await choose(el, 'Plain keys');
    expect(el.state).to.include({ grid: `${grid.slice(0, cell)}4${grid.slice(cell + 1)}`, hints: 1, assisted: true });
    expect(el.state.elapsedMs).to.be.above(60_000);
    await solve(el);
    const { replay, attempt } = log.of('game-over').at(-1);
    expect([verifyReplay(replay, { game: 'vim-sudoku', seed: 7, keys: 'plain' }).ok, attempt]).to.eql([true, 1]);
    el.quit();
    await frames();
    expect([part(el, 'take-back-button'), part(el, 'saved-button')]).to.eql([null, null]);
    expect((await play(HOST)).el.definition.keys).to.equal('plain');
  });

  it('is taken with Enter, and is no aid', async () => {
    const { el } = await sudoku();
    await click(cellAt(el, 0, 1));
    await keys('4<Enter>');
    expect([el.definition.keys, el.state.grid[1], el.state.assisted]).to.eql(['plain', '4', false]);
  });

  it('is not offered for a count alone, or after a refusal', async () => {
    const { el } = await sudoku();
    await keys('4j');
    expect(part(el, 'answer-button')).to.equal(null);
    await click(cellAt(el, 0, 1));
    await keys('4');
    await choose(el, 'Keep Vim');
    expect(el.state.pending).to.equal('');
    await click(cellAt(el, 0, 2));
    await keys('4');
    expect([el.state.pending, part(el, 'answer-button')]).to.eql(['4', null]);
  });

  it("is not offered against the host's choice, which gets a word of advice", async () => {
    const { el } = await sudoku(`puzzle="${PUZZLE}" keys="vim"`);
    await click(cellAt(el, 0, 1));
    await keys('4');
    expect([messageOf(el), part(el, 'answer-button')]).to.eql(['To enter a digit, press i first.', null]);
  });
});
