// A browser that each release was played in, as scripts/record/storage.mjs left it. Only what a host or a player can see
// is checked, so that records may be migrated.
import { expect } from '@open-wc/testing';
import '../../src/companions/football-competition/index.js';
import '../../src/index.js';
import { buttonNamed, click, findAll, mount, part, play, press, textOf, until } from '../support/browser.js';
import { fakeDate } from '../support/fakeDate.mjs';
import { pinnedPart } from '../support/pinned.js';

const RELEASES = ['release-1', 'release-2', 'release-3'];

const expectKeeps = (actual, pinned) => expect(pinnedPart(actual, pinned)).to.eql(pinned);
/** A record's format number is the one thing that a migration may change. */
const withoutFormats = (results) => results.map(({ format, ...result }) => result);
const isPressed = (button) => button.getAttribute('aria-pressed') === 'true';

async function shown(el, name) {
  await until(() => part(el, name), `the part ${name}`, 10_000);
  return part(el, name);
}

async function continueRun(el) {
  let state;
  el.addEventListener('game-status', () => (state ??= el.state));
  await click(await shown(el, 'continue-button'));
  await until(() => state, 'the run to go on');
  return state;
}

function solveSudoku(el) {
  const { solution } = el.definition;
  for (const [cell, digit] of [...el.state.grid].entries()) {
    if (digit === '.') el.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: Number(solution[cell]) });
  }
}

function opensWhole({ today, games, progress = [], competition, storage }) {
  const markupOf = (tag) => games.find(({ markup }) => markup.startsWith(`<${tag}`)).markup;
  let restoreDate;

  function travelTo(localTime) {
    restoreDate?.();
    restoreDate = fakeDate(localTime);
  }

  beforeEach(() => {
    localStorage.clear();
    Object.assign(localStorage, storage);
    travelTo(`${today}T18:00`);
  });

  afterEach(() => restoreDate());

  for (const { markup, run, attempt, versions = { rules: 1, generator: 1 }, state, results, exported } of games) {
    describe(markup, () => {
      if (results.length) {
        it('has its results', async () => {
          const { el, log } = await mount(markup);
          expectKeeps(el.results, withoutFormats(results));
          expect(log.of('game-error')).to.eql([]);
        });
      }

      if (exported) {
        it('takes its export into an empty browser', async () => {
          localStorage.clear();
          const { el } = await mount(markup);
          expect(await el.importData(exported)).to.equal(true);
          expectKeeps(el.results, withoutFormats(results));
          expectKeeps(await continueRun(el), state);
        });
      }

      it('continues its run where it was left, under the same id and as the same attempt', async () => {
        const { el, log } = await mount(markup);
        expectKeeps(await continueRun(el), state);
        expect(log.of('game-status')[0]).to.include({ status: 'started', run });
        expect(el.replay).to.include(versions);
        el.quit();
        await until(() => log.of('game-over').length);
        expect(log.of('game-over')[0]).to.include({ run, attempt });
        expect(log.of('game-error')).to.eql([]);
      });
    });
  }

  for (const { markup, button, selector, labels } of progress) {
    it(`shows the progress of ${markup}`, async () => {
      const { el } = await mount(markup);
      await click(await shown(el, button));
      await until(() => findAll(el, selector).length, selector);
      const shownLabels = findAll(el, selector).map(({ ariaLabel }) => ariaLabel);
      expect(shownLabels.slice(0, labels.length)).to.eql(labels);
    });
  }

  if (competition) {
    it('has its competition', async () => {
      const { page } = await mount(competition.markup);
      expectKeeps(page.querySelector('football-competition').state, competition.state);
    });
  }

  for (const tag of ['vim-sudoku', 'lane-frogger']) {
    it(`goes on counting the attempts of ${tag}`, async () => {
      const { el, log } = await play(markupOf(tag));
      el.quit();
      await until(() => log.of('game-over').length);
      expect(log.of('game-over').at(-1).attempt).to.equal(5);
    });
  }

  it('ranks a new result among the old ones', async () => {
    const { el } = await mount(markupOf('vim-sudoku'));
    await continueRun(el);
    solveSudoku(el);
    (await shown(el, 'stats-button')).click();
    expect(textOf(await shown(el, 'best'))).to.equal('Best repeat attempts · Easy');
    expect(findAll(el, '[part~=best] tr')).to.have.length(2);
  });

  it('has its daily streak, which the next day adds to', async () => {
    travelTo('2026-12-23T09:00');
    const { el } = await mount('<vim-sudoku seed="daily"></vim-sudoku>');
    expect(textOf(await shown(el, 'streak'))).to.include('3 days');
    await el.start();
    solveSudoku(el);
    await until(() => part(el, 'streak')?.textContent.includes('4 days'), 'a streak of 4 days');
  });

  it("has sudoku's sound and settings", async () => {
    const { el } = await mount(markupOf('vim-sudoku'));
    expect(isPressed(part(el, 'sound-button'))).to.equal(true);
    el.focus();
    await press('?');
    await until(() => buttonNamed(el, 'Relative numbers'), 'the settings');
    expect(isPressed(buttonNamed(el, 'Relative numbers'))).to.equal(true);
  });

  it("has frogger's slow motion, and not sudoku's sound", async () => {
    const { el } = await mount(markupOf('lane-frogger'));
    expect(isPressed(await shown(el, 'slow-button'))).to.equal(true);
    expect(isPressed(part(el, 'sound-button'))).to.equal(false);
  });

  it('has the language that the player chose', async () => {
    const { el } = await mount('<night-ninja id="vi"></night-ninja>');
    await until(() => part(el, 'settings-button')?.textContent.includes('Cài đặt'), 'Vietnamese');
  });

  it("has the ninja's stars and open levels", async () => {
    const { el } = await mount(markupOf('night-ninja'));
    await click(await shown(el, 'levels-button'));
    await shown(el, 'level-button');
    const levels = findAll(el, '[part~=level-button]').slice(0, 4);
    const stars = levels.map((level) => level.querySelector('[role=img]').getAttribute('aria-label'));
    expect(stars).to.eql(['3 of 3 stars', '3 of 3 stars', '0 of 3 stars', 'locked']);
    expect(levels.map((level) => level.disabled)).to.eql([false, false, false, true]);
    expect(levels.map((level) => textOf(level).includes('with help'))).to.eql([false, true, false, false]);
  });
}

for (const release of RELEASES) {
  const fixture = await (await fetch(`/test/fixtures/${release}/storage.json`)).json();
  describe(`the localStorage of ${release}`, () => opensWhole(fixture));
}
