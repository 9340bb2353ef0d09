import { expect } from '@open-wc/testing';
import { generateSudoku, sudokuScore } from '../../../src/games/vim-sudoku/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import {
  buttonNamed,
  centreOf,
  click,
  hesitate,
  find,
  findAll,
  frames,
  part,
  setScreen,
  textOf,
  touch,
  until,
} from '../../support/browser.js';
import {
  blanksOf,
  cellAt,
  cells,
  cellsWith,
  cursorOf,
  explain,
  keys,
  openDetails,
  PUZZLE,
  sudoku,
  waiting,
  winningKeys,
} from './support.js';

function paste(text) {
  const event = new Event('paste', { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}

describe('a game of sudoku', () => {
  it('is won with real keys, for the score of the formula, and verifies', async () => {
    const { el, log } = await waiting('seed="2026-12-25" removed-cells="6"');
    el.focus();
    await keys('<Space>');
    await until(() => el.definition);
    await keys(winningKeys(el.definition));
    const over = log.at(-1);
    expect(over).to.deep.include({ type: 'game-over', outcome: 'won', reason: 'solved', assisted: false });
    expect(over.score).to.equal(sudokuScore({ seconds: over.durationMs / 1000, ...over.stats, difficulty: 'easy' }));
    expect(log.of('game-score').at(-1).score).to.equal(over.score);
    expect(verifyReplay(over.replay, { game: 'vim-sudoku', seed: '2026-12-25', removedCells: 6 })).to.include({
      ok: true,
      rules: 3,
      score: over.score,
    });
    await hesitate();
    await keys('<Space>');
    await until(() => el.status === 'started');
  });

  it('is won with real keys on a puzzle pasted onto the start screen', async () => {
    const { el } = await waiting();
    el.focus();
    const { puzzle } = generateSudoku({ seed: 1, removedCells: 4 });
    paste(`0000183b305c ${puzzle.replaceAll('.', '0')} 1.2\r\n`);
    await until(() => el.definition);
    await keys(winningKeys(el.definition));
    expect([el.status, el.definition.puzzle]).to.eql(['game-won', puzzle]);
  });

  it('keeps a bad paste in a box, with its fault, to be mended', async () => {
    const { el } = await waiting();
    el.focus();
    paste(PUZZLE.slice(0, 80));
    await until(() => find(el, 'textarea'));
    expect([find(el, 'textarea').value, textOf(part(el, 'error'))]).to.satisfy(
      ([text, error]) => text.length === 80 && /80 cells/.test(error),
    );
    find(el, 'textarea').focus();
    await keys('<Control+End>.');
    await click(buttonNamed(el, 'Play'));
    await until(() => el.definition?.puzzle === PUZZLE);
  });

  it('fires game-score only when the whole number changes', async () => {
    const { log } = await sudoku(`puzzle="${PUZZLE}" difficulty="medium"`);
    await keys('jjjjHHHHHHH');
    const scores = log.of('game-score');
    expect(scores[0]).to.include({ score: 1000, reason: 'start' });
    expect(scores[1]).to.include({ reason: 'hint', delta: scores[1].score - 1000 });
    expect(log.of('game-moment').map(({ hints }) => hints)).to.eql([1, 2, 3, 4, 5, 6, 7]);
  });

  for (const [reason, message, attributes, text] of [
    ['time-up', "Time's up!", 'time-limit="1"', 'j'],
    ['too-many-hints', 'Too many hints!', 'difficulty="hard"', 'HHHHHH'],
  ]) {
    it(`is lost, for no points, by ${reason}`, async () => {
      const { el, log } = await sudoku(attributes);
      await keys(text);
      await until(() => el.status === 'game-over');
      expect(log.at(-1)).to.include({ outcome: 'lost', reason, message, score: 0, rating: null });
      expect([el.score, el.controller.scoreManager.gameOverReason]).to.eql([0, message]);
    });
  }

  it('says that a full board is wrong, and plays on', async () => {
    const { el } = await sudoku('seed="1" removed-cells="1"');
    const [{ row, col, digit }] = blanksOf(el.definition);
    await keys(`${row + 1}G${col + 1}|i${(digit % 9) + 1}`);
    expect([el.status, textOf(part(el, 'message'))]).to.eql(['started', 'The board is full, but something is wrong.']);
  });

  it('hides every digit while paused', async () => {
    const { el } = await sudoku();
    await keys('a1<Escape>p');
    expect(
      cells(el)
        .map((cell) => textOf(cell) + cell.ariaLabel + cell.className)
        .join(''),
    ).not.to.match(/\d|given/);
  });

  it('offers an untimed game unless the host has set a limit', async () => {
    expect(buttonNamed((await waiting('time-limit="60"')).el, 'Untimed')).to.equal(undefined);
    const { el } = await waiting();
    await click(buttonNamed(el, 'Untimed'));
    await keys('<Space>');
    await until(() => el.definition?.timeLimit === 0);
  });

  it('offers a puzzle back after a stray q, entries and all, as the same try', async () => {
    const { el, log } = await sudoku();
    await keys('i5<Escape>q');
    expect(log.at(-1)).to.include({ outcome: 'abandoned', reason: 'quit', score: 0, assisted: false });
    await click(part(el, 'take-back-button'));
    expect([el.status, el.state.grid[0]]).to.eql(['started', '5']);
    el.quit();
    expect(log.at(-1)).to.include({ assisted: false, attempt: 1 }).and.not.include({ run: log[0].run });
  });

  it("gives tips from the player's own keys", async () => {
    const { el } = await sudoku('seed="3" difficulty="hard"');
    await keys('llllj0llllHHHHHH');
    await openDetails(el);
    expect(textOf(part(el, 'tips'))).to.equal('llll ×2: 4l would have saved 4 keys');
  });

  it('generates a puzzle for a technique', async () => {
    const { el } = await waiting('technique="fish" seed="1"');
    expect(await el.start()).to.equal(true);
    expect(el.definition.technique).to.equal('fish');
  });
});

describe('the board', () => {
  it('marks givens, entries and the cursor', async () => {
    const { el } = await sudoku();
    expect([cellsWith(el, 'given').length, cellsWith(el, 'active'), cellsWith(el, 'editing')]).to.eql([31, [0], []]);
    await keys('li5');
    expect([cellsWith(el, 'user-entered'), cellsWith(el, 'editing'), textOf(cells(el)[1])]).to.eql([[1], [1], '5']);
  });

  for (const [state, setUp, refused] of [
    ['an empty cell', '0', ['r', 'c', 'x', 'd', '<Delete>', '<Backspace>']],
    ['an entry', 'i5<Escape>', ['i', '<Backspace>']],
    ['a given', 'f9', ['i', 'r', 'c', 'x', 'd', '<Delete>', '<Backspace>']],
  ]) {
    it(`flashes ${state} for ${refused.join(' ')}`, async () => {
      const { el } = await sudoku();
      for (const key of refused) {
        await el.start();
        await keys(setUp + key);
        expect([cellsWith(el, 'invalid-move'), el.state.mode], key).to.eql([cellsWith(el, 'active'), 'normal']);
      }
      await until(() => !cellsWith(el, 'invalid-move').length);
    });
  }

  it("shows a hint's digit for a moment only", async () => {
    const { el } = await sudoku();
    await keys('H');
    const [cell] = cellsWith(el, 'hint-flash-correct');
    expect(textOf(cells(el)[cell])).to.equal(el.definition.solution[cell]);
    await until(() => !cellsWith(el, 'hint-flash-correct').length);
    expect(textOf(cells(el)[cell]) + textOf(part(el, 'message'))).not.to.match(/\d/);
  });

  it('points a hint at a wrong entry first, without its digit', async () => {
    const { el } = await sudoku();
    await keys('i9<Escape>GH');
    expect([cellsWith(el, 'hint-flash-error'), textOf(cells(el)[0])]).to.eql([[0], '9']);
  });

  it('explains a step in either language, and marks its cells', async () => {
    const { el } = await sudoku();
    await explain(el);
    await keys('K');
    expect(textOf(part(el, 'message'))).to.match(/^Hidden single.*the outlined cell/);
    expect(cellsWith(el, 'pattern')).to.eql([7]);
    el.lang = 'vi';
    await frames();
    expect(textOf(part(el, 'message'))).to.match(/^Số đơn ẩn.*ô có viền/);
  });

  it('keeps each note in its own place, and cleans notes when a digit is placed', async () => {
    const { el } = await sudoku();
    await keys('a19<Escape>');
    const [[x1, y1], [x9, y9]] = findAll(el, '.cell small').map(centreOf);
    const [x, y] = centreOf(cells(el)[0]);
    expect(x1 < x && y1 < y && x9 > x && y9 > y).to.equal(true);
    await keys('li1');
    expect(textOf(cells(el)[0])).to.equal('9');
  });

  it('tells a screen reader where the cursor is and what happened', async () => {
    const { el } = await sudoku();
    const heard = async (text) => (await keys(text), textOf(find(el, '[role=status]')));
    expect(await heard('f9')).to.equal('9, given, row 1, column 5');
    expect(await heard('i')).to.equal('This digit is given');
    expect(await heard('0i')).to.equal('Insert');
    expect(await heard('5')).to.equal('5, row 1, column 1');
  });

  for (const theme of ['dark', 'light']) {
    it(`has no axe violations with every highlight showing, ${theme}`, async () => {
      const { el } = await sudoku(`puzzle="${PUZZLE}" theme="${theme}"`);
      for (const text of [':notes<Enter>K', 'i9<Escape>:check<Enter>/9vjj', '<Escape>:se', '<Escape>q']) {
        await keys(text);
        await Promise.all(el.shadowRoot.getAnimations().map((animation) => animation.finish()));
        await expect(el).to.be.accessible();
      }
      el.puzzle = null;
      await el.updateComplete;
      await click(part(el, 'paste-button'));
      await expect(el).to.be.accessible();
    });
  }
});

describe('by touch', () => {
  before(() => setScreen(360, 640));
  after(() => setScreen());

  const tap = async (node) => {
    await touch(centreOf(node));
    await frames(3);
  };
  const digit = (el, value) => findAll(el, '.digits button')[value - 1];

  it('a phone plays the whole game with no modes, one keystroke a tap', async () => {
    const { el, log } = await waiting('seed="1" removed-cells="3"');
    await tap(part(el, 'start-button'));
    for (const { row, col, digit: value } of blanksOf(el.definition)) {
      await tap(cellAt(el, row, col));
      await tap(digit(el, value));
    }
    expect(log.at(-1)).to.deep.include({ outcome: 'won', stats: { keystrokes: 6, hints: 0 } });
  });

  it('notes, digit-first entry, erasing and undo are on the pad, which counts what is left', async () => {
    const { el } = await sudoku();
    const tool = (name) => tap(buttonNamed(el, name));
    await tool('Notes');
    await tap(digit(el, 2));
    await tool('Notes');
    await tool('Digit first');
    await tap(digit(el, 5));
    await tap(cellAt(el, 0, 1));
    await tap(cellAt(el, 8, 0));
    expect([el.state.notes[0], el.state.grid[1], el.state.grid[72], digit(el, 5).ariaLabel]).to.eql([
      [2],
      '5',
      '5',
      '5, 5 left',
    ]);
    await tool('Erase');
    await tap(cellAt(el, 0, 1));
    expect(el.state.grid[1]).to.equal('.');
    await tool('Undo');
    expect([el.state.grid[1], cursorOf(el)]).to.eql(['5', [0, 1]]);
    for (const name of ['Hint', 'Explain', 'Check']) await tool(name);
    // Hint and Explain point out the same wrong digit, which is charged once.
    expect([el.state.hints, el.state.check.length > 0]).to.eql([1, true]);
  });
});
