// The fixture is the database of release 0.2's server with its default boards, and the storage of two of its players.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { folder } from '../../../server/test/support.js';
import {
  finishRun,
  markupFor,
  openService,
  passTime,
  pressToStart,
  untilGameShows,
  untilShown,
  visit,
} from './support.js';

const fixture = (name) => new URL(`../../fixtures/release-2/${name}`, import.meta.url);
const { src, at, players } = JSON.parse(readFileSync(fixture('board.json'), 'utf8'));
const BOARDS = {
  'vim-sudoku': 'daily-sudoku',
  'lane-frogger': 'daily-frogger',
  'football-sim': 'daily-football',
  'night-ninja': 'daily-ninja',
};

/** The player comes back a moment later, to this release's page and default boards. */
async function upgrade(t, tag, player, { isBoardLate = false } = {}) {
  const file = join(folder, `${randomUUID()}.db`);
  copyFileSync(fixture('board.db'), file);
  const service = await openService(t, { boards: undefined }, { databaseUrl: `file:${file}`, secret: '' });
  const page = await visit(t, markupFor(tag, service).replace(`src="${service.url}"`, ''));
  await passTime(service, page, Date.parse(at) - Date.now());
  const stored = Object.entries(players[player]).map(([key, value]) => [key.replace(src, service.url), value]);
  await page.evaluate((stored) => stored.forEach(([key, value]) => localStorage.setItem(key, value)), stored);
  await page.reload();
  if (isBoardLate) {
    const save = stored.find(([key]) => key.includes(`${tag}:run:`))[1];
    assert.ok(await page.$eval('#game', (game, save) => game.load(save), save));
  }
  const inputs = { src: service.url, board: BOARDS[tag] };
  await page.$eval('game-leaderboard', (board, inputs) => void Object.assign(board, inputs), inputs);
  return { service, page };
}

for (const tag of Object.keys(BOARDS)) {
  it(`a ranked run of ${tag} that was begun under 0.2 is continued and ranked`, async (t) => {
    const { service, page } = await upgrade(t, tag, 'Playing');
    await untilShown(page, 'status', /Your ranked run is unfinished/);
    await pressToStart(page, 'continue-button');
    await untilShown(page, 'status', /This run is ranked/);
    await service.ageTickets();
    await finishRun(page);
    await untilShown(page, 'own-row', /Playing/);
  });
}

it('a run from 0.2 that is open before its board comes is ranked too', async (t) => {
  const { service, page } = await upgrade(t, 'vim-sudoku', 'Playing', { isBoardLate: true });
  await untilShown(page, 'status', /This run is ranked/);
  await service.ageTickets();
  await finishRun(page);
  await untilShown(page, 'own-row', /Playing/);
});

it('a score that 0.2 could not send is ranked, under the rules that its day began with', async (t) => {
  const { page } = await upgrade(t, 'vim-sudoku', 'Unsent');
  await untilShown(page, 'own-row', /Unsent.*0:15/s);
});

it('a page that is newer than its server plays unranked, and keeps the day’s try', async (t) => {
  const service = await openService(t);
  service.rewriteDays((day) => ({ ...day, rules: undefined }));
  const page = await visit(t, markupFor('vim-sudoku', service));
  await untilShown(page, 'status', /being updated/);
  await untilGameShows(page, /Play, unranked/);
  service.rewriteDays((day) => day);
  await page.reload();
  await untilShown(page, 'status', /Press Play/);
});
