// What a long history of football dailies, the largest results, costs in storage and at the end of a game.
import { finishRun, QUICK_DAILY } from '../support/playable.js';
import { launch, openGame } from '../support/pages.mjs';
import { playRelease1 } from '../support/release1Results.js';
import { percentile, printTable } from './measure.js';

const TAG = 'football-sim';
const HISTORIES = {
  None: { days: 0, tries: 0 },
  'A year, five tries a day': { days: 365, tries: 5 },
  'Three years, two dailies a day': { days: 3 * 365, tries: 1, tables: 2 },
};

const browser = await launch();
const rows = [];
for (const [history, plan] of Object.entries(HISTORIES)) {
  const records = new Map();
  playRelease1({ setItem: (key, text) => records.set(key, text) }, `arcade-elements:bench:${TAG}:`, plan);
  const page = await openGame(browser, TAG, `<${TAG} storage="off" ${QUICK_DAILY[TAG]}></${TAG}>`);
  const stored = () => page.evaluate(() => Object.entries(localStorage).flat().join('').length / 1000);
  await page.evaluate((entries) => Object.assign(localStorage, Object.fromEntries(entries)), [...records]);
  const before = await stored();
  await page.$eval(TAG, (game) => (game.storage = 'bench'));
  await page.waitForFunction(() => Object.keys(localStorage).length < 50);
  const after = await stored();
  await page.$eval(TAG, finishRun);

  const times = [];
  for (let round = 0; round < 15; round++) {
    const timeEnding = async (game) => {
      await game.start();
      // The step that ends the match is timed, with its render, and the play before it is not.
      for (let began; ;) {
        began = performance.now();
        game.act({ kind: 'advance', ms: 100 });
        if (game.status === 'started') continue;
        await game.updateComplete;
        return performance.now() - began;
      }
    };
    times.push(await page.$eval(TAG, timeEnding));
  }
  rows.push({
    history,
    'release 1, thousand characters': before,
    packed: after,
    'after 16 more games': await stored(),
    'ending a game, median ms': percentile(times, 0.5),
  });
  await page.close();
}
await browser.close();
printTable('Stored results', rows);
