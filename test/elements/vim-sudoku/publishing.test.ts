import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { generateSudoku, sudokuSvg } from '../../../src/games/vim-sudoku/engine/index.js';
import { findAll, isFirefox, part, play, textOf, until } from '../../support/browser.js';
import { cellAt, keys, PUZZLE, sudoku, waiting } from './support.js';

const printedGrid = (el) =>
  findAll(el, '.printout td')
    .map((cell) => textOf(cell) || '.')
    .join('');

describe('a graded puzzle', () => {
  it("is the engine's, untimed unless the host sets a limit", async () => {
    const { el } = await sudoku('seed="2027-01-01" grade="hard"');
    expect(el.definition)
      .to.eql(generateSudoku({ seed: '2027-01-01', grade: 'hard' }))
      .and.include({ timeLimit: 0 });
    expect((await sudoku('grade="easy" time-limit="600"')).el.definition.timeLimit).to.equal(600);
  });

  it('is what :new gives, until it is asked for something else', async () => {
    const { el } = await sudoku('');
    for (const [argument, grade] of [
      [' diabolical', 'diabolical'],
      [' medium', 'medium'],
      ['', 'medium'],
      [' singles', undefined],
    ]) {
      const { puzzle } = el.definition;
      await keys(`:new${argument}<Enter>`);
      await until(() => el.definition.puzzle !== puzzle);
      expect([el.definition.grade, el.definition.timeLimit]).to.eql([grade, grade ? 0 : 600]);
    }
  });
});

describe("a cell's state", () => {
  it('can be styled by the host, and is hidden in a pause', async () => {
    const names = ['given', 'user-entered', 'active', 'clash', 'same-digit'];
    const rules = names.map((name) => `vim-sudoku::part(${name}) { --${name}: yes }`).join('');
    const { el } = await play(`<style>${rules}</style><vim-sudoku storage="off" puzzle="${PUZZLE}"></vim-sudoku>`);
    const statesAt = (row, col) =>
      names.filter((name) => getComputedStyle(cellAt(el, row, col)).getPropertyValue(`--${name}`));
    await keys('i9<Escape>');
    expect(statesAt(0, 0)).to.eql(['user-entered', 'active', 'clash', 'same-digit']);
    expect([statesAt(0, 4), statesAt(0, 5), statesAt(0, 1)]).to.eql([['given', 'clash', 'same-digit'], ['given'], []]);
    await keys('p');
    expect(statesAt(0, 4)).to.eql([]);
  });
});

describe('printing', () => {
  afterEach(() => isFirefox || emulateMedia({ media: 'screen' }));

  it("has the day's puzzle from the start screen at once, and only while it lasts", async () => {
    const { el } = await waiting('seed="2027-03-04" keys="plain" grade="medium"');
    expect(printedGrid(el)).to.equal('');
    dispatchEvent(new Event('beforeprint'));
    expect(printedGrid(el)).to.equal(generateSudoku({ seed: '2027-03-04', grade: 'medium' }).puzzle);
    expect(textOf(part(el, 'printout'))).to.match(/^Sudoku Medium · March 4, 2027/);
    dispatchEvent(new Event('afterprint'));
    expect(printedGrid(el)).to.equal('');
  });

  // Firefox's driver cannot switch the medium.
  if (isFirefox) return;
  for (const [when, text] of [
    ['in play', 'i5<Escape>'],
    ['in a pause', 'p'],
    ['on the start screen', 'q'],
  ]) {
    it(`shows the givens, black on white, and nothing else ${when}`, async () => {
      const { el } = await sudoku();
      await keys(text);
      await emulateMedia({ media: 'print' });
      await until(() => printedGrid(el) === PUZZLE);
      const shown = findAll(el, '[part]').filter((node) => node.checkVisibility());
      expect(shown.map((node) => node.getAttribute('part'))).to.eql(['frame', 'printout']);
      const { color, backgroundColor } = getComputedStyle(part(el, 'printout'));
      expect([color, backgroundColor]).to.eql(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
    });
  }
});

describe('sudokuSvg', () => {
  it('is an image that a browser can show by itself', async () => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(sudokuSvg(PUZZLE, { title: '<A & B>', solution: true }))}`;
    await image.decode();
    expect([image.naturalWidth, image.naturalHeight]).to.eql([450, 490]);
  });
});
