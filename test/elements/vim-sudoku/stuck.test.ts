import { expect } from '@open-wc/testing';
import { verifyReplay } from '../../../src/verify.js';
import { buttonNamed, click, find, findAll, mount, part, play, textOf, until } from '../../support/browser.js';
import {
  cellAt,
  choose,
  expectAccessible,
  explain,
  keys,
  leave,
  messageOf,
  openDetails,
  PUZZLE,
  solve,
  sudoku,
  waiting,
} from './support.js';

/** Its first step removes 3 from r8c1. */
const HARD = '2.93784...814.....4.3....281.....67..2..13.4..4...78..6...3.1...1.............284';

const struckIn = (cell) => [...cell.querySelectorAll('.struck')].map(textOf);
const breakdownOf = (el) => findAll(el, '[part~=breakdown] tr').map((row) => [...row.children].map(textOf).join(': '));

async function pasteAndPlay(el, text) {
  await choose(el, 'Paste a puzzle');
  await until(() => find(el, 'textarea'));
  Object.assign(find(el, 'textarea'), { value: text }).dispatchEvent(new Event('input'));
  await choose(el, 'Play');
  await until(() => el.definition);
}

describe('an explanation', () => {
  it("shows the player's own notes as they are edited", async () => {
    const { el } = await sudoku(`puzzle="${HARD}"`);
    await keys(':notes<Enter>');
    await explain(el);
    await keys('KK');
    expect(messageOf(el)).to.match(/remove 3 where crossed out.*K goes on/);
    expect(struckIn(cellAt(el, 7, 0))).to.eql(['3']);
    await keys('8Ga3');
    expect(textOf(cellAt(el, 7, 0))).to.equal('5 7 8 9');
  });

  it('keeps earlier removals in view, with or without notes, for one hint', async () => {
    for (const before of ['l', ':notes<Enter>']) {
      const { el } = await sudoku(`puzzle="${HARD}"`);
      await keys(before);
      await explain(el);
      await keys('KKKK');
      expect([struckIn(cellAt(el, 7, 0)), textOf(part(el, 'stat-hints'))]).to.eql([['3'], 'Hints1']);
    }
  });

  for (const theme of ['dark', 'light']) {
    it(`is applied by its button, ${theme}`, async () => {
      const { el } = await sudoku(`puzzle="${HARD}" keys="plain" theme="${theme}"`);
      await click(buttonNamed(el, 'All notes'));
      await click(buttonNamed(el, 'Explain'));
      await until(() => buttonNamed(el, 'Apply'));
      await expectAccessible(el);
      await choose(el, 'Apply');
      expect([el.state.notes[63], buttonNamed(el, 'Apply')]).to.eql([[5, 7, 8, 9], undefined]);
    });
  }
});

describe('a lost game', () => {
  const HOST = '<vim-sudoku seed="7" difficulty="hard"></vim-sudoku>';
  beforeEach(() => localStorage.clear());

  it('is not lost to a hint without a question', async () => {
    const { el } = await play(HOST);
    await keys('HHHHH');
    expect([el.status, messageOf(el)]).to.satisfy(
      ([status, text]) => status === 'started' && /ends the game/.test(text),
    );
    await expectAccessible(el);
    await choose(el, 'Keep playing');
    expect([el.state.hints, el.state.asking]).to.eql([4, null]);
    await click(buttonNamed(el, 'Hint'));
    await choose(el, 'End the game');
    expect(el.state.reason).to.equal('too-many-hints');
    await choose(el, 'Finish the puzzle');
    await until(() => el.status === 'started');
    await keys('HHHHHH');
    expect(el.status).to.equal('started');
  });

  it('is not lost to another press of Hint or a held key', async () => {
    const { el } = await play(HOST);
    await keys('HHHHH');
    el.dispatchEvent(new KeyboardEvent('keydown', { key: 'H', repeat: true }));
    await click(buttonNamed(el, 'Hint'));
    expect([el.status, el.state.asking]).to.eql(['started', 'hint']);
  });

  it('is finished as a new, assisted run, even over a reload', async () => {
    const first = await play(HOST);
    await keys('wa12<Escape>wi5<Escape>');
    const { grid, notes } = first.el.state;
    first.el.act({ kind: 'advance', ms: 600_000 });
    await expectAccessible(first.el);
    await choose(first.el, 'Finish the puzzle');
    expect(first.el.state).to.deep.include({ status: 'started', grid, notes, assisted: true });
    leave(first.el);

    const { el, log } = await mount(HOST);
    await choose(el, 'Continue');
    await until(() => el.status === 'started');
    el.act({ kind: 'advance', ms: 700_000 });
    await solve(el);
    const [over] = log.of('game-over');
    expect(over).to.include({ outcome: 'won', assisted: true, attempt: 2, score: 0 });
    expect(over.run).not.to.equal(first.log.of('game-over')[0].run);
    expect(verifyReplay(over.replay, { game: 'vim-sudoku', seed: 7, difficulty: 'hard' }).ok).to.equal(true);
    expect(part(el, 'finish-button')).to.equal(null);
  });

  it('is finished under the latest rules when it was lost under the first', async () => {
    const { el } = await waiting();
    await el.load(await (await fetch('/test/fixtures/vim-sudoku/v1.save.json')).text());
    el.resume();
    const { grid } = el.state;
    while (el.status === 'started') el.act({ kind: 'command', name: 'hint' });
    await choose(el, 'Finish the puzzle');
    await until(() => el.status === 'started');
    expect([el.state.grid, el.replay.rules, el.replay.generator]).to.eql([grid, 3, 1]);
  });
});

