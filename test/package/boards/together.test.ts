// Weeks, leagues and second devices, as people use them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { froggerRun } from '../../../server/test/runs.js';
import { DAY_MS } from '../../../server/test/support.js';
import { PHONE, violationsOf } from '../../site/support.js';
import { giveName, markupFor, namesOn, onBoard, openService, passTime, playRun, press } from './support.js';
import { untilGameShows, untilShown, untilThere, visit, visitAddress } from './support.js';

const TAG = 'vim-sudoku';
const inBoard = (selector) => `game-leaderboard >>> ${selector}`;
const pressText = (page, text) => press(page, inBoard(`::-p-text(${text})`));

async function submit(page, id, text) {
  await untilThere(page, inBoard(id));
  await page.locator(inBoard(id)).fill(text);
  await page.keyboard.press('Enter');
}

it('the result says how many it is ahead of, and the board has this week, and earlier days and weeks', async (t) => {
  const service = await openService(t);
  const page = await visit(t, markupFor(TAG, service, { game: 'player="Mai"' }), PHONE);
  for (let person = 1; person < 10; person++) await service.rank(TAG, `Rival ${person}`, person);
  await playRun(page, service);
  await untilGameShows(page, /You are number 1\. Ahead of 100% of today’s players/);
  await press(page, onBoard('week-button'));
  await untilShown(page, 'frame', /best five days count.*Mai\s+you\s+100/s);
  assert.deepEqual(await violationsOf(page), []);

  const kofi = await service.enter('lane-frogger', 'Kofi');
  await service.ageTickets();
  await kofi.post(froggerRun(kofi.options));
  await pressText(page, 'Combined');
  await untilShown(page, 'frame', /games add up.*Kofi\s+100/s);

  await passTime(service, page, 7 * DAY_MS);
  await page.reload();
  await press(page, onBoard('week-button'));
  await untilShown(page, 'frame', /best five days.*Nobody is on the board/s);
  await press(page, onBoard('earlier-button'));
  await untilShown(page, 'own-row', /Mai/);
  await press(page, onBoard('day-button'));
  await untilShown(page, 'frame', /Nobody is on the board/);
});

it('a league is founded, joined by its link, switched to, run by its founder, and left', async (t) => {
  const service = await openService(t);
  await service.rank(TAG, 'Outsider', 1);
  const mai = await visit(t, markupFor(TAG, service), PHONE);
  await giveName(mai, 'Mai');
  await playRun(mai, service);
  await press(mai, onBoard('leagues-button'));
  await submit(mai, '#league', '<i>Office</i>');
  await untilThere(mai, inBoard('#link'));
  const link = await mai.$eval(inBoard('#link'), ({ value }) => value);
  assert.deepEqual(await violationsOf(mai), []);

  const twin = await visitAddress(t, link, PHONE);
  await untilShown(twin, 'sheet', /Join “<i>Office<\/i>”\?/);
  await twin.locator(onBoard('name-input')).fill('Mai');
  await press(twin, onBoard('confirm-button'));
  await untilShown(twin, 'leagues-button', /Office/);
  await playRun(twin, service, 2);
  await untilShown(twin, 'own-row', /Mai\s+#\w{4} you/);
  assert.deepEqual([await namesOn(twin), twin.url().includes('league')], [['Mai', 'Mai'], false]);
  await press(twin, onBoard('leagues-button'));
  await pressText(twin, 'Everybody');
  await untilShown(twin, 'table', /Outsider/);

  await pressText(mai, 'Rename');
  await submit(mai, '#league', 'Work');
  await pressText(mai, 'Replace the link');
  await press(mai, onBoard('confirm-button'));
  await press(mai, inBoard('.members button'));
  await press(mai, onBoard('confirm-button'));
  await untilShown(mai, 'sheet', /^Work.*Mai\s+you/s);
  await twin.goto(link);
  await untilShown(twin, 'sheet', /no longer valid/);
  await pressText(mai, 'Leave');
  await press(mai, onBoard('confirm-button'));
  await untilShown(mai, 'sheet', /A league is a private table/);
});

it('a code makes a second device the same player', async (t) => {
  const service = await openService(t);
  const phone = await visit(t, markupFor(TAG, service), PHONE);
  await giveName(phone, 'Mai');
  await playRun(phone, service);
  await press(phone, onBoard('device-button'));
  await pressText(phone, 'Show a code');
  await untilThere(phone, inBoard('.code'));

  const laptop = await visitAddress(t, phone.url());
  await press(laptop, onBoard('device-button'));
  await submit(laptop, '#code', 'WRONG');
  await untilShown(laptop, 'sheet', /code is wrong/);
  await submit(laptop, '#code', await phone.$eval(inBoard('.code'), (code) => code.textContent.toLowerCase()));
  await untilShown(laptop, 'own-row', /Mai/);
  await untilGameShows(laptop, /your first run of the day counts.*Try again, unranked/s);
  assert.equal(await laptop.$(inBoard('[role=alert]')), null);

  await press(laptop, onBoard('device-button'));
  await submit(laptop, '#code', 'OTHER');
  await untilShown(laptop, 'sheet', /gives up its own name and rows/);
});

it('a narrow board shows the whole of a stand-in name, and no table under another’s name', async (t) => {
  const service = await openService(t);
  await service.rank(TAG, 'Người chơi 4821');
  const page = await visit(t, markupFor(TAG, service), { ...PHONE, width: 340 });
  await playRun(page, service);
  await untilThere(page, onBoard('watch-button'));
  const areWhole = (names) =>
    names.map((name) => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 2);
  assert.deepEqual(await page.$$eval(inBoard('tbody bdi'), areWhole), [true, true]);

  await service.kill();
  await press(page, onBoard('week-button'));
  await untilShown(page, 'frame', /^(?!.*4821).*cannot be reached/s);
});
