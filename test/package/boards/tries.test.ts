// The game, its board and the service agree on what a run counts as, whatever the player does.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DAY_MS, OWNER_KEY, siteToken } from '../../../server/test/support.js';
import { PHONE } from '../../site/support.js';
import { finishRun, giveName, inGame, markupFor, namesOn, onBoard, openService, openTab, passTime } from './support.js';
import {
  playRun,
  press,
  pressInGame,
  pressToStart,
  untilGameIs,
  untilGameShows,
  untilShown,
  visit,
} from './support.js';

const TAG = 'vim-sudoku';
const seedOf = (page) => page.$eval('#game', (game) => game.replay.options.seed);
const standingOf = (page) => page.$eval('#game', (game) => game.controller.shell.session.played.standing.board);

async function open(t, more = '') {
  const service = await openService(t);
  const page = await visit(t, markupFor(TAG, service) + more, PHONE);
  await untilShown(page, 'status', /Press Play/);
  return { service, page };
}

/** Looks again after each answer to a page, even one that is given while it looks. */
async function untilService(service, isSo) {
  for (;;) {
    const answered = service.nextAnswer();
    if (await isSo()) return;
    await answered;
  }
}

/** What the service has been told of the try. */
async function untilServiceHas(service, page, state) {
  const token = await page.evaluate(
    () => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(':player'))[1]).token,
  );
  await untilService(service, async () => (await service.day(TAG, token)).state === state);
}

async function runOutOfPatience(page) {
  const isAsked = () => {
    globalThis.testClock.skip(1000);
    return document.querySelector('#game').controller.shell.screen === 'question';
  };
  await page.waitForFunction(isAsked, { polling: 50 });
  await untilGameShows(page, /Keep waiting.*Play, unranked/s);
}

