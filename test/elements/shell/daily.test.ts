import { expect } from '@open-wc/testing';
import { click, findAll, frames, hesitate, mount, part, play, textOf, until } from '../../support/browser.js';
import '../../support/coin-chase/index.js';
import { collectCoins } from '../../support/coin-chase/rules.js';
import { fakeDate } from '../../support/fakeDate.mjs';

const daily = (attributes = '', seed = 'daily') => `<coin-chase seed="${seed}" ${attributes}></coin-chase>`;
const scheduled = (schedule, attributes = '') => daily(`${attributes} schedule='${JSON.stringify(schedule)}'`);

async function win(el) {
  await el.start();
  collectCoins((action) => el.act(action), el.definition.coins);
  await el.updateComplete;
}

describe('a daily game', () => {
  let restoreDate;

  function travelTo(time) {
    restoreDate?.();
    restoreDate = fakeDate(time);
  }

  beforeEach(() => {
    localStorage.clear();
    travelTo('2027-01-04T09:30');
  });
  afterEach(() => restoreDate());

  async function finished(markup = daily()) {
    const { el } = await mount(markup);
    await win(el);
    el.remove();
  }

  it('shows its result after a reload, with the streak, the wait, Share, Replay and an unranked try', async () => {
    await finished();
    const { el, log } = await mount(daily('autostart'));
    await frames(3);
    const shown = ['streak', 'countdown', 'share-button', 'watch-button', 'start-button'].map((name) =>
      textOf(part(el, name)),
    );
    expect(shown).to.eql(['Daily streak: 1 day', 'Next game in 14 h 30 min', 'Share', 'Replay', 'Try again, unranked']);
    expect([el.status, textOf(part(el, 'done-screen').querySelector('.score'))]).to.eql(['waiting', '300']);
    await click(part(el, 'start-button'));
    el.act({ kind: 'advance', ms: 30_000 });
    el.quit();
    await el.updateComplete;
    expect([log.of('game-over')[0].attempt, textOf(part(el, 'done-screen').querySelector('.score'))]).to.eql([
      2,
      '300',
    ]);
  });

  it('still offers a second try that was left unfinished', async () => {
    await finished();
    (await play(daily())).el.remove();
    const { el } = await mount(daily());
    expect([!!part(el, 'done-screen'), textOf(part(el, 'continue-button'))]).to.eql([true, 'Continue']);
  });

  it("is done whichever difficulty the player chose, but not under another of the host's", async () => {
    await finished(daily('difficulty="hard"'));
    expect(part((await mount(daily('difficulty="easy"'))).el, 'done-screen')).to.equal(null);
    localStorage.clear();
    const first = await mount(daily());
    await click(findAll(first.el, '[part=difficulty] button')[2]);
    await win(first.el);
    first.el.remove();
    const { el } = await mount(daily());
    expect([!!part(el, 'done-screen'), textOf(part(el, 'start-button'))]).to.eql([true, 'Play']);
  });

  it('shows a result whose replay is no longer kept', async () => {
    await finished();
    for (const key of Object.keys(localStorage)) if (key.includes(':replay:')) delete localStorage[key];
    const { el } = await mount(daily());
    expect([!!part(el, 'share-button'), part(el, 'watch-button'), findAll(el, '.star.on').length]).to.eql([
      true,
      null,
      3,
    ]);
  });

  for (const [time, left] of [
    ['2027-03-28T00:30Z', '22 h 30 min'],
    ['2027-10-30T23:30Z', '24 h 30 min'],
  ]) {
    it(`counts ${left} to midnight in London from ${time}, when the clocks change`, async () => {
      travelTo(time);
      await finished(daily('', 'daily@Europe/London'));
      const { el } = await mount(daily('', 'daily@Europe/London'));
      expect(textOf(part(el, 'countdown'))).to.equal(`Next game in ${left}`);
    });
  }

  it('turns over at midnight on a page that was left open, but not in the middle of a run', async () => {
    await finished(daily('id="done"'));
    travelTo('2027-01-04T23:59:57');
    const done = (await mount(daily('id="done"'))).el;
    const untouched = await mount(daily('id="auto" autostart style="position:fixed;top:0"'));
    const running = await play(daily('seconds="0" auto-pause="off" style="position:fixed;top:0"'));
    expect([!!part(done, 'done-screen'), untouched.log[0].seed]).to.eql([true, '2027-01-04']);
    await until(() => !part(done, 'done-screen') && untouched.el.definition?.options.seed === '2027-01-05');
    expect([running.el.status, running.el.definition.options.seed]).to.eql(['started', '2027-01-04']);
    collectCoins((action) => running.el.act(action), running.el.definition.coins);
    await frames();
    expect(running.el.status).to.equal('game-won');
    expect(running.el.results[0]).to.include({ seed: '2027-01-04' }).and.not.have.property('late');
  });

  it('takes its options from the date, then the weekday, then its inputs', async () => {
    const schedule = { Monday: { difficulty: 'hard', seconds: 7 }, '2027-01-11': { seconds: 9 } };
    const optionsOn = async (time) => {
      travelTo(time);
      const { el } = await mount(scheduled(schedule, 'seconds="5" storage="off"'));
      const offersChoice = !!part(el, 'difficulty');
      await el.start();
      return [el.definition.options.difficulty, el.definition.options.seconds, offersChoice];
    };
    expect(await optionsOn('2027-01-04T12:00')).to.eql(['hard', 7, false]);
    expect(await optionsOn('2027-01-05T12:00')).to.eql(['medium', 5, true]);
    expect(await optionsOn('2027-01-11T12:00')).to.eql(['hard', 9, false]);
  });

  it("names a schedule's bad entry at once, and not on its day", async () => {
    const { el, log } = await mount(scheduled({ '2030-06-01': { seconds: 'ten' } }));
    expect([log[0].field, part(el, 'start-button')]).to.eql(['schedule', null]);
    expect(log[0].message).to.include('2030-06-01').and.include('"ten"');
  });

  it('opens a past day, which does not repair a streak, and keeps the run that it interrupts', async () => {
    const { el, log } = await play(daily('seconds="0"'));
    const { run } = log[0];
    expect(el.openDay('2027/1/3')).to.equal(true);
    await el.updateComplete;
    expect([el.status, log.of('game-over'), part(el, 'continue-button')]).to.eql(['waiting', [], null]);
    await win(el);
    expect([el.results[0].late, el.statistics]).to.eql([true, { played: 1, won: 1, streak: 0, bestStreak: 0 }]);
    expect(el.calendar).to.eql({
      today: '2027-01-04',
      open: '2027-01-03',
      days: { '2027-01-03': 'solved', '2027-01-04': 'begun' },
    });
    el.quit();
    await el.updateComplete;
    await click(part(el, 'today-button'));
    await hesitate();
    await click(part(el, 'continue-button'));
    expect(log.of('game-status').at(-1)).to.include({ status: 'started', run });
  });

  it('refuses to open a day that has not come, or that is none', async () => {
    const { el, log } = await play(daily());
    expect(['2027-01-05', '2027-02-30', undefined].map((day) => el.openDay(day))).to.eql([false, false, false]);
    expect([el.status, log.of('game-error').map(({ field }) => field)]).to.eql(['started', ['day', 'day', 'day']]);
  });
});

describe("a player's data", () => {
  beforeEach(() => localStorage.clear());

  it('says once for each change that there is something new, and not for an import that brings nothing', async () => {
    const { el } = await mount('<coin-chase></coin-chase>');
    let news = 0;
    el.addEventListener('game-stored', () => news++);
    await click(part(el, 'sound-button'));
    expect(news).to.equal(1);
    expect(await el.importData(el.exportData())).to.equal(true);
    await frames();
    expect(news).to.equal(1);
  });

  it('that is bad fires game-error and changes nothing', async () => {
    const { el, log } = await mount('<coin-chase></coin-chase>');
    await win(el);
    const [good, before] = [el.exportData(), { ...localStorage }];
    for (const text of [good.slice(0, -9), el.save(), 'x'.repeat(9e6)])
      expect(await el.importData(text)).to.equal(false);
    expect([log.of('game-error').map(({ field }) => field), { ...localStorage }]).to.eql([
      ['data', 'data', 'data'],
      before,
    ]);
  });
});
