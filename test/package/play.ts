// Plays the games in a real page, with real clicks and keys.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { createFrogger } from '../../src/games/lane-frogger/engine/index.js';
import { solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { launch, openPage, pageHtml, serve } from '../support/pages.mjs';

let launched;
after(async () => (await launched)?.close());

/** Opens an address in a tab with storage of its own. The test fails if the console shows a problem. */
export async function visit(t, url) {
  const context = await (await (launched ??= launch())).createBrowserContext();
  const page = await openPage(context, url, { width: 900, height: 1000 });
  page.setDefaultTimeout(60_000);
  t.after(async () => {
    await context.close();
    assert.deepEqual(page.problems, []);
  });
  return page;
}

export async function visitFolder(t, folder, routes) {
  const server = await serve(folder, routes);
  t.after(server.close);
  return visit(t, server.url);
}

/** Opens markup that is followed by one script. */
export const visitScript = (t, markup, code) =>
  visitFolder(t, undefined, { '/': pageHtml(`${markup}<script src="/script.js"></script>`), '/script.js': code });

export const valueOf = (page, tag, name) => page.$eval(tag, (game, name) => game[name], name);

export const untilStatus = (page, tag, status) =>
  page.waitForFunction((tag, status) => document.querySelector(tag)?.status === status, {}, tag, status);

/** Puppeteer's plain wait does not notice changes inside a shadow root. One for visibility looks on every frame. */
export const untilShown = (pageOrFrame, selector) => pageOrFrame.waitForSelector(selector, { visible: true });

export async function untilText(page, selector, text) {
  const shown = (selector, text) => document.querySelector(selector)?.textContent.trim() === text;
  await page.waitForFunction(shown, { timeout: 20_000 }, selector, text).catch(() => {});
  assert.equal(await page.$eval(selector, (node) => node.textContent.trim()), text);
}

export async function start(page, tag) {
  await page.locator(`${tag} >>> [part~="start-button"]`).click();
  if (tag === 'night-ninja') await page.locator(`${tag} >>> [part~="skip-button"]`).click();
  await untilStatus(page, tag, 'started');
}

/** Types the solution, row by row. */
export async function solveSudoku(page) {
  const { puzzle, solution } = await valueOf(page, 'vim-sudoku', 'definition');
  for (const [cell, given] of [...puzzle].entries()) {
    if (given !== '.') continue;
    await page.keyboard.type(`${Math.floor(cell / 9) + 1}G${(cell % 9) + 1}|i${solution[cell]}`);
    if ((await valueOf(page, 'vim-sudoku', 'status')) === 'started') await page.keyboard.press('Escape');
  }
  await untilStatus(page, 'vim-sudoku', 'game-won');
}

/** Lets game time pass at once, until the run ends. */
export const runOutClock = (page, tag) =>
  page.$eval(tag, (game) => {
    for (let second = 0; second < 3600 && game.status === 'started'; second++) game.act({ kind: 'advance', ms: 1000 });
  });

/** One hop up, through a gap that the engine finds: the traffic depends on the day and on how long the test took. */
async function hopSafely(page) {
  const save = await page.$eval('lane-frogger', (game) => (game.pause(), game.save()));
  const now = createFrogger(JSON.parse(save).definition);
  now.load(save);
  const plans = Array.from({ length: 100 }, (_, tenths) => [
    { kind: 'advance', ms: tenths * 100 },
    { kind: 'hop', direction: 'up' },
    { kind: 'advance', ms: 500 },
  ]);
  const plan = plans.find((actions) => {
    const trial = now.fork();
    return actions.every((action) => trial.dispatch(action).ok) && trial.state.score > 0;
  });
  await page.$eval('lane-frogger', (game, plan) => (game.resume(), plan.forEach((action) => game.act(action))), plan);
}

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** For each game, a way from its start to its end. */
export const PLAY = {
  'vim-sudoku': solveSudoku,
  async 'lane-frogger'(page) {
    await hopSafely(page);
    await runOutClock(page, 'lane-frogger');
  },
  async 'night-ninja'(page) {
    const { levels } = await valueOf(page, 'night-ninja', 'definition');
    for (const { direction } of solveLevel(levels[0])) await page.keyboard.press(KEYS[direction] ?? 'Space');
    await page.keyboard.press('q');
  },
  'football-sim': (page) => runOutClock(page, 'football-sim'),
};
