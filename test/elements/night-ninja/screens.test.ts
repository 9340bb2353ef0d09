import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  click,
  hesitate,
  find,
  findAll,
  frames,
  mount,
  part,
  play,
  press,
  setScreen,
  textOf,
  until,
} from '../../support/browser.js';
import { briefing, clear, level, moments, ninja, SENTRY } from './support.js';

const PROGRESS = 'arcade-elements:night-ninja:night-ninja:progress:campaign';
const stored = () => JSON.parse(localStorage.getItem(PROGRESS)).levels;

/** Level select as one word for each level: its stars, `x` if it is locked, and `?` if it had help. */
async function levelSelect(el) {
  el.quit();
  await el.updateComplete;
  await click(part(el, 'levels-button'));
  const word = (button) =>
    button.disabled
      ? 'x'
      : `${button.querySelectorAll('.star.on').length}${textOf(button).includes('with help') ? '?' : ''}`;
  return findAll(el, '[part~=level-button]').slice(0, 4).map(word).join(' ');
}

async function lose(el) {
  await el.start();
  el.act({ kind: 'move', direction: 'up' });
  await el.updateComplete;
}

describe('the screens of night-ninja', () => {
  beforeEach(() => localStorage.clear());
  after(() => localStorage.clear());

  it('tell a newcomer the story, once, and then start level 1', async () => {
    const { el, log } = await mount(ninja());
    el.focus();
    await press(' ');
    expect(textOf(part(el, 'story-screen'))).to.include('Lord Turnip');
    await press(' ', ' ', ' ');
    await until(() => el.status === 'started');
    await press('q', ' ');
    await until(() => el.status === 'started');
    expect(moments(log, 'screen').map(({ screen }) => screen)).to.eql(['story']);
  });

  it('go straight into a level on autostart, even a locked one', async () => {
    const { el } = await mount(ninja('autostart level="7"'));
    await until(() => el.status === 'started');
    expect(briefing(el)).to.include('7 · The Toll Bridge');
  });

  it('show stars and locks, mark stars won with help, and start the chosen level', async () => {
    const { el } = await play(ninja());
    await clear(el);
    await press(' ', 'i');
    await clear(el);
    expect(await levelSelect(el)).to.equal('3 3? 0 x');
    await click(findAll(el, '[part~=level-button]')[1]);
    await until(() => el.status === 'started');
    await clear(el);
    expect(await levelSelect(el)).to.equal('3 3 0 x');
    await press('Escape');
    expect(textOf(part(el, 'start-button'))).to.equal('Play level 3');
  });

  it('open the next level after three game-overs', async () => {
    const { el } = await mount(ninja('lives="1"'));
    await lose(el);
    await lose(el);
    expect([textOf(part(el, 'title')), part(el, 'next-button')]).to.eql(['Game over. Tomato sentry caught you!', null]);
    await lose(el);
    await click(part(el, 'next-button'));
    await until(() => el.state.level === 2);
    expect(await levelSelect(el)).to.equal('0 0 x x');
  });

  it('keep what another tab has stored meanwhile, and never lower stars', async () => {
    const { el } = await play(ninja());
    const record = { stars: 3, assistedStars: 0, losses: 1 };
    localStorage.setItem(PROGRESS, JSON.stringify({ levels: { 1: record, 5: record }, format: 1 }));
    el.act({ kind: 'wait' });
    await clear(el);
    expect([el.state.stars, stored()]).to.eql([2, { 1: record, 5: record }]);
  });

  it('keep progress on a host’s levels apart from the campaign’s', async () => {
    const { el } = await play(ninja('', [SENTRY, SENTRY, SENTRY]));
    await clear(el);
    expect(await levelSelect(el)).to.equal('3 0 x');
    el.levels = null;
    expect(await levelSelect(el)).to.equal('0 x x x');
  });

  it('set unreadable progress aside, and play on', async () => {
    localStorage.setItem(PROGRESS, '{"format":1,"levels":{"1":{"stars":9}}}');
    const { el, log } = await mount(ninja());
    expect(await levelSelect(el)).to.equal('0 x x x');
    expect(log.of('game-error').map(({ field }) => field)).to.eql(['storage']);
  });

  it('set language and sound, and erase progress only on a second press', async () => {
    const { el } = await play(ninja());
    await clear(el);
    await press('q');
    await until(() => part(el, 'tally-screen'));
    await press('Escape');
    await click(part(el, 'settings-button'));
    await click(buttonNamed(el, 'On'));
    await click(part(el, 'reset-button'));
    expect(stored()[1].stars).to.equal(3);
    await click(part(el, 'reset-button'));
    expect(localStorage.getItem(PROGRESS)).to.equal(null);
    await click(buttonNamed(el, 'Tiếng Việt'));
    const { el: later } = await play(ninja());
    expect(briefing(later)).to.include('Cổng vườn');
    expect(part(later, 'sound-button').getAttribute('aria-pressed')).to.equal('true');
  });

  it('erase an unfinished run with the progress', async () => {
    const first = await play(ninja());
    await clear(first.el);
    first.el.pause();
    first.el.remove();
    const { el } = await mount(ninja());
    expect(part(el, 'continue-button')).to.exist;
    for (const name of ['settings', 'reset', 'reset']) {
      await hesitate();
      await click(part(el, `${name}-button`));
    }
    await press('Escape');
    expect(textOf(find(el, '.primary'))).to.equal('Play');
  });

  it('play again from the level that the host has set since', async () => {
    const { el } = await play(ninja('', [SENTRY, SENTRY, SENTRY]));
    el.level = 3;
    await el.start();
    await clear(el);
    await press(' ');
    expect(el.state.level).to.equal(3);
    el.level = 2;
    await clear(el);
    await press(' ');
    expect(el.state.level).to.equal(2);
  });

  it("offer to continue a run that began away from the host's level", async () => {
    const markup = ninja('level="2"', [SENTRY, SENTRY]);
    const first = await mount(markup);
    await click(part(first.el, 'levels-button'));
    await click(part(first.el, 'level-button'));
    expect(first.el.state.level).to.equal(1);
    first.el.remove();
    expect(part((await mount(markup)).el, 'continue-button')).to.exist;
  });

  it('count no daily run that was quit without a point', async () => {
    const { el } = await play(ninja('mode="endless" seed="daily" difficulty="easy"'));
    await press('q');
    expect([el.results.length, part(el, 'streak')]).to.eql([0, null]);
  });

  it('leave the day open when the page quits a daily without a point', async () => {
    const { el } = await play(ninja('mode="endless" seed="daily" difficulty="easy"'));
    el.quit();
    expect(Object.values(el.calendar.days)).to.eql(['begun']);
  });

  it('show each guard moving in the guide', async () => {
    const { el } = await mount(ninja());
    await click(part(el, 'guide-button'));
    const pictures = () => findAll(el, '.guide:not(.things, .later) svg').map((svg) => svg.innerHTML);
    const before = pictures();
    await until(() => pictures()[1] !== before[1]);
    expect(pictures().map((picture, i) => picture !== before[i])).to.eql([false, true, true, true]);
  });

  it('offer endless play at a chosen difficulty, unless the host fixed the mode', async () => {
    const { el } = await mount(ninja());
    await click(part(el, 'endless-button'));
    await click(buttonNamed(el, 'Easy'));
    await click(part(el, 'start-button'));
    await until(() => el.status === 'started');
    expect(el.replay.options).to.include({ mode: 'endless', difficulty: 'easy' });
    const { el: fixed } = await mount(ninja('mode="campaign"'));
    expect(part(fixed, 'endless-button')).to.equal(null);
  });

  it('refuse a host’s unwinnable level in place of the start button, and recover', async () => {
    const { el, log } = await mount(ninja('', [SENTRY, level('S#E')]));
    await until(() => part(el, 'error'));
    expect(textOf(part(el, 'error'))).to.match(/^levels: level 2 "Yard": cannot be won/);
    expect([await el.start(), log.of('game-error').map(({ field }) => field)]).to.eql([false, ['levels']]);
    el.levels = [{ ...SENTRY, name: '<img src=x>', briefing: '<b>{level}</b>' }];
    expect(await el.start()).to.equal(true);
    await el.updateComplete;
    expect([briefing(el), find(el, 'img')]).to.eql(['1 · <img src=x> <b>{level}</b>', null]);
  });

  it('fit the largest board and its buttons together, with 44 px targets', async () => {
    const { el } = await play(ninja('level="12" lang="vi" auto-pause="off"'));
    for (const [width, height] of [
      [296, 560],
      [360, 640],
      [640, 360],
      [900, 700],
    ]) {
      await setScreen(width, height);
      const frame = el.getBoundingClientRect();
      const boxes = [part(el, 'board'), ...findAll(el, '.tools button')].map((node) => node.getBoundingClientRect());
      expect(frame.height).to.be.at.most(height);
      expect(Math.min(boxes[0].width, boxes[0].height)).to.be.above(250);
      for (const box of boxes) {
        expect(
          box.bottom <= frame.bottom && box.right <= frame.right && box.width >= 44 && box.height >= 44,
          `${width}`,
        ).to.equal(true);
      }
    }
    await setScreen();
  });

  for (const theme of ['dark', 'light']) {
    it(`have no axe violations in the ${theme} theme`, async () => {
      const { el } = await mount(ninja(`theme="${theme}" lives="2"`));
      const check = async () => {
        await frames();
        el.shadowRoot.getAnimations().forEach((animation) => animation.finish());
        await expect(el).to.be.accessible();
      };
      await check();
      for (const screen of ['levels', 'endless', 'story', 'guide', 'settings']) {
        await click(part(el, `${screen}-button`));
        await check();
        await press('Escape');
      }
      await el.start();
      for (const keys of [[], ['k'], [' ', 'k']]) await check(await press(...keys));
      await el.start();
      await check(await clear(el));
      el.level = 12;
      await el.start();
      await check(await clear(el));
    });
  }
});
