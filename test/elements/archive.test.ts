import { expect } from '@open-wc/testing';
import '../../src/companions/game-archive/index.js';
import { click, findAll, frames, isFirefox, mount, part, press, textOf, until } from '../support/browser.js';
import '../support/coin-chase/index.js';
import { collectCoins } from '../support/coin-chase/rules.js';
import { fakeDate } from '../support/fakeDate.mjs';

async function mountBoth(attributes = 'from="2027-01-10"', game = 'seed="daily"') {
  const mounted = await mount(
    `<coin-chase id="game" ${game} style="height:200px"></coin-chase><game-archive for="game" ${attributes}></game-archive>`,
  );
  return { ...mounted, archive: mounted.page.lastChild };
}

const dayOf = (archive, number) => findAll(archive, '[part~=day]')[number - 1];
const focusedDay = (archive) => archive.shadowRoot.activeElement.dataset.date;

describe('<game-archive>', () => {
  let restoreDate;
  beforeEach(() => {
    localStorage.clear();
    restoreDate = fakeDate('2027-02-17T12:00');
  });
  afterEach(() => restoreDate());

  for (const [lang, month] of [
    ['fa', 'فوریه'],
    ['th', '2027'],
    ['en-u-ca-hebrew', 'February 2027'],
  ]) {
    it(`names the Gregorian month that it shows, in ${lang}`, async () => {
      const { archive } = await mountBoth(`lang="${lang}"`);
      expect(textOf(archive.shadowRoot)).to.include(month);
      expect(dayOf(archive, 14).getAttribute('aria-label')).to.include(month.split(' ')[0]);
    });
  }

  it('opens a day in the game, and marks each day as it is played', async () => {
    const { el, archive } = await mountBoth();
    const PLAYS = {
      14: () => collectCoins((action) => el.act(action), el.definition.coins),
      15: () => el.act({ kind: 'advance', ms: 30_000 }),
      16: () => el.act({ kind: 'peek' }),
    };
    for (const [day, play] of Object.entries(PLAYS)) {
      await click(dayOf(archive, day));
      await press('Space');
      expect(el.definition.options.seed).to.equal(`2027-02-${day}`);
      play();
    }
    await frames();
    expect([13, 14, 15, 16].map((day) => dayOf(archive, day).part[1])).to.eql([
      'unplayed',
      'solved',
      'played',
      'begun',
    ]);
    expect(dayOf(archive, 14).getAttribute('aria-label')).to.equal('Sunday, February 14, 2027: Solved');
    expect(el.statistics.streak).to.equal(0);
    for (const theme of ['light', 'dark']) {
      el.theme = theme;
      await frames();
      await expect(archive).to.be.accessible();
    }
  });

  it('offers no day to come, and none before `from`', async () => {
    const { archive } = await mountBoth();
    const open = () => findAll(archive, '[part~=day]:enabled').map(textOf).map(Number);
    const step = async (way) => (
      await click(part(archive, `${way}-button`)),
      [textOf(part(archive, 'month')), open()[0], open().at(-1)]
    );
    expect(await step('next')).to.eql(['February 2027', 1, 17]);
    expect(await step('previous')).to.eql(['January 2027', 10, 31]);
    expect(await step('previous')).to.eql(['January 2027', 10, 31]);
  });

  it('has one tab stop, and the keys of a date grid', async () => {
    const { el, archive } = await mountBoth('from="2027-01-10" lang="en-GB"');
    expect(findAll(archive, '[part~=day][tabindex="0"]').map(textOf)).to.eql(['17']);
    dayOf(archive, 17).focus();
    const visited = [];
    for (const key of [
      'ArrowRight',
      'ArrowUp',
      'ArrowLeft',
      'Home',
      'End',
      'PageUp',
      'ArrowDown',
      'Shift+PageUp',
      'PageDown',
    ]) {
      await press(key);
      visited.push(focusedDay(archive).slice(5));
    }
    expect(visited).to.eql(['02-17', '02-10', '02-09', '02-08', '02-14', '01-14', '01-21', '01-10', '02-10']);
    await press('Enter');
    expect([el.calendar.open, document.activeElement === el]).to.eql(['2027-02-10', true]);
  });

  it("follows the locale's week and names", async () => {
    const firstOf = async (lang) => {
      const { archive, page } = await mountBoth(`lang="${lang}"`);
      page.remove();
      return [findAll(archive, 'th')[0].abbr, textOf(part(archive, 'month'))];
    };
    expect(await firstOf('de')).to.eql(['Montag', 'Februar 2027']);
    const knowsWeeks = !isFirefox || 'getWeekInfo' in Intl.Locale.prototype;
    expect(await firstOf('en-US')).to.eql([knowsWeeks ? 'Sunday' : 'Monday', 'February 2027']);
  });

  it('gains a day at midnight', async () => {
    restoreDate();
    restoreDate = fakeDate('2027-02-17T23:59:58');
    const { archive } = await mountBoth();
    expect(dayOf(archive, 18).disabled).to.equal(true);
    await until(() => dayOf(archive, 18).matches('[aria-current]:enabled'));
  });

  for (const [attributes, game, message] of [
    ['from="soon"', undefined, 'from: "soon" is not a date; use one such as 2027-01-31'],
    ['', 'seed="7"', 'for: "game" is not a daily game; give it seed="daily"'],
  ]) {
    it(`refuses with ${message}`, async () => {
      const { archive, log } = await mountBoth(attributes, game);
      expect([textOf(part(archive, 'error')), log.map((event) => event.message)]).to.eql([message, [message]]);
    });
  }
});
