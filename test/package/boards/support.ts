// A game and its board on a real page, with the real service on another origin.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../../server/src/database/open.js';
import { rhythm } from '../../../server/test/runs.js';
import { emptyDatabase, OWNER_KEY, SECRET, startCommand } from '../../../server/test/support.js';
import { solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { launch, openPage, pageHtml, ROOT, serve } from '../../support/pages.mjs';

const HOUR_MS = 3_600_000;
const HESITATION_MS = 700;

export const BOARDS = {
  'vim-sudoku': { game: 'vim-sudoku', options: { removedCells: 6, timeLimit: 900 } },
  'lane-frogger': { game: 'lane-frogger', options: { difficulty: 'easy', lives: 1 } },
  'football-sim': { game: 'football-sim', options: { minutes: 1 } },
  'night-ninja': { game: 'night-ninja', options: { mode: 'endless', difficulty: 'easy' } },
};

/** A zone in which it is about noon, so that no test runs over midnight. */
const hoursWest = new Date().getUTCHours() - 12;
const zone = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;

let launched;
after(async () => (await launched)?.close());

/** The service, which can be killed and started again at the same address. */
export async function openService(t, more = {}) {
  const boards = Object.fromEntries(Object.entries(BOARDS).map(([name, board]) => [name, { ...board, zone }]));
  const env = { DATABASE_URL: await emptyDatabase(), LEADERBOARD_SECRET: SECRET, LEADERBOARD_OWNER_KEY: OWNER_KEY };
  const config = { boards, ...more };
  let server = await startCommand({ config, env });
  const database = await openDatabase(env.DATABASE_URL);
  t.after(() => Promise.all([server.stop(), database.destroy()]));
  return {
    ...server,
    kill: () => server.stop(),
    restart: async () => (server = await startCommand({ config, env: { ...env, PORT: new URL(server.url).port } })),
    /** Stands in for the wait, so that a test can hurry a game's clock on. */
    ageTickets: () =>
      database
        .updateTable('tickets')
        .set((row) => ({ issued_at: row('issued_at', '-', HOUR_MS) }))
        .execute(),
  };
}

export const markupFor = (tag, service, { game = '', board = '' } = {}) =>
  `<script src="/dist/cdn/${tag}.js"></script><script src="/dist/cdn/game-leaderboard.js"></script>
  <main><h1>Daily</h1><${tag} id="game" ${game}></${tag}>
  <game-leaderboard for="game" src="${service.url}" board="${tag}" ${board}></game-leaderboard></main>`;

export async function visit(t, markup, viewport = { width: 900, height: 1300 }, headers = {}) {
  const site = await serve(ROOT, { '/': pageHtml(markup).replace(' style="margin:0"', '') }, headers);
  t.after(site.close);
  return visitAddress(t, site.url, viewport);
}

/** A new person's browser. The console may show failed requests, and nothing else. */
export async function visitAddress(t, url, viewport) {
  const context = await (await (launched ??= launch())).createBrowserContext();
  const page = await openPage(context, url, viewport);
  page.setDefaultTimeout(30_000);
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      page.problems.filter((problem) => !problem.startsWith('Failed to load resource')),
      [],
    );
  });
  return page;
}

export const onBoard = (name) => `game-leaderboard >>> [part~="${name}"]`;
export const inGame = (name) => `#game >>> [part~="${name}"]`;

/** Asking for a visible node makes Puppeteer look on every frame; it does not notice a change in a shadow root. */
export const untilThere = (page, selector) => page.waitForSelector(selector, { visible: true });

export async function press(page, selector) {
  await untilThere(page, selector);
  await page.locator(selector).click();
}

export async function untilShown(page, name, pattern) {
  const textOf = (name) =>
    document.querySelector('game-leaderboard').shadowRoot?.querySelector(`[part~="${name}"]`)?.innerText ?? '';
  const matches = `new RegExp(${JSON.stringify(pattern.source)}, 's').test((${textOf})('${name}'))`;
  await page.waitForFunction(matches, { polling: 50 }).catch(() => {});
  assert.match(await page.evaluate(`(${textOf})('${name}')`), pattern);
}

export const untilGameIs = (page, status) =>
  page.waitForFunction((status) => document.querySelector('#game').status === status, { polling: 50 }, status);

export const namesOn = (page) =>
  page.$$eval('game-leaderboard >>> tbody bdi', (all) => all.map((name) => name.textContent));

/** A new screen ignores a hasty press, so this waits before it presses. */
export async function pressToStart(page, name = 'start-button') {
  await untilThere(page, inGame(name));
  await sleep(HESITATION_MS);
  await page.locator(inGame(name)).click();
  await untilGameIs(page, 'started');
}

export async function giveName(page, name) {
  await untilThere(page, onBoard('name-input'));
  await page.locator(onBoard('name-input')).fill(name);
  await page.keyboard.press('Enter');
}

const MOVES = {
  'vim-sudoku': ({ puzzle, solution }) =>
    [...puzzle].flatMap((given, cell) =>
      given === '.' ? { kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: Number(solution[cell]) } : [],
    ),
  'lane-frogger': () => ['left', 'right', 'left', 'up'].map((direction) => ({ kind: 'hop', direction })),
  'football-sim': () => [1, -1, 1, 0].map((x) => ({ kind: 'stick', x, y: 0 })),
  'night-ninja': ({ levels }) => solveLevel(levels[0]),
};

/** Plays the run on screen to its end, in this person's rhythm, with the game's clock hurried on. */
export async function finishRun(page, person = 0) {
  const { localName, definition } = await page.$eval('#game', ({ localName, definition }) => ({
    localName,
    definition,
  }));
  const pause = rhythm(person, 1000);
  const actions = MOVES[localName](definition).flatMap((move) => [pause(), move]);
  await page.$eval(
    '#game',
    (game, actions) => {
      game.resume();
      actions.forEach((action) => game.act(action));
      if (game.localName === 'night-ninja') game.quit();
      for (let second = 0; second < 600 && game.status === 'started'; second++) game.act({ kind: 'advance', ms: 1000 });
    },
    actions,
  );
}

/** Presses Play, and finishes the run. */
export async function playRun(page, service, person = 0) {
  await pressToStart(page);
  await service.ageTickets();
  await finishRun(page, person);
}
