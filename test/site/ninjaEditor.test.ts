import assert from 'node:assert/strict';
import { test } from 'node:test';
import { campaign, createNinja, watchLevel } from 'arcade-elements/night-ninja/engine';
import {
  designOf,
  DESKTOP,
  fill,
  focusIsInSight,
  PHONE,
  snippetOf,
  textOf,
  useSite,
  verdict,
  violationsOf,
  withGame,
} from './support.js';

const site = useSite();

const YARD = { name: `Bo's <b>"yard"</b>`, map: ['S...', '....', '...E'], guards: [] };
const cell = (row, col) => `.cells [data-row="${row}"][data-col="${col}"]`;

async function openWith(level, viewport = DESKTOP) {
  const page = await site.open('ninja-editor.html', viewport);
  await fill(page, '#json', JSON.stringify(level));
  await page.$eval('.map', (map) => map.scrollIntoView({ block: 'center' }));
  return page;
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 1 });
  await page.mouse.up();
}

test('a wall dragged in one jump across the map is refused as unwinnable, and one undo takes it all back', async () => {
  const page = await openWith(YARD);
  assert.match(await verdict(page, 'winnable'), /5 turns/);
  await page.click('[data-tool="#"]');
  await drag(page, cell(1, 0), cell(1, 3));
  assert.deepEqual((await designOf(page)).map, ['S...', '####', '...E']);
  assert.ok((await verdict(page, 'unwinnable')).includes(`${YARD.name}” cannot be won`));
  assert.equal(await snippetOf(page), '');
  assert.ok(await page.$('#solution:disabled'));
  await page.click('[aria-label=Undo]');
  assert.deepEqual(await designOf(page), YARD);
  await verdict(page, 'winnable');
});

