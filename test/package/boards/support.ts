// A game and its board on a real page, with the real service on another origin.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { getRequestListener } from '@hono/node-server';
import { createLeaderboard } from '../../../server/dist/index.js';
import { durationOf, rhythm, sudokuRun } from '../../../server/test/runs.js';
import { ageTickets, clientOf, emptyDatabase, OWNER_KEY, PATIENT, SECRET } from '../../../server/test/support.js';
import { solveLevel } from '../../../src/games/night-ninja/engine/index.js';
import { installClock } from '../../support/fakeClock.mjs';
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
export const zone = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;

let launched;
after(async () => (await launched)?.close());

/** The service on a clock that can be moved on. It can be killed, and started again at the same address. */
export async function openService(t, more = {}, given = {}) {
  const boards = Object.fromEntries(Object.entries(BOARDS).map(([name, board]) => [name, { ...board, zone }]));
  const databaseUrl = given.databaseUrl ?? (await emptyDatabase());
  const clock = { aheadMs: 0 };
  const settings = {
    databaseUrl,
    secret: SECRET,
    ownerKey: OWNER_KEY,
    now: () => Date.now() + clock.aheadMs,
    log() {},
    ...given,
  };
  const leaderboard = await createLeaderboard({ boards, limits: PATIENT, ...more }, settings);
  let hold;
  let rewrite = (_request, response) => response;
  const server = createServer(
    getRequestListener(async (request) => {
      const response = await leaderboard.fetch(request, { address: '127.0.0.1' });
      if (request.method === 'POST' && hold?.path.test(request.url)) await hold.released;
      if (request.headers.has('origin')) server.emit('answer');
      return rewrite(request, response);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}`;
  const kill = () => server.close(() => {}).closeAllConnections();
  t.after(() => Promise.all([kill(), leaderboard.close()]));

  const client = clientOf((path, init) => leaderboard.fetch(new Request(url + path, init)));
  /** Stands in for the wait, so that a test can hurry a game's clock on. */
  const age = () => ageTickets(databaseUrl, HOUR_MS);
  return {
    ...client,
    url,
    clock,
    kill,
    ageTickets: age,
    restart: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    nextAnswer: () => once(server, 'answer'),
    /** Changes each day's answer, as another release of the service would. */
    rewriteDays(change) {
      rewrite = async (request, response) =>
        request.method === 'GET' && request.url.includes('/days/today?')
          ? Response.json(change(await response.json()), { headers: { 'access-control-allow-origin': '*' } })
          : response;
    },
    /** Returns the function that lets them go. */
    holdAnswers(path) {
      let release;
      hold = { path, released: new Promise((resolve) => (release = resolve)) };
      return release;
    },
    /** Ranks a sudoku with about `ms` between its inputs, which is slower than `playRun` unless given. */
    async rank(board, name, person = 1, ms = 3000) {
      const player = await client.enter(board, name);
      await age();
      const replay = sudokuRun(player.options, { person, ms });
      assert.equal((await player.post(replay, { elapsedMs: durationOf(replay) })).status, 200);
      return player;
    },
  };
}

/** Moves the service's clock on, and the page's, also after a reload. */
export async function passTime(service, page, ms) {
  service.clock.aheadMs += ms;
  const script = `{
    const Earlier = Date;
    globalThis.Date = class extends Earlier {
      static now = () => Earlier.now() + ${ms};
      constructor(...given) {
        super(...(given.length ? given : [Earlier.now() + ${ms}]));
      }
    };
    undefined;
  }`;
  await page.evaluateOnNewDocument(script);
  await page.evaluate(script);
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

async function openWithClock(context, url, viewport) {
  const page = await openPage(context, 'about:blank', viewport);
  page.setDefaultTimeout(30_000);
  await page.evaluateOnNewDocument(`{ const __name = (named) => named; (${installClock})() }`);
  await page.goto(url);
  return page;
}

export const skip = (page, ms) => page.evaluate((ms) => globalThis.testClock.skip(ms), ms);

/** A new person's browser. The console may show failed requests, and nothing else. */
export async function visitAddress(t, url, viewport) {
  const context = await (await (launched ??= launch())).createBrowserContext();
  const page = await openWithClock(context, url, viewport);
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      page.problems.filter((problem) => !problem.startsWith('Failed to load resource')),
      [],
    );
  });
  return page;
}

export const openTab = (page) => openWithClock(page.browserContext(), page.url(), page.viewport());

export const onBoard = (name) => `game-leaderboard >>> [part~="${name}"]`;
export const inGame = (name) => `#game >>> [part~="${name}"]`;

/** Asking for a visible node makes Puppeteer look on every frame; it does not notice a change in a shadow root. */
export const untilThere = (page, selector) => page.waitForSelector(selector, { visible: true });

export async function press(page, selector) {
  await untilThere(page, selector);
  await page.locator(selector).click();
}

async function untilText(page, host, name, pattern) {
  const textOf = (host, name) =>
    document.querySelector(host).shadowRoot?.querySelector(`[part~="${name}"]`)?.innerText ?? '';
  const text = `(${textOf})('${host}', '${name}')`;
  const matches = `new RegExp(${JSON.stringify(pattern.source)}, 's').test(${text})`;
  await page.waitForFunction(matches, { polling: 50 }).catch(() => {});
  assert.match(await page.evaluate(text), pattern);
}

export const untilShown = (page, name, pattern) => untilText(page, 'game-leaderboard', name, pattern);
export const untilGameShows = (page, pattern) => untilText(page, '#game', 'card', pattern);

export const untilGameIs = (page, status) =>
  page.waitForFunction((status) => document.querySelector('#game').status === status, { polling: 50 }, status);

export const namesOn = (page) =>
  page.$$eval('game-leaderboard >>> tbody bdi', (all) => all.map((name) => name.textContent));

/** A new screen ignores a hasty press, so this waits before it presses. */
export async function pressInGame(page, name) {
  await untilThere(page, inGame(name));
  await skip(page, HESITATION_MS);
  await page.locator(inGame(name)).click();
}

export async function pressToStart(page, name = 'start-button') {
  await pressInGame(page, name);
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
