import { expect } from '@open-wc/testing';
import '../../src/companions/game-archive/index.js';
import '../../src/companions/game-hub/index.js';
import '../../src/languages/de.js';
import {
  click,
  findAll,
  frames,
  hesitate,
  mount,
  part,
  press,
  skip,
  stopClock,
  textOf,
  until,
} from '../support/browser.js';
import '../support/coin-chase/index.js';
import { collectCoins } from '../support/coin-chase/rules.js';
import { fakeDate } from '../support/fakeDate.mjs';

const game = (difficulty, more = '') => `<coin-chase seed="daily" difficulty="${difficulty}" ${more}></coin-chase>`;
const TWINS = game('easy') + game('hard');

async function mountHub(children = TWINS, attributes = '') {
  const { page, log } = await mount(`<game-hub ${attributes}>${children}</game-hub>`);
  return { hub: page.firstChild, games: [...page.querySelectorAll('coin-chase')], page, log };
}

const cardsOf = (hub) => findAll(hub, '[part~=card]');
const statesOf = (hub) => cardsOf(hub).map((card) => card.part[2]);
const streaksOf = (hub) => cardsOf(hub).map((card) => card.querySelector('[part=streak]')?.textContent.trim());
const keys = () => Object.keys(localStorage).map((key) => key.split(':')[1]);

async function win(el) {
  await el.start();
  collectCoins((action) => el.act(action), el.definition.coins);
  await el.updateComplete;
  await frames();
}

describe('<game-hub>', () => {
  let restoreDate;
  const travel = (time) => (restoreDate?.(), (restoreDate = fakeDate(time)));
  beforeEach(() => {
    localStorage.clear();
    travel('2027-02-17T12:00');
  });
  afterEach(() => restoreDate());

  it('opens a game with what goes with it, and comes back to its card with the game paused', async () => {
    const { hub, games } = await mountHub(`${TWINS}<game-archive></game-archive>`);
    const shown = () => [...hub.children].map((child) => child.checkVisibility());
    expect(shown()).to.eql([false, false, false]);
    cardsOf(hub)[1].focus();
    await press('Enter');
    await until(() => document.activeElement === games[1]);
    expect(shown()).to.eql([false, true, true]);
    expect(part(hub.lastChild, 'day')).to.exist;
    await games[1].start();
    games[1].act({ kind: 'peek' });
    await click(part(hub, 'back-button'));
    expect([games[1].status, hub.shadowRoot.activeElement]).to.eql(['paused', cardsOf(hub)[1]]);
    await until(() => statesOf(hub).join() === 'new,begun');
  });

  it('does not let a double press on a card press Play too', async () => {
    const { hub, games } = await mountHub();
    cardsOf(hub)[0].focus();
    stopClock();
    await press('Enter');
    await until(() => document.activeElement === games[0]);
    await press('Enter');
    expect(games[0].status).to.equal('waiting');
    await hesitate();
    await press('Enter');
    await until(() => games[0].status === 'started');
  });

  it('leads from a daily to the next, and then to the day with one text to share', async () => {
    const { hub, games } = await mountHub(
      game('easy') + game('hard', 'data-title="<b>Ouch</b>"'),
      'share-url="/games"',
    );
    await click(cardsOf(hub)[1]);
    await win(games[1]);
    expect(textOf(games[1].shadowRoot.querySelector('[data-main]'))).to.match(/^Next: .* · Easy$/);
    await hesitate();
    await press('Space');
    await until(() => document.activeElement === games[0]);
    await win(games[0]);
    await hesitate();
    await click(part(games[0], 'next-button'));
    expect(textOf(hub.shadowRoot.activeElement)).to.equal('All done for today');
    expect(textOf(part(hub, 'day'))).to.match(/February 17.*1-day streak.*New games in 1[12] h/);

    let copied;
    navigator.clipboard.writeText = async (text) => (copied = text);
    await click(part(hub, 'share-button'));
    delete navigator.clipboard.writeText;
    const [day, easy, hard, link] = copied.split('\n');
    expect([day, link]).to.eql(['Today’s games 2027-02-17 · 1-day streak', `${location.origin}/games`]);
    expect(easy).to.match(new RegExp(`Easy .*${games[0].results[0].score} points$`));
    expect(hard).to.match(/^<b>Ouch<\/b> /);
  });

  it('keeps twins apart, whatever their order, and counts a streak across them over midnight', async () => {
    const first = await mountHub();
    await win(first.games[0]);
    travel('2027-02-18T00:00:30');
    await skip(60_000);
    expect(statesOf(first.hub)).to.eql(['new', 'new']);
    await win(first.games[1]);
    first.page.remove();
    const { hub, games } = await mountHub(game('medium') + game('hard') + game('easy'));
    expect(statesOf(hub)).to.eql(['new', 'done', 'new']);
    expect(games.map(({ results }) => results.length)).to.eql([0, 1, 1]);
    expect(streaksOf(hub)).to.eql([undefined, '1-day streak', '1-day streak']);
    expect(textOf(part(hub, 'day'))).to.include('2-day streak');
  });

  for (const [name, children] of Object.entries({
    'between two twins': game('easy') + game('medium') + game('hard'),
    'and given an id, as its twins are': game('easy', 'id="e"') + game('medium', 'id="m"') + game('hard', 'id="h"'),
  })) {
    it(`leaves a lone game its record when it is put ${name}`, async () => {
      const lone = await mount(game('medium'));
      await win(lone.el);
      lone.page.remove();
      const { hub, games, page } = await mountHub(children);
      expect(statesOf(hub)).to.eql(['new', 'done', 'new']);
      expect(games.map(({ statistics }) => statistics.streak)).to.eql([0, 1, 0]);

      // The runs that showed whose it was are dropped in time.
      await win(games[1]);
      page.remove();
      for (const key of Object.keys(localStorage)) if (key.includes(':replay:')) localStorage.removeItem(key);
      expect(statesOf((await mountHub(children)).hub)).to.eql(['new', 'done', 'new']);
    });
  }

  for (const [whose, children, attributes] of [
    ["the hub's", TWINS, 'storage="off"'],
    ["each game's", game('easy', 'storage="off"') + game('hard', 'storage="off"'), ''],
  ]) {
    it(`stores nothing while ${whose} storage is off, and all of it, apart, once that is removed`, async () => {
      const { hub, games, page } = await mountHub(children, attributes);
      await win(games[1]);
      expect([statesOf(hub), keys()]).to.eql([['new', 'done'], []]);
      for (const element of [hub, ...games]) element.removeAttribute('storage');
      await frames();
      expect([statesOf(hub), [...new Set(keys())]]).to.eql([['new', 'done'], ['coin-chase@hard']]);
      page.remove();
      expect(statesOf((await mountHub()).hub)).to.eql(['new', 'done']);
    });
  }

  it('follows the language, and lends its theme to the games that have none', async () => {
    const { hub, games, page } = await mountHub(game('easy') + game('hard', 'theme="dark"'), 'theme="light"');
    expect(games.map(({ theme }) => theme)).to.eql(['light', 'dark']);
    page.lang = 'de';
    hub.theme = 'auto';
    await frames();
    expect([textOf(part(hub, 'title')), games[0].theme]).to.eql(['Die Spiele von heute', 'auto']);
  });

  it('follows its children, and gives a game that is not defined yet a card by its seed', async () => {
    const { hub, games } = await mountHub();
    await click(cardsOf(hub)[0]);
    games[0].remove();
    hub.insertAdjacentHTML(
      'beforeend',
      '<an-advert></an-advert><later-game seed="daily" data-title="Later"></later-game>',
    );
    await frames();
    expect(
      cardsOf(hub)
        .map((card) => textOf(card.querySelector('b')))
        .slice(1),
    ).to.eql(['Later']);
  });

  it('starts nothing out of sight when the player leaves a game that the page is holding', async () => {
    const { hub, games } = await mountHub();
    let endAdvert;
    hub.addEventListener('game-before-start', (event) => event.waitUntil(new Promise((end) => (endAdvert = end))));
    await click(cardsOf(hub)[0]);
    part(games[0], 'start-button').click();
    await until(() => part(games[0], 'gate-screen'));
    part(hub, 'back-button').click();
    endAdvert();
    await frames(4);
    expect([games[0].status, games[0].controller.shell.launcher.busy, keys()]).to.eql(['waiting', false, []]);
  });

  it('names a bad input, and recovers when it is mended', async () => {
    const { hub, log } = await mountHub(TWINS, 'theme="pink"');
    expect(log.of('game-error').map(({ game, field }) => [game, field])).to.eql([['game-hub', 'theme']]);
    hub.theme = null;
    await hub.updateComplete;
    expect(cardsOf(hub)).to.have.length(2);
  });
});