describe('a ranked run', () => {
  it('is announced as public, kept through an outage, and ranked next morning on its own day at its own time', async (t) => {
    const { service, page } = await open(t);
    await untilGameShows(page, /name, score and replay will be public/);
    const { date } = await service.day(TAG);
    await pressToStart(page);
    await passTime(service, page, 60_000);
    await service.kill();
    await finishRun(page);
    await untilGameShows(page, /kept, and will be sent later/);

    await passTime(service, page, DAY_MS);
    await page.reload();
    await untilShown(page, 'status', /kept, and will be sent later/);
    await service.restart();
    await untilShown(page, 'status', /Press Play/);
    const [{ timeMs, delayed }] = (await service.day(TAG, OWNER_KEY, date)).rows;
    assert.ok(timeMs >= 60_000 && timeMs < 600_000 && delayed);
  });

  it('that was kept is sent by whichever game’s board the player comes back to', async (t) => {
    const { service, page } = await open(t);
    const { date } = await service.day(TAG);
    await pressToStart(page);
    await passTime(service, page, 60_000);
    await service.kill();
    await finishRun(page);
    await untilGameShows(page, /kept, and will be sent later/);
    await page.$eval('game-leaderboard', (board) => board.remove());
    await passTime(service, page, DAY_MS);
    await service.restart();
    await page.addScriptTag({ url: '/dist/cdn/night-ninja.js' });
    const other = `<night-ninja id="n"></night-ninja><game-leaderboard for="n" src="${service.url}" board="night-ninja">`;
    await page.$eval('main', (main, other) => void (main.innerHTML = other), other);
    await untilService(service, async () => (await service.day(TAG, undefined, date)).rows.length === 1);
  });

  it('is forfeited by a hint only after a question, and in the other tab too', async (t) => {
    const { service, page } = await open(t);
    await pressToStart(page);
    const other = await openTab(page);
    await pressToStart(other, 'continue-button');
    await untilShown(other, 'status', /This run is ranked/);
    await page.bringToFront();
    await page.$eval('#game', (game) => (game.resume(), game.focus()));
    await page.keyboard.type('H');
    await untilGameShows(page, /leaves the leaderboard/);
    assert.equal(await standingOf(page), 'ranked');
    await pressInGame(page, 'confirm-button');
    await untilShown(page, 'status', /hints or other aids/);
    await untilServiceHas(service, page, 'forfeited');
    await untilShown(other, 'status', /ranking was given up/);
    assert.equal(await standingOf(other), 'spent');
  });

  it('can be left and gone back to, and is forfeited by a restart', async (t) => {
    const { service, page } = await open(t);
    await pressToStart(page);
    await page.$eval('#game', (game) => game.quit());
    await untilShown(page, 'status', /ranked run is unfinished/);
    await pressToStart(page, 'take-back-button');
    await untilShown(page, 'status', /This run is ranked/);

    await page.reload();
    await untilGameShows(page, /Try again, unranked/);
    await pressInGame(page, 'start-button');
    await untilGameShows(page, /gives up today’s place/);
    await pressToStart(page, 'confirm-button');
    await untilServiceHas(service, page, 'forfeited');
    await service.ageTickets();
    await finishRun(page);
    await untilGameShows(page, /unranked/);
    await untilShown(page, 'status', /ranking was given up/);
    assert.deepEqual((await service.day(TAG)).rows, []);
  });

  it('that was begun on another device is not given up without a question', async (t) => {
    const service = await openService(t);
    const token = await siteToken({ sub: '1', name: 'Mai' });
    const page = await visit(t, markupFor(TAG, service, { board: `token="${token}"` }));
    await untilShown(page, 'status', /Press Play/);
    await service.enter(TAG, null, token);
    await pressInGame(page, 'start-button');
    await untilGameShows(page, /begun elsewhere/);
    await page.keyboard.press('Escape');
    await untilShown(page, 'status', /begun elsewhere/);
    assert.equal((await service.day(TAG, token)).state, 'started');
  });

  it('is not had again by deleting, which leaves a hidden player hidden', async (t) => {
    const { service, page } = await open(t);
    await giveName(page, 'Eve');
    await playRun(page, service);
    await untilGameShows(page, /You are number 1/);
    const [{ player }] = (await service.day(TAG, OWNER_KEY)).rows;
    await service.call('PUT', `/hidden/players/${player}`, { token: OWNER_KEY });
    await press(page, onBoard('delete-button'));
    await press(page, onBoard('confirm-button'));
    await untilShown(page, 'frame', /You deleted today’s run.*Your name on the board.*Nobody is on the board/s);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify({ ...localStorage })), /Eve/);
    await pressToStart(page);
    assert.equal(await standingOf(page), 'spent');
    await finishRun(page);

    await passTime(service, page, DAY_MS);
    await page.reload();
    await giveName(page, 'Eve');
    await playRun(page, service);
    await untilGameShows(page, /hidden your row/);
    assert.deepEqual((await service.day(TAG)).rows, []);
  });

  it('is stored, with its token, as soon as storage is allowed', async (t) => {
    const service = await openService(t);
    const page = await visit(t, markupFor(TAG, service, { game: 'storage="off" player="Mai" autostart' }));
    await untilShown(page, 'status', /Press Play/);
    await playRun(page, service);
    await untilShown(page, 'own-row', /Mai/);
    await page.$eval('#game', (game) => game.removeAttribute('storage'));
    await page.reload();
    await page.$eval('#game', (game) => game.removeAttribute('storage'));
    await untilShown(page, 'own-row', /Mai/);
  });
});

it('a slow ticket is waited for or played without, as the player chooses, and the try is kept', async (t) => {
  const { service, page } = await open(t);
  const release = service.holdAnswers(/tickets$/);
  await pressInGame(page, 'start-button');
  await runOutOfPatience(page);
  await pressToStart(page, 'confirm-button');
  await untilShown(page, 'status', /This run is unranked/);
  await page.reload();
  await untilShown(page, 'status', /still have today’s ranked try/);

  await page.$eval('#game', (game) => void game.start());
  await runOutOfPatience(page);
  await pressInGame(page, 'cancel-button');
  release();
  await untilGameIs(page, 'started');
  await untilShown(page, 'status', /This run is ranked/);
});

it('the archive plays a finished day’s ranked game, beside that day’s board', async (t) => {
  const archive = '<script src="/dist/cdn/game-archive.js"></script><game-archive for="game"></game-archive>';
  const { service, page } = await open(t, archive);
  const { date, options } = await service.rank(TAG, 'Lan');
  await passTime(service, page, DAY_MS);
  await page.reload();
  await untilShown(page, 'status', /Press Play/);
  await page.$eval('#game', (game, date) => game.openDay(date), date);
  await untilShown(page, 'table', /Lan/);
  await pressToStart(page);
  assert.equal(await seedOf(page), options.seed);
  await untilShown(page, 'status', /has passed/);
  await finishRun(page);
  await untilGameShows(page, /Past day.*unranked/s);
  assert.deepEqual(await namesOn(page), ['Lan']);
  assert.ok(await page.$(inGame('standing')));
});
