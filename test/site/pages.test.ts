import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/pages.mjs';
import { declarations, DESKTOP, PHONE, snippetOf, textOf, useSite, violationsOf } from './support.js';

const site = useSite();
const TAGS = declarations.map(({ tagName }) => tagName);
const PAGES = ['index', ...TAGS, 'daily', 'frogger-editor', 'ninja-editor', 'plain'].map((name) => `${name}.html`);

const statusesOf = (page) => page.$$eval(TAGS.join(), (games) => games.map((game) => game.status));

for (const file of PAGES) {
  for (const [viewport, theme] of [
    [PHONE, 'light'],
    [DESKTOP, 'dark'],
  ]) {
    test(`${file} at ${viewport.width} px, ${theme}: draws a game, passes axe, and does not scroll sideways`, async () => {
      const page = await site.open(file, viewport, theme);
      await page.waitForFunction(
        (tags) => document.querySelector(tags)?.hasUpdated && !document.querySelector('.searching'),
        {},
        TAGS.join(),
      );
      assert.deepEqual(await violationsOf(page), []);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width);
    });
  }
}

test('the front page links to every other page, and to nothing that is missing', async () => {
  const page = await site.open('index.html');
  const links = new Set(await page.$$eval('a:not(.skip)', (all) => all.map((link) => link.getAttribute('href'))));
  assert.deepEqual(
    [...links].sort(),
    readdirSync(site.folder)
      .filter((name) => name.endsWith('.html'))
      .sort(),
  );
  assert.ok(PAGES.every((name) => existsSync(join(site.folder, name))));
});

test('on the front page every game plays itself on a board that shows, until it is paused', async () => {
  const page = await site.open('index.html');
  const states = () => page.$$eval(TAGS.join(), (games) => games.map((game) => JSON.stringify(game.state)));
  const wait = () => new Promise((resolve) => setTimeout(resolve, 1000));
  await page.waitForFunction(
    (tags) => [...document.querySelectorAll(tags)].every((game) => game.state),
    {},
    TAGS.join(),
  );
  const early = await states();
  await wait();
  (await states()).forEach((state, i) => assert.notEqual(state, early[i]));
  const heights = await page.$$eval('.show >>> [part~=board]', (boards) =>
    boards.map((board) => board.getBoundingClientRect().height),
  );
  assert.ok(heights.length === TAGS.length && heights.every((height) => height > 200), `${heights}`);

  await page.$eval('#motion', (button) => button.click());
  const paused = await states();
  await wait();
  assert.deepEqual(await states(), paused);
});

test('the theme button changes the site and its games, and the next page remembers', async () => {
  const page = await site.open('index.html');
  await page.click('#theme');
  assert.equal(await page.$eval('vim-sudoku', (game) => game.theme), 'light');
  const next = await site.open('night-ninja.html');
  assert.equal(await next.evaluate(() => document.documentElement.dataset.theme), 'light');
  assert.match(await snippetOf(next), /theme="light"/);
});

test('the daily page plays today’s date, and shows the result after a reload', async () => {
  const page = await site.open('daily.html');
  await page.click('a.vim-sudoku');
  await page.waitForSelector('vim-sudoku:not([hidden])');
  const { seed, score } = await page.$eval('vim-sudoku', async (game) => {
    await game.start();
    [...game.definition.solution].forEach((digit, i) =>
      game.act({ kind: 'tap', row: Math.floor(i / 9), col: i % 9, digit: +digit }),
    );
    return game.results[0];
  });
  assert.equal(seed, new Date().toLocaleDateString('sv'));
  await page.reload();
  await page.waitForSelector('a.vim-sudoku .played');
  assert.equal(await textOf(page, 'a.vim-sudoku .best'), `Best today: ${score}`);
  assert.equal(await textOf(page, 'a.night-ninja .best'), 'Not played yet');
});

test('each daily challenge starts', async () => {
  const page = await site.open('daily.html');
  for (const tag of TAGS) {
    await page.click(`a.${tag}`);
    await page.waitForSelector(`${tag}:not([hidden])`);
    assert.equal(await page.$eval(tag, (game) => game.start()), true, tag);
  }
  assert.ok(!(await statusesOf(page)).includes('waiting'));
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
