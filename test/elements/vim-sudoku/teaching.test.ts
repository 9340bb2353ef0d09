import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { Exercise } from '../../../src/games/vim-sudoku/engine/learn/Exercise.js';
import { EXERCISES } from '../../../src/games/vim-sudoku/engine/learn/exercises.js';
import {
  buttonNamed,
  centreOf,
  click,
  find,
  findAll,
  hesitate,
  mount,
  part,
  setScreen,
  textOf,
  until,
} from '../../support/browser.js';
import { cellAt, choose, expectAccessible, explain, keys, messageOf, PUZZLE, sudoku, waiting } from './support.js';

/** A lesson's position, as a library line. */
function positionFor(lesson) {
  const [grid, , ...deleted] = EXERCISES[lesson][0].split(' ');
  return `:0000:x:${grid}:${deleted.join(' ')}::`;
}

describe('an explained chain', () => {
  afterEach(() => setScreen());

  it('comes in stages and link by link, with dashes for weak links, and leaves the board its size at 360 px', async () => {
    await setScreen(360, 640);
    const { el } = await sudoku(`keys="plain" puzzle="${positionFor('alternating_chain')}"`);
    const size = () => part(el, 'board').getBoundingClientRect().width;
    const marks = () => [findAll(el, '.drawing .arrow').length, findAll(el, '.cell .struck').length, size()];
    const before = size();
    await explain(el);
    const { remove, chains } = el.state.explanation.step;
    const links = chains[0].length;
    expect(marks()).to.eql([0, 0, before]);
    await choose(el, 'Show how');
    expect(marks()).to.eql([links, 0, before]);
    const isDashed = (path) => getComputedStyle(path).strokeDasharray !== 'none';
    expect(findAll(el, '.drawing .arrow path:not(.casing)').map(isDashed)).to.eql(
      chains[0].map(({ strong }) => !strong),
    );
    await keys(']]');
    expect([messageOf(el).startsWith(`Link 2 of ${links}`), ...marks()]).to.eql([true, 2, 0, before]);
    await keys('K');
    expect([...marks(), el.state.keystrokes]).to.eql([links, remove.length, before, 1]);
    await expectAccessible(el);
  });

  it('leaves its pattern outlined under the cursor, and does not have Apply where Explain was', async () => {
    await setScreen(360, 640);
    const { el } = await sudoku(`keys="plain" puzzle="${PUZZLE}"`);
    const [x, y] = centreOf(buttonNamed(el, 'Explain'));
    await explain(el);
    expect(textOf(el.shadowRoot.elementFromPoint(x, y).closest('button'))).to.equal('Show how');
    await keys('K');
    const outline = () => getComputedStyle(find(el, '.cell.pattern')).outline;
    const before = outline();
    await click(find(el, '.cell.pattern'));
    expect([find(el, '.cell.pattern').matches('.active'), outline()]).to.eql([true, before]);
  });
});

describe('colours', () => {
  it('are put on cells and notes from the pad, each with a pattern of its own', async () => {
    const { el } = await sudoku(`keys="plain" puzzle="${PUZZLE}"`);
    await click(buttonNamed(el, 'Colour'));
    await until(() => part(el, 'color-button'));
    const swatches = findAll(el, '[part~=color-button]');
    await hesitate();
    await click(swatches[1]);
    await click(buttonNamed(el, 'Notes'));
    await click(swatches[2]);
    await click(findAll(el, '[part~=digit-button]')[4]);
    expect(cellAt(el, 0, 0).ariaLabel).to.equal('Empty, notes 5 (Colour 3), row 1, column 1 (Colour 2)');
    const patternOf = (node) => getComputedStyle(node).backgroundImage.replace(/(color|rgba?)\([^)]*\)/g, '');
    expect(new Set(swatches.map(patternOf)).size).to.equal(4);
    expect(patternOf(cellAt(el, 0, 0))).to.equal(patternOf(swatches[1]));
  });
});

describe('Learn', () => {
  beforeEach(() => localStorage.clear());

  it('comes back from a lesson to its place in the list', async () => {
    const { el } = await waiting();
    await choose(el, 'Learn');
    await until(() => part(el, 'lesson-button'));
    const last = () => findAll(el, '.lessons button').at(-1);
    last().focus();
    await hesitate();
    await keys('<Enter>');
    await until(() => part(el, 'lesson-screen'));
    await keys('<Escape>');
    await until(last);
    expect(el.shadowRoot.activeElement === last()).to.equal(true);
    expect(part(el, 'learn-screen').scrollTop).to.be.above(0);
  });

  it('checks an answer, and remembers a position that was solved', async () => {
    const lesson = async () => {
      const { el } = await mount('<vim-sudoku theme="light"></vim-sudoku>');
      await choose(el, 'Learn');
      await until(() => part(el, 'lesson-button'));
      return el;
    };
    const el = await lesson();
    await choose(el, 'Hidden single');
    await choose(el, 'Try one');
    const { rotate, scale } = getComputedStyle(find(el, '.lesson .sheet'));
    expect([rotate, scale], "unlike the start screen's backdrop").to.eql(['none', 'none']);
    const { cell, digit } = new Exercise('hidden_single', EXERCISES.hidden_single[1]).steps[0].place;
    await click(findAll(el, '.lesson .cell')[cell]);
    await keys(`${(digit % 9) + 1}`);
    expect(textOf(part(el, 'lesson-text'))).to.match(/^No, /);
    await keys(`${digit}`);
    expect(textOf(part(el, 'lesson-text'))).to.equal('Right!');
    await expectAccessible(el);
    el.remove();
    expect(find(await lesson(), '.lessons .pips').ariaLabel).to.equal('1 of 3 done');
  });
});

describe('Print', () => {
  const { print } = window;
  afterEach(() => {
    window.print = print;
    return emulateMedia({ media: 'screen' });
  });

  it('leaves only the puzzle on the paper, and then gives the page back', async () => {
    const { el } = await waiting(`puzzle="${PUZZLE}"`);
    let printed = false;
    window.print = () => (printed = true);
    await choose(el, 'Print');
    await until(() => printed);
    await emulateMedia({ media: 'print' });
    const [paper, ...others] = [...document.body.children].filter((child) => child.checkVisibility());
    const cells = [...paper.shadowRoot.querySelectorAll('td')].map((cell) => cell.textContent || '.');
    expect([cells.join(''), others]).to.eql([PUZZLE, []]);
    dispatchEvent(new Event('afterprint'));
    expect([paper.isConnected, el.checkVisibility()]).to.eql([false, true]);
  });
});