describe('a locked day in <game-archive>', () => {
  let restoreDate;
  beforeEach(() => (restoreDate = fakeDate('2027-02-17T12:00')));
  afterEach(() => restoreDate());

  async function mountLocked(locked) {
    const { el, page } = await mount(
      `${game('easy', 'id="a" storage="off"')}<game-archive for="a" ${locked}></game-archive>`,
    );
    return { el, archive: page.lastChild };
  }

  it('is marked, by whichever way it is named', async () => {
    const { archive } = await mountLocked('locked');
    const marked = () => findAll(archive, '[part~=locked]').map(({ dataset }) => +dataset.date.slice(-2));
    expect(marked()).to.have.length(16);
    for (const [locked, days] of [
      [14, [1, 2]],
      [' .. 2027/2/2; 2027-02-05, 2027-02-16..', [1, 2, 5, 16, 17]],
      ['["2027-02-03"]', [3]],
      [['2027-02-04..2027-02-05'], [4, 5]],
      [(date) => date.endsWith('9'), [9]],
      [false, []],
    ]) {
      archive.locked = locked;
      await archive.updateComplete;
      expect(marked(), `${locked}`).to.eql(days);
    }
    archive.locked = 'soon';
    await archive.updateComplete;
    expect(textOf(part(archive, 'error'))).to.include('locked: "soon" is not a date');
  });

  it('starts only if the page unlocks it while it holds the start', async () => {
    const { el, archive } = await mountLocked('locked="past"');
    let wait = async () => {};
    el.parentNode.addEventListener('game-before-start', (event) => event.waitUntil(wait()));
    findAll(archive, '[part~=locked]')[3].click();
    await until(() => part(el, 'past-day') && part(el, 'start-button'));
    part(el, 'start-button').click();
    await until(() => part(el, 'gate-message'));
    expect([textOf(part(el, 'gate-message')), el.status]).to.eql(['This day is locked.', 'waiting']);
    part(el, 'cancel-button').click();
    await until(() => part(el, 'start-button'));
    wait = () => frames().then(() => (archive.locked = null));
    part(el, 'start-button').click();
    await until(() => el.status === 'started');
  });
});
