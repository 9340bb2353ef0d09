import assert from 'node:assert/strict';
import { test } from 'node:test';
import { designOf, fill, focusIsInSight, PHONE, snippetOf, textOf, useSite, verdict, withGame } from './support.js';

const site = useSite();

const open = () => site.open('frogger-editor.html');
const click = (page, selector) => page.$eval(selector, (button) => button.click());

async function openClassic() {
  const page = await open();
  await page.select('#examples', 'Classic');
  await page.click('#create');
  return page;
}

test('a value out of range is refused naming its row, which is marked', async () => {
  const page = await open();
  await fill(page, '[name="Cells a second"]', '99');
  assert.match(await verdict(page, 'invalid'), /row 1, lane "road-1", speed/);
  assert.equal(await textOf(page, '[name="Cells a second"] + .problem'), 'Use a number from 0 to 30.');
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
  const page = await openClassic();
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
    await withGame(pasted, 'lane-frogger', async (game) => (await game.start()) && game.definition),
    definition,
  );
});

test("a daily seed is proven on today's course, and exported as daily", async () => {
  const page = await open();
  for (const seed of ['daily', 'daily@UTC', 'Daily@Asia/Tokyo']) {
    await fill(page, '[name="Seed"]', seed);
    await verdict(page, 'winnable');
    assert.ok((await snippetOf(page)).includes(`seed="${seed}"`));
  }
  await fill(page, '[name="Seed"]', 'daily@Atlantis');
  assert.match(await verdict(page, 'invalid'), /"daily@Atlantis" has no known time zone/);
});

test('a new width or number of bays keeps the bays that fit, whatever was typed on the way', async () => {
  const page = await open();
  const bays = async () => (await designOf(page)).rows.at(-1).bays;
  await click(page, '.row.home .head');
  await fill(page, '[name="Their centres"]', '1, 2.5, 8');
  for (const [width, kept] of [
    ['40', [1, 2.5, 8]],
    ['6', [1, 2.5]],
    ['12', [1, 2.5, 8]],
  ]) {
    await fill(page, '[name=Width]', '');
    await page.keyboard.type(width);
    assert.deepEqual(await bays(), kept, width);
  }
  for (const count of ['1', '4']) await page.select('[name=Bays]', count);
  assert.deepEqual(await bays(), [1, 2.5, 5.25, 8]);
  await click(page, '#spread');
  assert.deepEqual(await bays(), [1.5, 4.5, 7.5, 10.5]);
});

test('a row keeps its lane and hazards as another kind, and has everything back as its own', async () => {
  const page = await openClassic();
  const before = await designOf(page);
  const rows = new Set([...before.hazards.map(({ row }) => row), +before.lady.lane.split('-')[1]]);
  rows.add(before.rows.findIndex(({ lane }) => lane?.divers));
  for (const index of rows) {
    const { kind, lane } = before.rows[index];
    await click(page, `[data-row="${index}"] .head`);
    for (const other of ['road', 'river', 'safe'].filter((name) => name !== kind)) {
      await page.select('[name=Kind]', other);
      const changed = await designOf(page);
      assert.deepEqual(changed.hazards, before.hazards);
      if (lane && other !== 'safe') assert.equal(changed.rows[index].lane.speed, lane.speed);
      assert.equal(await page.$('.verdict.invalid'), null);
    }
    await page.select('[name=Kind]', kind);
    assert.deepEqual(await designOf(page), before, `row ${index}`);
  }
});

test('on a phone the focus stays in sight as a row is added, moved to the end, copied and removed', async () => {
  const page = await site.open('frogger-editor.html', PHONE);
  const pressOn = async (selector, times, focused) => {
    await page.focus(selector);
    for (let i = 0; i < times; i++) {
      await page.keyboard.press('Enter');
      assert.ok(await page.$(`${focused}:focus`), `${selector}: ${focused}`);
      assert.ok(await focusIsInSight(page), selector);
    }
  };
  const [up, down] = ['up', 'down'].map((way) => `[aria-label="Move this row ${way}"]`);
  await pressOn(up, 5, up);
  assert.equal((await designOf(page)).rows[5].kind, 'road');
  await pressOn(down, 5, down);
  await pressOn('[aria-label="Copy this row"]', 1, '[data-row="2"] .head');
  await pressOn('#add-piece', 1, '#add-piece');
  await pressOn('[aria-label="Remove this piece"]', 1, '#add-piece');
  await pressOn('[aria-label="Remove this row"]', 1, '[data-row="1"] .head');
  await pressOn('[data-add=river]', 1, '[data-row="6"] .head');
});

test('each timed kind of row can be added and set, and gets its timing back after a change of kind', async () => {
  const page = await open();
  const fields = {
    rail: ['every', 'Seconds between trains'],
    street: ['red', 'Seconds of red'],
    ice: ['holds', 'Seconds that a floe holds'],
    tide: ['turn', 'Seconds between turns'],
  };
  for (const [kind, [name, label]] of Object.entries(fields)) {
    await click(page, `[data-add=${kind}]`);
    await fill(page, `[name="${label}"]`, '5');
    await page.select('[name=Kind]', 'road');
    assert.equal((await designOf(page)).rows.at(-2)[name], undefined);
    await page.select('[name=Kind]', kind);
    const row = (await designOf(page)).rows.at(-2);
    assert.deepEqual([row.kind, row[name]], [kind, 5]);
  }
  assert.match(await verdict(page, 'winnable'), /model of a person clears it in \d+ of 10/);
});
