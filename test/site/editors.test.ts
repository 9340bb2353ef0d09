// What both editors have in common.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allowClipboard,
  designOf,
  fill,
  focusIsInSight,
  isInSight,
  PHONE,
  snippetOf,
  textOf,
  useSite,
  verdict,
} from './support.js';

const site = useSite();

const EDITORS = { 'frogger-editor.html': 'lane-frogger', 'ninja-editor.html': 'night-ninja' };

const draftsOf = (page) => page.$$eval('#drafts option', (all) => all.map((option) => option.textContent));
const nameOf = async (page) => (await designOf(page)).name;

async function pressOn(page, selector, key) {
  await page.focus(selector);
  await page.keyboard.press(key);
}

for (const [file, tag] of Object.entries(EDITORS)) {
  test(`${file}: browsing the examples changes nothing, and one that is taken is another draft`, async () => {
    const page = await site.open(file);
    await fill(page, '[name=Name]', 'Mine');
    const mine = await designOf(page);
    await pressOn(page, '#examples', 'ArrowDown');
    assert.deepEqual(await designOf(page), mine);
    await page.reload();
    assert.deepEqual(await designOf(page), mine);

    await pressOn(page, '#examples', 'ArrowDown');
    await page.click('#create');
    const example = await nameOf(page);
    await page.select('#examples', 'A copy of this draft');
    await page.click('#create');
    await page.reload();
    assert.deepEqual(await draftsOf(page), ['Mine', example, `${example} (2)`]);
    page.once('dialog', (dialog) => dialog.accept());
    await page.click('[aria-label="Delete this draft"]');
    await pressOn(page, '#drafts', 'ArrowUp');
    await page.reload();
    assert.deepEqual(await draftsOf(page), ['Mine', example]);
    assert.deepEqual(await designOf(page), mine);
  });

  test(`${file}: undo and redo outlive a reload`, async () => {
    const page = await site.open(file);
    const first = await nameOf(page);
    await fill(page, '[name=Name]', 'Second');
    for (const [button, name] of [
      ['Undo', first],
      ['Redo', 'Second'],
    ]) {
      await page.reload();
      await page.click(`[aria-label=${button}]`);
      assert.equal(await nameOf(page), name);
      assert.ok(await page.$(`[aria-label=${button}][aria-disabled=true]:focus`));
    }
  });

  test(`${file}: a real pointer reaches Copy, wherever it is on the screen`, async () => {
    const page = await site.open(file);
    await allowClipboard(page);
    await verdict(page, 'winnable');
    for (const [width, height] of [
      [1366, 768],
      [1280, 720],
    ]) {
      await page.setViewport({ width, height });
      for (const block of ['start', 'center', 'end']) {
        await page.$eval('embed-snippet .bar', (bar, place) => bar.scrollIntoView({ block: place }), block);
        assert.ok(await page.$eval('.copy button', isInSight), `${width}, ${block}`);
      }
    }
    await page.click('.copy button');
    await page.waitForSelector('.copy ::-p-text(Copied)');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await snippetOf(page));
  });

  test(`${file}: on a phone the verdict covers neither the focus nor the game`, async () => {
    const page = await site.open(file, PHONE);
    await verdict(page, 'winnable');
    await page.$$eval('.drawing :is(input, select)', (fields) => fields.at(-1).focus());
    await page.keyboard.down('Shift');
    while (!(await page.$('.verdict :focus'))) {
      assert.ok(await focusIsInSight(page), await page.evaluate(() => document.activeElement.outerHTML));
      await page.keyboard.press('Tab');
    }
    await page.keyboard.up('Shift');
    for (const [button, status] of [
      ['#solution', 'replaying'],
      ['#play', 'started'],
    ]) {
      await page.$eval('.design', (design) => design.scrollIntoView());
      await page.tap(button);
      await page.waitForSelector(`${tag}:state(${status}):focus-within`);
      assert.ok(await page.$eval(tag, isInSight), button);
    }
  });
}

test('the one draft of release 1 opens, once, and a record that cannot be read is left alone', async () => {
  const page = await site.open('ninja-editor.html');
  const level = { name: 'Old', map: ['S.E'], guards: [] };
  await page.evaluate((text) => {
    localStorage.setItem('arcade-demo:night-ninja-draft', text);
    localStorage.setItem('arcade-demo:night-ninja-draft:later', '{"format":2}');
  }, JSON.stringify(level));
  await page.reload();
  await page.reload();
  assert.deepEqual([await designOf(page), await draftsOf(page)], [level, ['Old']]);
  assert.equal(await page.evaluate(() => localStorage.getItem('arcade-demo:night-ninja-draft:later')), '{"format":2}');
});

test('two tabs each keep their own draft open, and see the other’s', async () => {
  const first = await site.open('frogger-editor.html');
  await fill(first, '[name=Name]', 'One');
  const second = await site.open('frogger-editor.html');
  await second.select('#examples', 'Classic');
  await second.click('#create');
  await fill(second, '[name=Name]', 'Two');
  await first.bringToFront();
  await first.waitForSelector('#drafts ::-p-text(Two)');
  await first.reload();
  assert.deepEqual([await nameOf(first), await draftsOf(first)], ['One', ['One', 'Two']]);
});

test('with storage full, the editor says so and the draft stays open', async () => {
  const page = await site.open('frogger-editor.html');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await fill(page, '[name=Name]', 'Unkept');
  assert.match(await textOf(page, '.design [role=alert]'), /will not keep your draft/);
  assert.equal(await nameOf(page), 'Unkept');
});
