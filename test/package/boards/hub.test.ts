// Boards in a hub and behind a gate, through the loader.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pageHtml, ROOT, serve, until } from '../../support/pages.mjs';
import { untilShown, visit } from '../play.js';
import {
  finishRun,
  openService,
  passTime,
  pressToStart,
  untilGameShows,
  visit as visitBoard,
  zone,
} from './support.js';

const LEVELS = ['easy', 'hard'];

async function openHub(t, fragment = '') {
  const boardOf = (difficulty) => [difficulty, { game: 'vim-sudoku', options: { difficulty }, zone }];
  const service = await openService(t, { boards: Object.fromEntries(LEVELS.map(boardOf)) });
  const twin = (level) => `<vim-sudoku seed="daily@${zone}" difficulty="${level}"></vim-sudoku>
    <game-leaderboard src="${service.url}" board="${level}"></game-leaderboard>`;
  const markup = `<script type="module" src="/dist/cdn/loader.js"></script>
    <game-hub><lane-frogger seed="daily"></lane-frogger>${LEVELS.map(twin).join('')}</game-hub>`;
  const server = await serve(ROOT, { '/': pageHtml(markup) });
  t.after(server.close);
  const page = await visit(t, server.url + fragment);
  await page.waitForSelector('game-hub:defined');
  return page;
}

const press = async (page, selector) => (await untilShown(page, selector)).evaluate((button) => button.click());

it("ranks each twin on its own board, with the ticket taken after the page's wait and `beforeStart`", async (t) => {
  const page = await openHub(t);
  const tickets = [];
  page.on(
    'request',
    (request) => request.method() === 'POST' && tickets.push(...(/\w+(?=\/tickets?$)/.exec(request.url()) ?? [])),
  );
  await page.evaluate(`document.addEventListener('game-before-start', (event) => {
    event.target.controller.beforeStart = async () => void (event.target.dataset.asked = '');
    event.waitUntil(new Promise((resolve) => (window.endAdvert = resolve)));
  })`);
  for (const [i, level] of LEVELS.entries()) {
    const game = `[difficulty=${level}]`;
    await press(page, `game-hub >>> li:nth-child(${i + 2}) button`);
    await page.waitForFunction((one) => document.querySelector(one).standing?.board === 'ranked', {}, game);
    await press(page, `${game} >>> [part~=start-button]`);
    await untilShown(page, `${game} >>> [part~=gate-screen]`);
    assert.deepEqual(tickets, LEVELS.slice(0, i));
    await page.evaluate('endAdvert()');
    await untilShown(page, `${game}[data-asked] >>> .started`);
    assert.deepEqual(
      [tickets, await page.$eval(game, ({ standing }) => standing.board)],
      [LEVELS.slice(0, i + 1), 'ranked'],
    );
    await press(page, 'game-hub >>> [part~=back-button]');
  }
});

it('opens a board when the address holds an invitation to a league', async (t) => {
  const page = await openHub(t, '#league=0123456789abcdef0123456789abcdef');
  await page.waitForSelector('[board=easy]:defined');
  await untilShown(page, '[board=easy] >>> [part~=sheet]');
  assert.equal(await page.$('lane-frogger:defined'), null);
  // The service knows no such invitation.
  page.problems = page.problems.filter((problem) => !problem.includes('404'));
});

it('knows a ranked run for its own after a reload, though the game’s rules come later than the board', async (t) => {
  const service = await openService(t, {
    boards: { road: { game: 'lane-frogger', options: { mode: 'endless' }, zone } },
  });
  const markup = `<script type="module" src="/dist/cdn/loader.js"></script>
    <lane-frogger id="game" seed="daily@${zone}" mode="endless"></lane-frogger>
    <game-leaderboard for="game" src="${service.url}" board="road"></game-leaderboard>`;
  const server = await serve(ROOT, { '/': pageHtml(markup) });
  t.after(server.close);
  const page = await visit(t, server.url);
  await page.waitForFunction(() => document.querySelector('#game').standing?.board === 'ranked');
  await page.$eval('#game', async (game) => (await game.start(), game.pause()));

  let bringRules;
  const boardHasRead = new Promise((resolve) => (bringRules = resolve));
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    if (/chunks\/wholeEngine-/.test(request.url())) await boardHasRead;
    await request.continue();
  });
  await page.reload({ waitUntil: 'domcontentloaded' });
  await untilShown(page, 'game-leaderboard >>> [part~=status]::-p-text(Your ranked run is unfinished)');
  bringRules();
  await untilShown(page, '#game >>> [part~=continue-button]');
});

it('counts a card’s day in its board’s zone, before the game is fetched', async (t) => {
  const service = await openService(t, { boards: { easy: { game: 'vim-sudoku', zone } } });
  const dateIn = (timeZone) => new Date().toLocaleDateString('en-CA', { timeZone });
  const elsewhere = ['Etc/GMT+12', 'Etc/GMT-14'].find((other) => dateIn(other) !== dateIn(zone));
  const markup = `<script type="module" src="/dist/cdn/loader.js"></script>
    <game-hub><vim-sudoku seed="daily@${elsewhere}"></vim-sudoku>
    <game-leaderboard src="${service.url}/" board="easy"></game-leaderboard></game-hub>`;
  const server = await serve(ROOT, { '/': pageHtml(markup) });
  t.after(server.close);
  const page = await visit(t, server.url);
  await press(page, 'game-hub >>> li button');
  await page.waitForFunction(() => document.querySelector('vim-sudoku').standing?.board === 'ranked');
  await page.$eval('vim-sudoku', async (game) => (await game.start(), game.pause()));

  await page.reload();
  const card = await untilShown(page, 'game-hub >>> [part~=card]');
  assert.ok(await card.evaluate(({ part }) => part.contains('begun')));
  assert.equal(await page.$('vim-sudoku:defined'), null);
});

it('says that a pause counts, and sends an owed score from the cards, with no game chosen', async (t) => {
  const service = await openService(t);
  const page = await visitBoard(
    t,
    `<script type="module" src="/dist/cdn/loader.js"></script><game-hub><vim-sudoku id="game"></vim-sudoku>
    <game-leaderboard src="${service.url}" board="vim-sudoku"></game-leaderboard></game-hub>`,
  );
  await press(page, 'game-hub >>> li button');
  await page.waitForFunction(() => document.querySelector('#game').standing?.board === 'ranked');
  await pressToStart(page);
  await page.$eval('#game', (game) => game.pause());
  await untilGameShows(page, /Your time on the leaderboard keeps running/);
  await service.ageTickets();
  await passTime(service, page, 120_000);
  service.kill();
  await finishRun(page);
  await untilGameShows(page, /will be sent later/);

  const address = page.url();
  await page.goto('about:blank');
  await service.restart();
  await page.goto(address);
  await until(async () => (await service.day('vim-sudoku')).rows.length);
  await press(page, 'game-hub >>> [part~=card][part~=done]');
  await untilGameShows(page, /With pauses, your time there is 2:\d\d/);
});
