import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { parse } from 'vue/compiler-sfc';
import {
  allowClipboard,
  challengeLink,
  declarations,
  fill,
  inside,
  press,
  snippetOf,
  solveSudoku,
  textOf,
  useSite,
  valueOf,
  withGame,
} from './support.js';

const site = useSite();

/** Every character that means something to HTML, JavaScript or a template, and some that depend on the encoding. */
const AWKWARD = `"Bo's" &amp; </script> \`\${1}\` {{ 2 }} Hà Nội 🐸 \\`;
const TEAMS = '{"home": "Hà Nội"}';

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
    assert.equal(await valueOf(page, '[name="--arcade-accent"]'), '#7aa2f7');
    await page.click('#theme');
    assert.equal(await valueOf(page, '[name="--arcade-accent"]'), '#2455c3');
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
      withGame(tab, tag, async (game) => ({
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
    assert.doesNotMatch(code, /\P{ASCII}/u);
    if (framework === 'Vue') {
      const { descriptor, errors } = parse(code);
      assert.deepEqual(errors, []);
      code = descriptor.scriptSetup.content;
    }
    assert.ok(code.includes(`'arcade-elements/${framework === 'React' ? 'react/' : ''}vim-sudoku'`), framework);
    transformSync(code, { loader: 'tsx' });
    const inputs = new Function(`return ${/GameProps<'vim-sudoku'> = (\{.*?\n *\});/s.exec(code)[1]}`)();
    assert.deepEqual(inputs, { timeLimit: 300, keymap: { n: 'j' }, player: AWKWARD, sound: true }, framework);
  }
});

test("the address that a visitor would pass on holds the settings, and not the player's name", async () => {
  const page = await site.open('vim-sudoku.html');
  await fill(page, '#input-time-limit', '300');
  await press(page, 'Every game');
  await fill(page, '#input-player', 'Mira');
  await page.reload();
  await page.waitForFunction(() => document.querySelector('vim-sudoku')?.player === 'Mira');
  assert.equal(new URL(page.url()).hash, '#time-limit=300');
});

test('a refused value is explained beside its control until it is fixed', async () => {
  const page = await site.open('vim-sudoku.html');
  await fill(page, '#input-time-limit', 'ten');
  await page.waitForSelector('#about-time-limit .problem');
  assert.match(await textOf(page, '#about-time-limit .problem'), /time-limit: "ten"/);
  assert.match(await textOf(page, '.log'), /game-error/);
  await fill(page, '#input-time-limit', '10');
  await page.waitForSelector('.problem', { hidden: true });
});

test('a fault stays on show while other inputs change', async () => {
  const page = await site.open('vim-sudoku.html');
  await fill(page, '#input-time-limit', 'ten');
  await fill(page, '#input-keymap', '{');
  await page.waitForSelector('#about-keymap .problem');
  await fill(page, '#input-keymap', '');
  await page.waitForSelector('#about-keymap .problem', { hidden: true });
  await page.waitForSelector('#about-time-limit .problem');
});

test('Reset clears the controls, the game and the snippet, and can be taken back', async () => {
  const page = await site.open('lane-frogger.html');
  const plain = await snippetOf(page);
  await fill(page, '#input-lives', '5');
  await page.select('#input-preset', 'curb-hopper');
  assert.match(await snippetOf(page), /lives="5" preset="curb-hopper"/);
  await press(page, 'Reset');
  assert.equal(await snippetOf(page), plain);
  assert.deepEqual(await page.$$eval('#input-lives, #input-preset', (all) => all.map(({ value }) => value)), ['', '']);
  assert.deepEqual(
    await page.$eval('lane-frogger', (game) => [game.getAttribute('lives'), game.getAttribute('preset')]),
    [null, null],
  );
  await page.reload();
  assert.equal(await snippetOf(page), plain);
  await page.click('[aria-label^=Restore]');
  assert.equal(await valueOf(page, '#input-lives'), '5');
});

test('Copy puts the snippet on the clipboard', async () => {
  const page = await site.open('night-ninja.html');
  await allowClipboard(page);
  const code = await snippetOf(page, 'Vue');
  await page.click('.copy');
  await page.waitForFunction(() => document.querySelector('.copy').textContent.includes('Copied'));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
});

