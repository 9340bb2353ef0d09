import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { parse } from 'vue/compiler-sfc';
import { declarations, fill, press, snippetOf, textOf, useSite } from './support.js';

const site = useSite();

/** Every character that means something to HTML, JavaScript or a template. */
const AWKWARD = `"Bo's" &amp; </script> \`\${1}\` {{ 2 }} \\`;

for (const { tagName: tag, attributes, cssProperties } of declarations) {
  test(`${tag}: every attribute and colour in the manifest has a control`, async () => {
    const page = await site.open(`${tag}.html`);
    const names = (selector) => page.$$eval(selector, (all) => all.map((node) => node.textContent.trim()));
    const own = await names('.control label');
    await press(page, 'Every game');
    assert.deepEqual([...own, ...(await names('.control label'))].sort(), attributes.map(({ name }) => name).sort());
    await press(page, 'Colours');
    const colors = cssProperties.map(({ name }) => name).filter((name) => !/font|radius/.test(name));
    assert.deepEqual(await names('.color code'), colors);
  });

  test(`${tag}: the controls change the game, and the HTML snippet runs the same one`, async () => {
    const page = await site.open(`${tag}.html`);
    await page.select('#input-difficulty', 'hard');
    await press(page, 'Every game');
    await fill(page, '#input-seed', AWKWARD);
    await page.click('#input-sound');
    await press(page, 'Colours');
    await page.locator('[name="--arcade-accent"]').fill('#ff8800');

    const run = (tab) =>
      tab.$eval(tag, async (game) => ({
        started: await game.start(),
        inputs: [game.getAttribute('seed'), game.getAttribute('difficulty'), game.hasAttribute('sound')],
        accent: getComputedStyle(game).getPropertyValue('--arcade-accent'),
        definition: game.definition,
      }));
    const here = await run(page);
    assert.deepEqual([here.started, here.inputs, here.accent], [true, [AWKWARD, 'hard', true], '#ff8800']);
    assert.match(await textOf(page, '.log'), /game-status status: started/);
    assert.deepEqual(await run(await site.paste(await snippetOf(page))), here);
  });
}

test('the React, Vue and Angular snippets parse, and hold the values as they were typed', async () => {
  const page = await site.open('vim-sudoku.html');
  await fill(page, '#input-time-limit', '300');
  await fill(page, '#input-keymap', '{"n": "j"}');
  await press(page, 'Every game');
  await fill(page, '#input-player', AWKWARD);
  await page.click('#input-sound');
  await press(page, 'Colours');
  await page.locator('[name="--arcade-accent"]').fill('#ff8800');

  for (const framework of ['React', 'Vue', 'Angular']) {
    let code = await snippetOf(page, framework);
    assert.match(code, /--arcade-accent: #ff8800;/);
    if (framework === 'Vue') {
      const { descriptor, errors } = parse(code);
      assert.deepEqual(errors, []);
      code = descriptor.scriptSetup.content;
    }
    transformSync(code, { loader: 'tsx' });
    const inputs = new Function(`return ${/GameProps<'vim-sudoku'> = (\{.*?\n *\});/s.exec(code)[1]}`)();
    assert.deepEqual(inputs, { timeLimit: 300, keymap: { n: 'j' }, player: AWKWARD, sound: true }, framework);
  }
});

test('a refused value is explained beside its control until it is mended', async () => {
  const page = await site.open('vim-sudoku.html');
  await fill(page, '#input-time-limit', 'ten');
  await page.waitForSelector('#about-time-limit .problem');
  assert.match(await textOf(page, '#about-time-limit .problem'), /time-limit: "ten"/);
  assert.match(await textOf(page, '.log'), /game-error/);
  await fill(page, '#input-time-limit', '10');
  await page.waitForSelector('.problem', { hidden: true });
});

test('Reset clears the controls, the game and the snippet', async () => {
  const page = await site.open('lane-frogger.html');
  const plain = await snippetOf(page);
  await fill(page, '#input-lives', '5');
  await page.select('#input-preset', 'curb-hopper');
  assert.match(await snippetOf(page), /lives="5" preset="curb-hopper"/);
  await press(page, 'Reset');
  assert.equal(await snippetOf(page), plain);
  assert.deepEqual(await page.$$eval('#input-lives, #input-preset', (all) => all.map(({ value }) => value)), ['', '']);
  assert.deepEqual(await page.$eval('lane-frogger', (game) => game.getAttributeNames()), []);
});

test('Copy puts the snippet on the clipboard', async () => {
  const page = await site.open('night-ninja.html');
  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const code = await snippetOf(page, 'Vue');
  await page.click('.copy');
  await page.waitForFunction(() => document.querySelector('.copy').textContent.includes('Copied'));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
});