describe('a pasted puzzle', () => {
  beforeEach(() => localStorage.clear());

  it("is untimed, shows its grade, and is Play again's after a reload", async () => {
    const first = await mount('<vim-sudoku></vim-sudoku>');
    await pasteAndPlay(first.el, HARD);
    expect([first.el.definition.timeLimit, messageOf(first.el)]).to.eql([0, 'This puzzle’s grade: Medium']);
    await keys('j');
    leave(first.el);
    const { el } = await mount('<vim-sudoku></vim-sudoku>');
    await choose(el, 'Continue');
    await until(() => el.definition);
    await solve(el);
    await openDetails(el);
    expect(breakdownOf(el).join()).to.include('Level: Medium').and.include('×1.5').and.not.include('Easy');
    await keys('<Escape>');
    await choose(el, 'Play again');
    await until(() => el.status === 'started');
    expect(el.definition).to.include({ puzzle: HARD, timeLimit: 0 });
  });

  it("keeps to the host's limit", async () => {
    const { el } = await waiting('time-limit="90" keys="plain"');
    await pasteAndPlay(el, PUZZLE);
    expect(el.definition).to.include({ puzzle: PUZZLE, timeLimit: 90, keys: 'plain' });
  });

  it('has a box that opens focused, asks for a puzzle when empty, and closes on Escape', async () => {
    const { el } = await waiting();
    await choose(el, 'Paste a puzzle');
    await until(() => find(el, 'textarea'));
    expect(el.shadowRoot.activeElement.localName).to.equal('textarea');
    await choose(el, 'Play');
    expect(textOf(part(el, 'error'))).to.equal('Paste or type a puzzle first.');
    await expectAccessible(el);
    await click(find(el, 'textarea'));
    await keys('<Escape>');
    expect(part(el, 'paste-screen')).to.equal(null);
    await choose(el, 'Paste a puzzle');
    await until(() => find(el, 'textarea'));
    expect(part(el, 'error')).to.equal(null);
  });
});

describe('small comforts', () => {
  it('the breakdown adds up to the score, from the base to the cap', async () => {
    const { el } = await sudoku('seed="1" difficulty="hard"');
    await keys('H');
    await solve(el);
    await openDetails(el);
    const rows = breakdownOf(el);
    expect(rows.join()).to.match(/^Base: 1,000,Time .*,Keys 51: −25.5,Hints 1: −100,Hard: ×2,Capped at 1,000/);
    const [base, time, keystrokes, hints, , cap] = rows.map((row) =>
      Number(row.split(': ')[1].replace('−', '-').replace(',', '')),
    );
    expect((base + time + keystrokes + hints) * 2 + cap).to.be.closeTo(el.score, 0.5);
  });

  it('a new game starts with notes off', async () => {
    const { el } = await sudoku();
    await click(buttonNamed(el, 'Notes'));
    expect(buttonNamed(el, 'Notes').ariaPressed).to.equal('true');
    await el.start();
    await click(find(el, '.digits button'));
    expect(el.state.grid[0]).to.equal('1');
  });

  it(':w says that storage is full', async () => {
    const { el } = await play('<vim-sudoku storage="full"></vim-sudoku>');
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    try {
      await keys(':w<Enter>');
      expect(messageOf(el)).to.include('storage is full');
    } finally {
      Storage.prototype.setItem = setItem;
    }
  });

  it('j and k scroll the help', async () => {
    const { el } = await sudoku();
    await keys('?jjjk');
    expect(part(el, 'help-screen').scrollTop).to.equal(80);
  });
});