test('settings and Continue outlive a reload and a visit to the bare address, and the address shares them', async () => {
  const page = await site.open('football-sim.html');
  await fill(page, '#input-teams', TEAMS);
  await page.select('#input-control', 'away');
  await page.click('#input-knockout');
  await press(page, 'Colours');
  await page.locator('[name="--arcade-accent"]').fill('#ff8800');
  const code = await snippetOf(page);
  assert.match(code, /teams='.*control="away".*knockout/s);
  await withGame(page, 'football-sim', async (game) => (await game.start()) && game.act({ kind: 'advance', ms: 5000 }));

  await page.reload();
  assert.equal(await valueOf(page, '#input-teams'), TEAMS);
  await inside(page, 'football-sim', '[part~=continue-button]');
  assert.equal(await snippetOf(page), code);
  const again = await site.open('football-sim.html');
  assert.equal(await snippetOf(again), code);
  assert.equal(again.url(), page.url());
  assert.equal(await snippetOf(await site.openElsewhere(page.url())), code);
});

test('a link’s settings never cost the visitor their own, and only real settings are taken from it', async () => {
  await fill(await site.open('football-sim.html'), '#input-teams', TEAMS);
  const page = await site.open('football-sim.html#minutes=3&onclick=x&control=nobody&--arcade-accent=url(x)');
  assert.match(await snippetOf(page), /<football-sim minutes="3" clubs><\//);
  assert.doesNotMatch(await snippetOf(page), /<style>/);
  await fill(page, '#input-minutes', '4');
  await fill(page, '#input-speed', '2');
  await page.click('[aria-label^=Restore]');
  assert.equal(await valueOf(page, '#input-teams'), TEAMS);
});

test('a challenge link opens whatever settings its visitor has stored', async () => {
  const page = await site.open('vim-sudoku.html');
  await solveSudoku(page);
  const link = await challengeLink(page);
  await (await site.openElsewhere('vim-sudoku.html')).select('#input-grade', 'hard');
  await inside(await site.open(link), 'vim-sudoku', '[part~=challenge-button]');
});

test('only an input that takes an object has a JSON box', async () => {
  for (const { tagName } of declarations) {
    const page = await site.open(`${tagName}.html`);
    const boxes = await page.$$eval('.control.json label', (all) => all.map((label) => label.textContent));
    assert.deepEqual(
      boxes.filter((name) => !['teams', 'board', 'rules', 'levels', 'keymap', 'scenario'].includes(name)),
      [],
    );
  }
});

test('the site’s theme button changes neither the snippet nor a theme that was chosen', async () => {
  const page = await site.open('night-ninja.html');
  const plain = await snippetOf(page);
  await page.click('#theme');
  assert.equal(await snippetOf(page), plain);
  await press(page, 'Every game');
  await page.select('#input-theme', 'auto');
  const code = await snippetOf(page);
  assert.match(code, /theme="auto"/);
  await page.click('#theme');
  assert.equal(await snippetOf(page), code);
  assert.equal(await withGame(page, 'night-ninja', ({ theme }) => theme), 'auto');
});

test('a team’s name comes through each HTML snippet on a page that declares no encoding', async () => {
  const page = await site.open('football-sim.html');
  await fill(page, '#input-teams', TEAMS);
  for (const way of ['HTML', 'One file']) {
    await page.bringToFront();
    const pasted = await site.paste(await snippetOf(page, way));
    assert.notEqual(await pasted.evaluate(() => document.characterSet), 'UTF-8');
    const name = await withGame(
      pasted,
      'football-sim',
      async (game) => (await game.start()) && game.definition.teams.home.name,
    );
    assert.equal(name, 'Hà Nội', way);
  }
});

test('the iframe snippet runs the game as it is set, and its events reach the page', async () => {
  const page = await site.open('football-sim.html');
  await fill(page, '#input-teams', TEAMS);
  await page.click('#input-knockout');
  const snippet = await snippetOf(page, 'Iframe');
  // Another visitor has another origin.
  await site.openElsewhere('about:blank');
  const pasted = await site.paste(snippet);
  const status = await pasted.$eval('iframe', (frame) => {
    void globalThis.ArcadeEmbed.connect(frame).start();
    return new Promise((resolve) => document.addEventListener('game-status', ({ detail }) => resolve(detail.status)));
  });
  const frame = await (await pasted.$('iframe')).contentFrame();
  const { teams, knockout } = await frame.$eval('football-sim', ({ definition }) => definition);
  assert.deepEqual([status, teams.home.name, knockout], ['started', 'Hà Nội', true]);
});