test('a finger and the keyboard paint too', async () => {
  const page = await openWith(YARD, PHONE);
  await page.$eval('[data-tool="%"]', (tool) => tool.click());
  await page.touchscreen.touchStart(...(await centreOf(page, cell(1, 0))));
  await page.touchscreen.touchMove(...(await centreOf(page, cell(1, 1))));
  await page.touchscreen.touchEnd();
  await page.$eval('[data-tool="E"]', (tool) => tool.click());
  await page.focus(cell(1, 1));
  for (const key of ['ArrowUp', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  assert.deepEqual((await designOf(page)).map, ['S.E.', '%%..', '....']);
});

test('a guard is posted, moved and edited, and its faults are named', async () => {
  const page = await openWith(YARD);
  await page.click('[data-tool=patrolling]');
  await drag(page, cell(1, 1), cell(1, 2));
  assert.deepEqual((await designOf(page)).guards, [{ type: 'patrolling', row: 1, col: 2, route: 'R' }]);
  assert.deepEqual(await violationsOf(page), []);
  for (const [route, fault] of [
    ['rrr', /guard 1: is off the map/],
    ['x', /guard 1: route: "X"/],
    ['', /guard 1/],
  ]) {
    await fill(page, '[name^=Route]', route);
    assert.match(await verdict(page, 'invalid'), fault);
  }
  assert.match(await textOf(page, '[name^=Route] + .problem'), /route/);
  await page.click('[aria-label="Remove this guard"]');
  assert.ok(await page.$('.cells :focus'));
  assert.ok(await focusIsInSight(page));
  await verdict(page, 'winnable');
});

test('shrinking the map keeps its exit, and growing it again brings back what was cut', async () => {
  const page = await openWith(YARD);
  await page.select('[name=Columns]', '3');
  assert.deepEqual((await designOf(page)).map, ['S..', '...', '..E']);
  await page.select('[name=Columns]', '4');
  assert.deepEqual(await designOf(page), YARD);
});

test('bad JSON is named, is not overwritten by the controls, and survives a reload', async () => {
  const page = await openWith({ ...YARD, map: ['S.?', '..E'] });
  assert.match(await verdict(page, 'invalid'), /"\?" in row 0/);
  for (const text of [
    'null',
    '[]',
    '{"map":[],"guards":[]}',
    '{"map":["SE"],"guards":[{"type":"static","row":-5,"col":0.5}]}',
  ]) {
    await fill(page, '#json', text);
    await verdict(page, 'invalid');
  }
  await fill(page, '#json', '{ "name": ');
  assert.match(await verdict(page, 'invalid'), /not JSON/);
  await page.reload();
  await page.$eval('[data-tool="%"]', (tool) => tool.click());
  await page.click(cell(3, 3));
  assert.equal(await page.$eval('#json', ({ value }) => value), '{ "name": ');
});

test('the solution plays to a win, and the exported level runs', async () => {
  const level = { ...YARD, guards: [{ type: 'rotating', row: 1, col: 2, facing: 'up' }] };
  const page = await openWith(level);
  const [, turns] = /(\d+) turns/.exec(await verdict(page, 'winnable'));
  assert.match(await textOf(page, '.figures'), /5 with no guards/);
  await page.waitForFunction((name) => document.querySelector('night-ninja').state?.name === name, {}, level.name);
  await page.click('#solution');
  await page.waitForFunction(() => document.querySelector('night-ninja').state?.status === 'won');
  assert.deepEqual(await page.$eval('night-ninja', ({ status, state }) => [status, state.moves]), [
    'replaying',
    +turns,
  ]);
  await page.click('#play');
  await page.waitForSelector('night-ninja:state(started):focus-within');
  assert.equal(await page.$eval('night-ninja', ({ state }) => state.name), level.name);

  const pasted = await site.paste(await snippetOf(page));
  assert.deepEqual(
    await withGame(pasted, 'night-ninja', async (game) => (await game.start()) && game.definition.levels),
    [level],
  );
});

test('a guard off the map is refused, and the editor carries on', async () => {
  const page = await openWith(YARD);
  for (const [row, col] of [
    [8, 1],
    [-3, 1],
    [1.5, 1],
    [1, 99],
    ['x', null],
  ]) {
    await fill(page, '#json', JSON.stringify({ ...YARD, guards: [{ type: 'static', row, col, facing: 'down' }] }));
    assert.match(await verdict(page, 'invalid'), /guard 1/);
  }
});

test("undo brings back another tab's draft", async () => {
  const first = await openWith(YARD);
  const theirs = { ...YARD, name: 'Theirs' };
  await (await openWith(theirs)).close();
  await fill(first, '#json', JSON.stringify({ ...YARD, name: 'Mine' }));
  await first.click('[aria-label=Undo]');
  assert.deepEqual(await designOf(first), theirs);
});

test('until a tool is picked, a swipe over the map scrolls the page and a tap only picks a guard', async () => {
  const level = { ...YARD, guards: [{ type: 'static', row: 2, col: 1, facing: 'left' }] };
  const page = await openWith(level, PHONE);
  await page.tap(cell(2, 1));
  await page.waitForSelector('.guard');
  const top = await page.evaluate(() => scrollY);
  const [x, y] = await centreOf(page, cell(2, 1));
  await page.touchscreen.touchStart(x, y);
  for (const up of [30, 60, 90, 120]) await page.touchscreen.touchMove(x, y - up);
  await page.touchscreen.touchEnd();
  await page.waitForFunction((before) => scrollY > before + 50, {}, top);
  assert.deepEqual(await designOf(page), level);
});

test('a quick diagonal leaves no gap, and a dragged exit harms nothing on its way', async () => {
  const page = await openWith({ ...YARD, map: ['.....', '.....', 'S...E'] });
  await page.click('[data-tool="#"]');
  await drag(page, cell(0, 0), cell(1, 4));
  assert.deepEqual((await designOf(page)).map, ['###..', '..###', 'S...E']);
  await page.click('[data-tool=E]');
  await drag(page, cell(1, 3), cell(0, 3));
  assert.deepEqual((await designOf(page)).map, ['###E.', '..###', 'S....']);
});

test('a number out of range is explained at its field, and the form goes on working', async () => {
  const page = await openWith({ ...YARD, guards: [{ type: 'blinking', row: 0, col: 3 }] });
  await page.click(cell(0, 3));
  for (const name of ['Range', 'Period', 'Turns lit', 'Head start']) {
    for (const text of ['1000', '-1', '1e9', '2.5']) {
      await fill(page, `[name="${name}"]`, text);
      assert.match(await textOf(page, `[name="${name}"][aria-invalid] + .problem`), /^Use a whole number from/);
      assert.equal(await page.$('.form[inert]'), null);
      assert.ok(await page.$('.map [fill="var(--blinking)"]'), 'The beacon is still drawn as one');
    }
    await fill(page, `[name="${name}"]`, '');
  }
  await verdict(page, 'winnable');
});

test('the plan lights the cells that the engine does, on every level of the campaign', () => {
  const names = (cells) => new Set(cells.map(({ row, col }) => `${row},${col}`));
  campaign.forEach((level, index) => {
    const { light, nextLight } = createNinja({ level: index + 1 }).state;
    assert.deepEqual(names(watchLevel(level, watchLevel(level).cycle).light), names(light), level.name);
    assert.deepEqual(names(watchLevel(level, 1).light), names(nextLight), level.name);
  });
});
