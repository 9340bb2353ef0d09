import assert from 'node:assert/strict';
import { test } from 'node:test';
import { designOf, fill, snippetOf, useSite, verdict } from './support.js';

const site = useSite();

const open = () => site.open('frogger-editor.html');
const click = (page, selector) => page.$eval(selector, (button) => button.click());

test('a value out of range is refused naming its row, which is marked', async () => {
  const page = await open();
  await fill(page, '[name="Cells a second"]', '99');
  assert.match(await verdict(page, 'invalid'), /row 1, lane "road-1", speed/);
  assert.ok(await page.$('.blamed[data-row="1"]'));
  await fill(page, '[name="Cells a second"]', '');
  await page.keyboard.type('1.5');
  await verdict(page, 'winnable');
  assert.equal((await designOf(page)).rows[1].lane.speed, 1.5);
});

test('a misspelt key is refused with the nearest name, and no JSON breaks the page', async () => {
  const page = await open();
  const board = await designOf(page);
  await fill(page, '#json', JSON.stringify(board).replace('"speed"', '"sped"'));
  assert.match(await verdict(page, 'invalid'), /"sped" is not known.*speed/);
  for (const text of [
    'null',
    '7',
    '{}',
    '{"rows":[null,null]}',
    '{"rows":[{"kind":"road","lane":{"pieces":[{}]}},{"kind":"home","bays":[]}]}',
  ]) {
    await fill(page, '#json', text);
    await verdict(page, 'invalid');
  }
});

test('a river with nothing to stand on is refused naming its row, and is not exported', async () => {
  const page = await open();
  await click(page, '[data-row="4"] .head');
  await fill(page, '[name=Count]', '0');
  assert.match(await verdict(page, 'unwinnable'), /no route reaches row 4/);
  assert.equal(await snippetOf(page), '');
  assert.ok(await page.$('#solution:disabled'));
});

test('overlays and the escort follow their rows', async () => {
  const page = await open();
  await page.select('#examples', 'Classic');
  const before = await designOf(page);
  await click(page, '[aria-label="Remove this row"]');
  const after = await designOf(page);
  assert.deepEqual(after.rows, before.rows.toSpliced(1, 1));
  assert.deepEqual(
    after.hazards,
    before.hazards.map((overlay) => ({ ...overlay, row: overlay.row - 1 })),
  );
  assert.equal(after.lady.lane, `river-${before.lady.lane.split('-')[1] - 1}`);
  await verdict(page, 'winnable');
});

test('the draft and its course survive a reload', async () => {
  const page = await open();
  await click(page, '[data-add=road]');
  await page.select('[name=Difficulty]', 'hard');
  const board = await designOf(page);
  assert.equal(board.rows.at(-2).kind, 'road');
  await page.reload();
  assert.deepEqual(await designOf(page), board);
  assert.equal(await page.$eval('[name=Difficulty]', ({ value }) => value), 'hard');
});

test('the solution fills every bay with no death, and the export runs the course that was proven', async () => {
  const page = await open();
  await fill(page, '[name=Name]', `Bo's "brook" & <co>`);
  await verdict(page, 'winnable');
  await page.click('#solution');
  await page.waitForFunction(() => document.querySelector('lane-frogger').state?.homes.every(Boolean));
  const { status, deaths, definition } = await page.$eval('lane-frogger', ({ status, state, definition }) => ({
    status,
    deaths: state.deaths,
    definition,
  }));
  assert.deepEqual([status, deaths], ['replaying', 0]);
  assert.deepEqual(definition.options.board, await designOf(page));

  const pasted = await site.paste(await snippetOf(page));
  assert.deepEqual(
    await pasted.$eval('lane-frogger', async (game) => (await game.start()) && game.definition),
    definition,
  );
});

test("a daily seed is proven on today's course, and exported as daily", async () => {
  const page = await open();
  await fill(page, '[name="Seed"]', 'daily');
  await verdict(page, 'winnable');
  assert.match(await snippetOf(page), /seed="daily"/);
});
