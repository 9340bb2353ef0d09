// The one test that needs both sides: the campaign is played in a browser, and its replay is verified here in Node.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { campaign, solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { verifyReplay } from '../../../src/verify.js';
import { launch, openGame } from '../../support/pages.mjs';

const PHONE = { width: 360, height: 640 };
const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

it('plays all twelve levels with real keys to the ending, keeps progress over a reload, and verifies in Node', async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await openGame(browser, 'night-ninja', '<night-ninja></night-ninja>', PHONE);
  // Without a graphics card, painting the moves costs far more than playing them.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const part = (name) => page.locator(`night-ninja >>> [part~="${name}"]`);

  await part('start-button').click();
  await part('skip-button').click();
  await page.waitForSelector('night-ninja:state(started)');
  for (const [i, level] of campaign.entries()) {
    if (i) await page.keyboard.press('Enter');
    for (const { direction } of solveLevel(level)) await page.keyboard.press(KEYS[direction] ?? ' ');
  }
  const ending = await part('result-screen')
    .map((card) => card.textContent)
    .wait();
  assert.match(ending, /The princess is free!.*By dawn/s);

  const [replay, score] = await page.$eval('night-ninja', (game) => [game.replay, game.score]);
  const verdict = verifyReplay(replay, { game: 'night-ninja' });
  assert.deepEqual([verdict.ok, verdict.outcome, verdict.score, verdict.assisted], [true, 'won', score, false]);

  await page.reload();
  await part('levels-button').click();
  // The map opens at the next chapter.
  await part('chapter-button').click();
  await page.waitForSelector('night-ninja >>> .star.on');
  assert.equal((await page.$$('night-ninja >>> [part~="level-button"]:enabled .star.on')).length, 36);
  assert.deepEqual(page.problems, []);
});
