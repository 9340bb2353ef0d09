import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { emptyDatabase } from '../../server/test/support.js';
import { launch, openPage, ROOT } from '../support/pages.mjs';
import { challengeLink, DESKTOP, inside, solveSudoku, violationsOf, withGame } from './support.js';

const DATABASE_URL = await emptyDatabase();

/** Starts the server, and resolves to the first thing that it prints. */
async function start(context, port = '') {
  const child = spawn(process.execPath, ['demo/serve.mjs'], {
    cwd: ROOT,
    env: { ...process.env, PORT: port, DATABASE_URL },
  });
  context.after(() => child.kill());
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  return `${output}`;
}

const addressIn = (output) => new URL(/http:\S+/.exec(output)[0]);

test('the server prints a loopback address, and serves the site there and nothing else', async (context) => {
  const address = addressIn(await start(context, '0'));
  assert.equal(address.hostname, '127.0.0.1');
  assert.match(await (await fetch(address)).text(), /<vim-sudoku/);
  assert.match((await fetch(`${address}dist/cdn/vim-sudoku.js`)).headers.get('content-type'), /javascript/);
  assert.equal((await fetch(`${address}package.json`)).status, 404);
});

test('a taken default port moves on, and a taken PORT is refused', async (context) => {
  const first = addressIn(await start(context));
  const second = addressIn(await start(context));
  assert.ok(+second.port > +first.port);
  assert.match(await start(context, first.port), new RegExp(`Port ${first.port} is taken`));
});

test('a PORT that is no port is refused by name', async (context) => {
  assert.match(await start(context, 'eighty'), /PORT: "eighty" is not a port/);
});

test('the daily page has a live board for each game, which ranks its run', async (context) => {
  const address = addressIn(await start(context, '0'));
  const browser = await launch();
  context.after(() => browser.close());
  const page = await openPage(browser, `${address}daily.html`, DESKTOP);
  for (const tag of ['lane-frogger', 'night-ninja', 'football-sim', 'vim-sudoku']) {
    await page.evaluate((hash) => (location.hash = hash), tag);
    await inside(page, `${tag} + game-leaderboard`, 'time');
    await withGame(page, tag, (game) => game.start());
    await inside(page, `${tag} + game-leaderboard`, '[part~=status].good');
  }
  assert.deepEqual(await violationsOf(page), []);
  assert.match(await page.$eval('footer', ({ textContent }) => textContent), /where anybody can see them/);

  // A ranked run has the server's seed, and its link has to open all the same.
  await page.$eval('vim-sudoku', (game) => game.quit());
  await solveSudoku(page);
  const friend = await openPage(await browser.createBrowserContext(), await challengeLink(page), DESKTOP);
  await inside(friend, 'vim-sudoku', '[part~=challenge-button]');
  // The server answers that nobody solves it so fast.
  page.problems = page.problems.filter((problem) => !problem.includes('422'));
  assert.deepEqual(page.problems, []);
});
