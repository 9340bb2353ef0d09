import { expect } from '@open-wc/testing';
import { buttonNamed, click, mount, part, play, until } from '../../support/browser.js';
import { blanksOf, keys, leave } from './support.js';

async function win(el) {
  const blanks = blanksOf(el.definition).map(({ row, col, digit }) => [...`${row + 1}G${col + 1}|i${digit}`, 'Escape']);
  for (const key of blanks.flat()) el.act({ kind: 'key', key });
  await until(() => part(el, 'result-screen'));
}

async function playAgain(el) {
  await click(part(el, 'start-button'));
  await until(() => el.status === 'started');
}

async function newEasy(el) {
  await keys(':new easy<Enter>');
  await until(() => el.definition?.difficulty === 'easy');
}

describe('the next sudoku', () => {
  const HOST = '<vim-sudoku seed="7" difficulty="hard"></vim-sudoku>';
  beforeEach(() => localStorage.clear());

  it("is like the player's own last one, until the host changes an input", async () => {
    const { el } = await play(HOST);
    await newEasy(el);
    await win(el);
    await playAgain(el);
    expect(el.definition.difficulty).to.equal('easy');
    el.difficulty = 'medium';
    await win(el);
    await playAgain(el);
    expect(el.definition).to.include({ seed: 7, difficulty: 'medium' });
  });

  it("is the host's after a reload, and not one that overruled it", async () => {
    const { el } = await play(HOST);
    await newEasy(el);
    leave(el);
    expect(part((await mount(HOST)).el, 'continue-button')).to.equal(null);
  });

  it('keeps what the player chose for a run that was continued', async () => {
    const first = await mount('<vim-sudoku></vim-sudoku>');
    for (const name of ['Hard', 'Untimed']) await click(buttonNamed(first.el, name));
    await playAgain(first.el);
    leave(first.el);
    const { el } = await mount('<vim-sudoku></vim-sudoku>');
    await click(part(el, 'continue-button'));
    await win(el);
    await playAgain(el);
    expect(el.definition).to.include({ difficulty: 'hard', timeLimit: 0 });
  });

  it("has its day's keys and grade from a schedule, and offers no choice of them", async () => {
    const schedule = '{ "Friday": { "keys": "plain", "grade": "medium" } }';
    const { el } = await mount(`<vim-sudoku seed="2027-01-01" grade="hard" schedule='${schedule}'></vim-sudoku>`);
    expect([part(el, 'title').textContent, buttonNamed(el, 'Vim keys')]).to.eql(['Sudoku', undefined]);
    await playAgain(el);
    expect(el.definition).to.include({ keys: 'plain', grade: 'medium' });
  });

  it('counts a puzzle that was taken back as the same attempt, and no aid', async () => {
    const { el } = await play(HOST);
    await keys('q');
    await click(part(el, 'take-back-button'));
    expect(el.state.assisted).to.equal(false);
    await win(el);
    await playAgain(el);
    await win(el);
    expect(el.results.map(({ attempt }) => attempt)).to.eql([2, 1]);
  });
});
