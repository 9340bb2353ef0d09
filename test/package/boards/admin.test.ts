// The owner's page, in a browser.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { sudokuRun } from '../../../server/test/runs.js';
import { OWNER_KEY } from '../../../server/test/support.js';
import { PHONE, violationsOf } from '../../site/support.js';
import { openService, press, untilThere, visitAddress } from './support.js';

const TAG = 'vim-sudoku';

it('the owner signs in, approves a name, watches a run, and hides a player and finds them again', async (t) => {
  const service = await openService(t);
  for (const [person, name] of ['<b>Mai</b>', 'Penistone'].entries()) {
    const { options, post } = await service.enter(TAG, name);
    await service.ageTickets();
    await post(sudokuRun(options, { person }), { elapsedMs: (person + 1) * 60_000 });
  }
  const publicNames = async () => (await service.day(TAG)).rows.map(({ name }) => name).join();
  const page = await visitAddress(t, `${service.url}/admin`, PHONE);
  const untilText = (text) => untilThere(page, `::-p-text(${text})`);
  const act = (label) => press(page, `button[aria-label="${label}"]`);
  for (const key of ['wrong', OWNER_KEY]) {
    await page.locator('#key').fill(key);
    await page.keyboard.press('Enter');
    await untilText(key === OWNER_KEY ? TAG : 'not the owner');
  }

  await press(page, 'a[href="#names"]');
  await act('Approve: Penistone');
  await untilText('No name is waiting');
  assert.equal(await publicNames(), '<b>Mai</b>,Penistone');

  await press(page, 'a[href="#days"]');
  await press(page, '.card');
  await untilText('Delayed');
  await act('Hide player: <b>Mai</b>');
  await untilText('Player hidden');
  assert.equal(await publicNames(), 'Penistone');
  assert.deepEqual(await violationsOf(page), []);
  await act('Watch: <b>Mai</b>');
  await page.waitForFunction((tag) => document.querySelector(tag)?.status === 'replaying', { polling: 50 }, TAG);
  await press(page, 'dialog .title button');
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Watch: <b>Mai</b>');

  await page.reload();
  await press(page, 'a[href="#hidden"]');
  await untilText('No row is hidden');
  await act('Show player: <b>Mai</b>');
  await untilText('No player is hidden');
  assert.equal(await publicNames(), '<b>Mai</b>,Penistone');
});
