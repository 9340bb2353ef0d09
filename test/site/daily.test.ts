import assert from 'node:assert/strict';
import { test } from 'node:test';
import { challengeLink, declarations, inside, loaded, solveSudoku, textOf, useSite, withGame } from './support.js';

const site = useSite();
const TAGS = declarations.map(({ tagName }) => tagName);

const shownGame = (page) => page.$eval('.stage > :not([hidden])', ({ localName }) => localName);
const figures = (page) => page.$$eval('.record dd', (all) => all.map((figure) => +figure.textContent));

test('today’s date is played, and after a reload the tab, the record, the archive and the game show it', async () => {
  const page = await site.open('daily.html');
  await page.click('a.vim-sudoku');
  const { seed } = await solveSudoku(page);
  assert.equal(seed, new Date().toLocaleDateString('sv'));
  await page.waitForSelector('a.vim-sudoku .solved');
  await page.reload();
  await page.waitForSelector('a.vim-sudoku .solved');
  await page.waitForSelector('a.night-ninja .unplayed');
  await inside(page, 'game-archive', `[part~=solved][data-date="${seed}"]`);
  await inside(page, 'vim-sudoku', '[part~=done-screen]');
  assert.deepEqual(await figures(page), [1, 1, 1, 1]);
  await page.click('a.night-ninja');
  await inside(page, 'game-archive', '[part~=unplayed][aria-current=date]');
  assert.deepEqual(await figures(page), [0, 0, 0, 0]);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => /demo/.test(key))), []);
});

test('each challenge starts, and a quit with no points leaves the day begun, to go back to', async () => {
  const page = await site.open('daily.html');
  for (const tag of TAGS) {
    await page.click(`a.${tag}`);
    await page.waitForSelector(`${tag}:not([hidden])`);
    assert.equal(await withGame(page, tag, (game) => game.start()), true, tag);
    await page.$eval(tag, (game) => game.quit());
  }
  await page.reload();
  for (const tag of TAGS) {
    await page.waitForSelector(`a.${tag} .state:is(.unplayed, .begun, .played, .solved)`);
    assert.equal(await textOf(page, `a.${tag} .state`), 'Begun', tag);
  }
});

test('the skip link leads past the header and leaves the chosen game open', async () => {
  const page = await site.open('daily.html#vim-sudoku');
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  assert.ok(await page.$('.challenges a:focus'));
  assert.equal(await shownGame(page), 'vim-sudoku');
  await page.reload();
  assert.equal(await shownGame(page), 'vim-sudoku');
});

test('the archive opens a past day in the chosen game', async () => {
  const page = await site.open('daily.html#night-ninja');
  await loaded(page, 'night-ninja');
  await page.$eval('game-archive', (archive) => archive.removeAttribute('from'));
  await page.locator('game-archive >>> [part~=previous-button][aria-disabled=false]').click();
  const day = await inside(page, 'game-archive', '[part~=day][data-date$="-15"]');
  await day.click();
  const { open, today } = await page.$eval('night-ninja', ({ calendar }) => calendar);
  assert.ok(open.endsWith('-15') && open < today, open);
});

test('a shared link opens its game for a friend, with the run to beat', async () => {
  const page = await site.open('daily.html#vim-sudoku');
  await solveSudoku(page);
  const friend = await site.openElsewhere(await challengeLink(page));
  await inside(friend, 'vim-sudoku', '[part~=challenge-button]');
});
