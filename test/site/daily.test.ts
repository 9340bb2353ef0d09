import assert from 'node:assert/strict';
import { test } from 'node:test';
import { challengeLink, declarations, inside, isInSight, LAPTOP, loaded, PHONE, solveSudoku } from './support.js';
import { textOf, useSite, violationsOf, withGame } from './support.js';

const site = useSite();
const TAGS = ['lane-frogger', 'night-ninja', 'football-sim', 'vim-sudoku'];

const choose = async (page, tag) =>
  (await inside(page, 'game-hub', `li:nth-child(${TAGS.indexOf(tag) + 1}) [part~=card]`)).click();
const goBack = async (page) => (await inside(page, 'game-hub', '[part~=back-button]')).click();

test('the hub has every game, and its snippet says that the boards need the server', async () => {
  const page = await site.open('daily.html');
  assert.deepEqual(TAGS.toSorted(), declarations.map(({ tagName }) => tagName).sort());
  await page.waitForSelector('embed-snippet pre');
  assert.match(
    await textOf(page, 'embed-snippet pre'),
    /boards need the leaderboard server.*<game-hub.*<game-leaderboard/,
  );
  assert.match(await textOf(page, 'embed-snippet .note'), /boards need the leaderboard server/);
});

test('today’s date is played, and after a reload the card, the archive and the game show it', async () => {
  const page = await site.open('daily.html');
  await choose(page, 'vim-sudoku');
  const { seed } = await solveSudoku(page);
  assert.equal(seed, new Date().toLocaleDateString('sv'));
  await page.reload();
  await (await inside(page, 'game-hub', '[part~=card][part~=done]')).click();
  await inside(page, 'vim-sudoku ~ game-archive', `[part~=solved][data-date="${seed}"]`);
  await inside(page, 'vim-sudoku', '[part~=done-screen]');
  assert.ok(await page.evaluate(() => Object.keys(localStorage).some((key) => key.includes('#daily-vim-sudoku:'))));
});

for (const [viewport, theme] of [
  [PHONE, 'light'],
  [LAPTOP, 'dark'],
]) {
  test(`at ${viewport.width} px each card opens its game in sight, and a quit leaves the day begun`, async () => {
    const page = await site.open('daily.html', viewport, theme);
    for (const tag of TAGS) {
      await choose(page, tag);
      const button = await inside(page, tag, '.frame:not(.starting) [part~=start-button]');
      assert.ok(await button.evaluate(isInSight), `the button of ${tag}`);
      assert.ok(await page.$eval(tag, isInSight), tag);
      if (tag === TAGS[0]) assert.deepEqual(await violationsOf(page), []);
      assert.deepEqual(await withGame(page, tag, async (game) => [await game.start(), game.theme]), [true, theme], tag);
      await page.$eval(tag, (game) => game.quit());
      await goBack(page);
    }
    await page.reload();
    await inside(page, 'game-hub', '[part~=card]');
    assert.equal((await page.$$('game-hub >>> [part~=card][part~=begun]')).length, TAGS.length);
  });
}

test('the archive opens a past day in the chosen game', async () => {
  const page = await site.open('daily.html#night-ninja');
  const archive = 'night-ninja + game-archive';
  await loaded(page, 'night-ninja');
  await page.$eval(archive, (element) => element.removeAttribute('from'));
  await (await inside(page, archive, '[part~=previous-button][aria-disabled=false]')).click();
  await (await inside(page, archive, '[part~=day][data-date$="-15"]')).click();
  const { open, today } = await page.$eval('night-ninja', ({ calendar }) => calendar);
  assert.ok(open.endsWith('-15') && open < today, open);
});

test('a shared link opens its game for a friend, with the run to beat', async () => {
  const page = await site.open('daily.html#vim-sudoku');
  await solveSudoku(page);
  const friend = await site.openElsewhere(await challengeLink(page));
  await inside(friend, 'vim-sudoku', '[part~=challenge-button]');
});
