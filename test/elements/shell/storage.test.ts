import { expect } from '@open-wc/testing';
import { click, findAll, frames, mount, part, play, textOf, until } from '../../support/browser.js';
import '../../support/coin-chase/index.js';
import { collectCoins } from '../../support/coin-chase/rules.js';

const game = (attributes = 'seed="7"') => `<coin-chase ${attributes}></coin-chase>`;
const stored = (name) => Object.keys(localStorage).filter((key) => key.includes(`:${name}`));
const rows = (el) => findAll(el, 'table[part=best] tr').map((row) => [...row.children].map(textOf).join(' '));

async function win(el, idleMs = 0, first) {
  await el.start();
  if (first) el.act(first);
  collectCoins((action) => el.act(action), el.definition.coins, idleMs);
  await el.updateComplete;
}

async function openDetails(el) {
  await el.updateComplete;
  part(el, 'stats-button').click();
  await el.updateComplete;
}

/** Plays a little, and leaves as a closing page does. */
async function leaveMidRun(attributes) {
  const { el, log } = await play(game(attributes));
  el.act({ kind: 'advance', ms: 1000 });
  dispatchEvent(new Event('pagehide'));
  const left = { state: el.state, run: log[0].run };
  el.remove();
  return left;
}

describe('storage', () => {
  beforeEach(() => localStorage.clear());

  it('offers to continue a run, under the same id, and forgets it when it ends', async () => {
    const { state, run } = await leaveMidRun();
    const { el, log } = await mount(game());
    let restored;
    el.addEventListener('game-status', () => (restored ??= el.state));
    await click(part(el, 'continue-button'));
    expect(log[0]).to.include({ status: 'started', reason: 'restore', run });
    expect([restored, stored('run:').length]).to.eql([state, 1]);
    el.quit();
    expect(stored('run:')).to.eql([]);
  });

  it('stores a run as it goes', async () => {
    const { el } = await play(game());
    el.act({ kind: 'advance', ms: 5000 });
    await el.updateComplete;
    expect(JSON.parse(localStorage[stored('run:')[0]]).actions[0]).to.be.at.least(5000);
  });

  it('continues by itself with autostart', async () => {
    const { state } = await leaveMidRun();
    const { el } = await mount(game('seed="7" autostart'));
    await until(() => el.status === 'started');
    expect(el.state).to.eql(state);
  });

  it("offers nothing that does not suit the host's options, and keeps it for a host that it does", async () => {
    await leaveMidRun();
    for (const attributes of [
      'seed="8"',
      '',
      'seed="7" difficulty="hard"',
      'seed="7" id="other"',
      'seed="7" storage="off"',
    ]) {
      expect(part((await mount(game(attributes))).el, 'continue-button'), attributes).to.equal(null);
    }
    expect(part((await mount(game('seed="7" difficulty="medium"'))).el, 'continue-button')).not.to.equal(null);
  });

  it("lets two tabs keep each other's runs and results", async () => {
    const [a, b] = [(await play(game())).el, (await play(game())).el];
    expect(stored('run:')).to.have.length(2);
    await win(a);
    await win(b);
    expect([a.results.length, b.results.length]).to.eql([2, 2]);
  });

  it('touches nothing with storage="off", and still remembers results while the page lives', async () => {
    const { el } = await mount(game('storage=" OFF "'));
    await click(part(el, 'sound-button'));
    await win(el);
    expect([localStorage.length, el.results.length]).to.eql([0, 1]);
  });

  it('ranks by score and then time, and lists results newest first', async () => {
    const { el } = await mount(game('player="<b>An</b>"'));
    await win(el, 20_000);
    el.player = 'Bo';
    await win(el, 10_000);
    el.player = 'Cy';
    await el.start();
    el.act({ kind: 'advance', ms: 30_000 });
    await openDetails(el);
    expect(rows(el).map((row) => row.replace(/ \d:\d\d/, ''))).to.eql(['1. Bo 300', '2. <b>An</b> 300', '3. Cy 0']);
    expect(el.results.map(({ player }) => player)).to.eql(['Cy', 'Bo', '<b>An</b>']);
  });

  it('ranks other options, assisted runs and second attempts apart', async () => {
    const { el, log } = await mount(game());
    const table = async () => (await openDetails(el), [textOf(part(el, 'best')), rows(el).length]);
    await win(el);
    await win(el);
    expect(await table()).to.eql(['Best repeat attempts', 1]);
    await win(el);
    expect(await table()).to.eql(['Best repeat attempts', 2]);
    await win(el, 0, { kind: 'peek' });
    expect(await table()).to.eql(['Best results with help', 1]);
    el.seed = 8;
    await win(el);
    expect(await table()).to.eql(['Best results', 1]);
    expect(log.of('game-over').map(({ attempt }) => attempt)).to.eql([1, 2, 3, 4, 1]);
  });

  it('counts the second ending of one save as another attempt', async () => {
    const { el, log } = await play(game());
    const save = el.save();
    for (let i = 0; i < 2; i++) {
      await el.load(save);
      el.resume();
      collectCoins((action) => el.act(action), el.definition.coins);
    }
    expect(log.of('game-over').map(({ attempt }) => attempt)).to.eql([1, 2]);
  });

  it('counts a run that two tabs both finish as two attempts', async () => {
    const first = await play(game());
    const second = await mount(game());
    await second.el.load(first.el.save());
    for (const { el } of [second, first]) {
      el.resume();
      collectCoins((action) => el.act(action), el.definition.coins);
    }
    expect(first.el.results.map(({ attempt }) => attempt)).to.eql([2, 1]);
  });

  it('shows the stars, the grade and the distance to the next star', async () => {
    const { el, log } = await mount(game());
    await win(el, 12_000);
    const { rating, durationMs } = log.at(-1);
    expect([rating, findAll(el, '.star.on').length]).to.eql([{ stars: 1, grade: 'C' }, 1]);
    expect(textOf(part(el, 'next-star'))).to.equal(`0:0${Math.ceil(durationMs / 1000 - 10)} faster for the next star`);
  });

  it('counts the days in a row of a daily game', async () => {
    const { el } = await mount(game('seed="daily"'));
    await win(el);
    const [key] = stored('result:');
    const result = JSON.parse(localStorage[key]);
    for (const daysAgo of [1, 2, 4]) {
      const seed = new Date(Date.parse(result.seed) - daysAgo * 86_400_000).toISOString().slice(0, 10);
      localStorage[key + daysAgo] = JSON.stringify({ ...result, seed });
    }
    expect(textOf(part((await mount(game('seed="daily"'))).el, 'streak'))).to.equal('Daily streak: 3 days');
    delete localStorage[key];
    expect(textOf(part((await mount(game('seed="daily"'))).el, 'streak'))).to.equal('Daily streak: 2 days');
  });

  it('sets a run aside when its actions no longer play, and starts afresh', async () => {
    await leaveMidRun();
    const [key] = stored('run:');
    const broken = (localStorage[key] = localStorage[key].replace('"actions":[', '"actions":[[7],'));
    const { el, log } = await mount(game('seed="7" autostart'));
    await until(() => el.status === 'started');
    expect(log.of('game-error').map(({ field }) => field)).to.eql(['storage']);
    expect(stored('unreadable:').map((name) => localStorage[name])).to.eql([broken]);
  });

  it("leaves a newer release's record where it is", async () => {
    const key = 'arcade-elements:coin-chase:coin-chase:settings';
    const newer = (localStorage[key] = '{"format":2,"audio":{"on":true}}');
    const { el, log } = await mount(game());
    await click(part(el, 'sound-button'));
    await frames();
    expect([localStorage[key], log.length, part(el, 'sound-button').ariaPressed]).to.eql([newer, 1, 'true']);
  });

  it("remembers the player's choice of sound until the host changes its own", async () => {
    await click(part((await mount(game('sound'))).el, 'sound-button'));
    const { el } = await mount(game('sound'));
    expect(part(el, 'sound-button').ariaPressed).to.equal('false');
    el.sound = false;
    el.sound = true;
    await el.updateComplete;
    expect(part(el, 'sound-button').ariaPressed).to.equal('true');
  });
});
