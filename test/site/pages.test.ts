import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/pages.mjs';
import {
  declarations,
  inside,
  isInSight,
  LAPTOP,
  loaded,
  PHONE,
  textOf,
  useSite,
  violationsOf,
  withGame,
} from './support.js';

const site = useSite();
const TAGS = declarations.map(({ tagName }) => tagName);
const PAGES = [
  'index',
  ...TAGS,
  'daily',
  'match-day',
  'season',
  'sudoku-sheets',
  'frogger-editor',
  'ninja-editor',
  'plain',
].map((name) => `${name}.html`);

/** What a page has to have drawn, if that is not a game. */
const CONTENT = {
  'daily.html': 'game-hub:defined',
  'match-day.html': '.turf li',
  'season.html': '.bars[aria-busy=false] dt',
  'sudoku-sheets.html': '#print:enabled',
};

/** Lets some frames go by. */
const frames = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
  });

for (const file of PAGES) {
  for (const [viewport, theme] of [
    [PHONE, 'light'],
    [LAPTOP, 'dark'],
  ]) {
    test(`${file} at ${viewport.width} px, ${theme}: draws, passes axe, and does not scroll sideways`, async () => {
      const page = await site.open(file, viewport, theme);
      await (CONTENT[file] ? page.waitForSelector(CONTENT[file]) : loaded(page, TAGS.join()));
      await page.waitForSelector('.searching', { hidden: true });
      assert.deepEqual(await violationsOf(page), []);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width);
      if (!TAGS.includes(file.replace('.html', ''))) return;
      // The game comes first: all of it, and its main button, without scrolling.
      const game = await page.$(TAGS.join());
      const button = await inside(page, TAGS.join(), '[part~=start-button]');
      assert.ok(await game.evaluate(isInSight), 'the game');
      assert.ok(await button.evaluate(isInSight), 'its button');
    });
  }
}

test('the front page links to every other page, and to nothing that is missing', async () => {
  const page = await site.open('index.html');
  const links = new Set(
    await page.$$eval('a:not(.skip)', (all) => all.map((link) => link.getAttribute('href').split('#')[0])),
  );
  assert.deepEqual(
    [...links].sort(),
    readdirSync(site.folder)
      .filter((name) => name.endsWith('.html'))
      .sort(),
  );
  assert.ok(PAGES.every((name) => existsSync(join(site.folder, name))));
});

test('on the front page every game plays itself on a board that shows, until it is paused', async () => {
  const page = await site.open('index.html', LAPTOP);
  const states = () => page.$$eval(TAGS.join(), (games) => games.map((game) => JSON.stringify(game.state)));
  await page.waitForFunction(
    (tags) => [...document.querySelectorAll(tags)].every((game) => game.state),
    {},
    TAGS.join(),
  );
  const early = await states();
  await page.waitForFunction(
    (tags, before) => [...document.querySelectorAll(tags)].every((game, i) => JSON.stringify(game.state) !== before[i]),
    {},
    TAGS.join(),
    early,
  );
  const heights = await page.$$eval('.show >>> [part~=board]', (boards) =>
    boards.map((board) => board.getBoundingClientRect().height),
  );
  assert.ok(heights.length === TAGS.length && heights.every((height) => height > 200), `${heights}`);

  await page.$eval('#motion', (button) => button.click());
  const paused = await states();
  await frames(page);
  assert.deepEqual(await states(), paused);
});

test('the theme button changes the site and its games, and the next page remembers', async () => {
  const page = await site.open('index.html');
  await page.click('#theme');
  assert.equal(await withGame(page, 'lane-frogger', (game) => game.theme), 'light');
  const next = await site.open('night-ninja.html');
  assert.equal(await next.evaluate(() => document.documentElement.dataset.theme), 'light');
  assert.equal(await withGame(next, 'night-ninja', (game) => game.theme), 'light');
});

test('the games speak the browser’s language until the visitor chooses another, on every page', async () => {
  const page = await site.open('about:blank', PHONE);
  await page.evaluateOnNewDocument(`Object.defineProperty(navigator, 'languages', { value: ['it', 'de-AT', 'en'] })`);
  const untilPlayIs = (label) => page.waitForSelector(`lane-frogger >>> [part~=start-button]::-p-text(${label})`);
  await page.goto(site.addressOf('lane-frogger.html'));
  await untilPlayIs('Spielen');
  assert.ok(await page.$eval('#language', isInSight));
  await page.select('#language', 'fr');
  await untilPlayIs('Jouer');
  await page.goto(site.addressOf('daily.html'));
  await loaded(page, 'game-hub');
  const languages = await page.$$eval('html, game-hub, #language', (all) =>
    all.map(({ lang, value }) => value ?? lang),
  );
  assert.deepEqual(languages, ['en', 'fr', 'fr']);
});

test('on a phone the menu leads to every page', async () => {
  const page = await site.open('vim-sudoku.html', PHONE);
  await page.tap('#menu');
  const links = await page.$$('#pages a');
  assert.equal(links.length, PAGES.length - ['index', 'plain'].length);
  for (const link of links) assert.ok(await link.evaluate(isInSight));
});

test('the built site plays from a disk, with no server at all', async () => {
  const page = await site.open(pathToFileURL(join(site.folder, 'daily.html')).href);
  await (await inside(page, 'game-hub', '[part~=card]')).click();
  assert.equal(await withGame(page, 'lane-frogger', (game) => game.start()), true);
  await inside(page, 'game-archive', '[part~=day]');
});

test('plain.html works from file://, and logs status, score and the end', async () => {
  const page = await site.open(pathToFileURL(join(ROOT, 'demo/plain.html')).href);
  await page.locator('vim-sudoku >>> [part~=start-button]').click();
  await page.waitForSelector('vim-sudoku:state(started)');
  for (const key of 'hjkl') await page.keyboard.press(key);
  await page.$eval('vim-sudoku', (game) => game.quit());
  const log = await textOf(page, '#log');
  for (const line of [/game-status: started/, /game-score: \d+/, /game-over: abandoned/]) assert.match(log, line);
});

test('a game’s page fetches that game alone, through the loader', async () => {
  const page = await site.open('vim-sudoku.html');
  await loaded(page, 'vim-sudoku');
  assert.deepEqual(await page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS), ['vim-sudoku']);
  const scripts = await page.$$eval('script[src^=dist]', (all) => all.map((script) => script.getAttribute('src')));
  assert.deepEqual(scripts, ['dist/cdn/loader.js']);
});
