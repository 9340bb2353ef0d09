// The hub through the loader, where its games are not at hand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { installClock } from '../support/fakeClock.mjs';
import { fakeDate } from '../support/fakeDate.mjs';
import { openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';
import { untilShown, visit } from './play.js';
import { snippet } from './support.js';

const EXAMPLE = snippet('hub.md', '<game-hub>');
const LOADER = '<script type="module" src="/dist/cdn/loader.js"></script>';
const RELEASE_2 = JSON.parse(readFileSync(new URL('../fixtures/release-2/storage.json', import.meta.url), 'utf8'));

const twins = (input, more = '') =>
  `${LOADER}<game-hub>${['hard', 'easy', 'medium'].map((level) => `<vim-sudoku seed="daily" ${input}="${level}" ${more}></vim-sudoku>`).join('')}</game-hub>`;

/** Serves pages by their paths, on the last day of release 0.2's stored play. */
async function open(t, pages) {
  const clocks = `<script>const __name = (f) => f; (${fakeDate})('${RELEASE_2.today}T12:00'); (${installClock})()</script>`;
  const routes = Object.entries(pages).map(([path, markup]) => [path, pageHtml(clocks + markup)]);
  const server = await serve(ROOT, Object.fromEntries(routes));
  t.after(server.close);
  return { page: await visit(t, server.url), url: server.url };
}

const inside = (page, host, selector) =>
  page.waitForFunction(
    (outer, inner) =>
      [...document.querySelectorAll(outer)]
        .map((one) => one.shadowRoot?.querySelector(inner))
        .find((found) => found?.checkVisibility()),
    {},
    host,
    selector,
  );

async function cardsOn(page) {
  await inside(page, 'game-hub', '[part~=card]');
  return page.$$eval('game-hub >>> [part~=card]', (cards) => cards.map((card) => card.innerText.replace(/\s+/g, ' ')));
}

const definedOn = (page) => page.$$eval('game-hub > :defined', (games) => games.map(({ localName }) => localName));

async function solve(page, selector = 'vim-sudoku') {
  await page.waitForFunction((wanted) => document.querySelector(wanted).hasUpdated, {}, selector);
  await page.$eval(selector, async (game) => {
    await game.start();
    game.act({ kind: 'advance', ms: 83_000 });
    for (const [i, digit] of [...game.definition.solution].entries())
      game.act({ kind: 'tap', row: Math.floor(i / 9), col: i % 9, digit: +digit });
  });
}

describe("the manual's hub", () => {
  for (const [name, markup] of [
    ['as it is', EXAMPLE],
    ['without its placeholders', EXAMPLE.replace(/<link.*/, '')],
  ]) {
    it(`${name}, fetches no game until one is chosen, and then gives that one the keys`, async (t) => {
      const { page } = await open(t, { '/': markup });
      assert.deepEqual(
        (await cardsOn(page)).map((card) => /^(Sudoku|Night Ninja|Lane Frogger) .* New$/.exec(card)?.[1]),
        ['Sudoku', 'Night Ninja', 'Lane Frogger'],
      );
      // Outside a hub, a sudoku is fetched after a while for printing.
      await page.evaluate('testClock.skip(10_000)');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await page.waitForSelector('night-ninja:focus');
      const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      assert.deepEqual(
        [await definedOn(page), fetched.filter((url) => /sudoku|frogger/.test(url))],
        [['night-ninja'], []],
      );
    });
  }

  it("shows a result from another page and tab in the game's words, without fetching the game", async (t) => {
    const lone = `${LOADER}<vim-sudoku seed="daily" keys="plain" grade="medium"></vim-sudoku>`;
    const { page, url } = await open(t, { '/': EXAMPLE, '/lone.html': lone });
    await cardsOn(page);
    const other = await openPage(page.browserContext(), `${url}/lone.html`);
    await solve(other);
    await other.close();
    await inside(page, 'game-hub', '[part~=done]');
    assert.match((await cardsOn(page))[0], /^Sudoku 1:\d\d 1-day streak Done$/);
    await page.$eval('html', (html) => (html.lang = 'de'));
    await untilShown(page, 'game-hub >>> [lang=de]');
    assert.match((await cardsOn(page))[0], /^Sudoku 1:\d\d 1 Tag in Folge Fertig$/);
    assert.deepEqual(await definedOn(page), []);
  });
});

describe('twins in a hub', () => {
  it("show release 0.2's result and streak on the card of the one that was played then", async (t) => {
    const { page } = await open(t, { '/': twins('difficulty') });
    await page.evaluate((stored) => Object.assign(localStorage, stored), RELEASE_2.storage);
    await page.reload();
    const [hard, easy, medium] = await cardsOn(page);
    assert.equal(easy, 'Vim Sudoku · Easy 982 points 3-day streak Done');
    assert.match(`${hard}|${medium}`, /^Vim Sudoku · Hard \D+ New\|Vim Sudoku · Medium \D+ New$/);
    assert.deepEqual(await definedOn(page), []);
  });

  it('open a challenge link in the one that it suits, and the others say nothing of it', async (t) => {
    const { page } = await open(t, { '/': twins('grade', 'share-url="here"') });
    await (await inside(page, 'game-hub', 'li:nth-child(2) button')).click();
    await solve(page, '[grade=easy]');
    await page.evaluate(
      'navigator.clipboard.writeText = async (text) => (window.copied = text); delete window.ClipboardItem',
    );
    await (await inside(page, '[grade=easy]', '[part~=share-button]')).evaluate((button) => button.click());
    const [link] = /http\S+/.exec(await (await page.waitForFunction('window.copied')).jsonValue());
    const friend = await visit(t, link);
    await inside(friend, '[grade=easy]', '[part~=challenge-button]');
    await friend.waitForFunction(
      () => !document.querySelector('[grade=hard]').shadowRoot.querySelector('[part~=challenge]'),
    );
  });
});
