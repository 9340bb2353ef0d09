import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { COMPANIONS, GAMES } from '../../scripts/games.mjs';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';
import { layoutShiftOf } from './layoutShift.js';

const LINK = '<link rel="stylesheet" href="/dist/cdn/placeholders.css">';
const SCRIPTS = ['arcade-elements', ...COMPANIONS].map((name) => `/dist/cdn/${name}.js`);

const browser = await launch();
const routes = {};
const server = await serve(ROOT, routes);
after(() => (server.close(), browser.close()));

async function open(t, markup, viewport) {
  routes['/'] = pageHtml(LINK + markup);
  const page = await openPage(browser, server.url, viewport);
  t.after(() => page.close());
  return page;
}

async function define(page, scripts = SCRIPTS) {
  for (const url of scripts) await page.addScriptTag({ url });
}

/** Each is the style of a parent, the element's own attributes, and its content. */
const SETTINGS = {
  plain: ['', '', ''],
  'with content': ['', '', '<h1 slot="end" style="display:block">Well done</h1>'],
  'with bare text': ['float:left', '', 'Your browser cannot show this. '.repeat(9)],
  'of a given height': ['', 'style="height:20em"', ''],
  'under a max-height': ['', 'style="max-height:310px"', ''],
  'sized in a layer': ['', 'class="layered"', ''],
  'with a margin, padding and a border': ['', 'style="margin:0 9px;padding:7px;border:3px solid"', ''],
  'in a parent that shrinks to fit': ['float:left', '', ''],
  'as an inline block': ['', 'style="display:inline-block;vertical-align:top;width:auto"', ''],
  'in a flex row': ['display:flex', '', ''],
  'in a centred grid': ['display:grid;place-items:center', '', ''],
  'in preformatted text': ['white-space:pre;font-size:40px;direction:rtl', '', '\n\n'],
  hidden: ['', 'hidden', ''],
};

const PAGE_STYLES = `<style>
  @layer base { *, ::before, ::after { margin: 0; padding: 0; border: 0 solid } .layered { width: 300px; height: 333px } }
</style>`;

const inEverySetting = (tag, inputs, settings = SETTINGS) =>
  Object.entries(settings)
    .map(
      ([name, [parent, own, content]]) =>
        `<div style="clear:both;${parent}"><${tag} title="${tag} ${name}" ${inputs} ${own}>${content}</${tag}></div>`,
    )
    .join('');

const WIDTHS = [260, 320, 375, 415, 500, 600, 700, 1000, 1400].map((width) => ({ width, height: 900 }));
const SHORT = [
  { width: 640, height: 360 },
  { width: 1366, height: 657 },
];

async function sizesOn(page, viewports) {
  const sizes = [];
  for (const viewport of viewports) {
    await page.setViewport({ ...page.viewport(), ...viewport });
    const boxes = await page.$$eval('body [title]:not(title)', (elements) =>
      elements.map((element) => ({ name: element.title, ...element.getBoundingClientRect().toJSON() })),
    );
    sizes.push(...boxes.map(({ name, width, height }) => ({ name, at: viewport.width, width, height })));
  }
  return sizes;
}

function assertSameSizes(before, later, tolerance = 0.02) {
  const differs = (a, b) => Math.abs(a.width - b.width) > tolerance || Math.abs(a.height - b.height) > tolerance;
  const pairs = before.map((size, i) => [size, later[i]]);
  assert.deepEqual(pairs.filter(([a, b]) => differs(a, b)).slice(0, 5), []);
  assert.ok(later.some(({ height }) => height > 100));
}

describe('a placeholder has the size of its element', () => {
  for (const hasTouch of [false, true]) {
    it(`for every game, setting and viewport, with ${hasTouch ? 'a finger' : 'a mouse'}`, async (t) => {
      // The games differ only in their heights, so one of them goes through every setting.
      const settingsOf = (tag) => (tag === 'lane-frogger' && !hasTouch ? SETTINGS : { plain: SETTINGS.plain });
      const games = GAMES.map((tag) => inEverySetting(tag, 'storage="off" seed="1"', settingsOf(tag))).join('');
      const page = await open(t, PAGE_STYLES + games, { ...WIDTHS[0], hasTouch });
      assert.equal(await page.evaluate(() => matchMedia('(pointer: coarse)').matches), hasTouch);
      const viewports = hasTouch ? [WIDTHS[2], WIDTHS[4]] : [...WIDTHS, ...SHORT];
      const before = await sizesOn(page, viewports);
      await define(page);
      assertSameSizes(before, await sizesOn(page, viewports));
    });
  }

  const DAILY = '<vim-sudoku id="daily" seed="daily" storage="off"></vim-sudoku>';
  const viewports = [WIDTHS[0], WIDTHS[3], ...SHORT];

  it('for the archive, before its game has come and after, with nothing cut off', async (t) => {
    const page = await open(t, DAILY + inEverySetting('game-archive', 'for="daily" lang="vi"'));
    const before = await sizesOn(page, viewports);
    await define(page, ['/dist/cdn/game-archive.js']);
    assertSameSizes(before, await sizesOn(page, viewports));
    await define(page, ['/dist/cdn/vim-sudoku.js']);
    assertSameSizes(before, await sizesOn(page, viewports));
    await page.setViewport(WIDTHS[0]);
    await page.waitForSelector('game-archive >>> table', { visible: true });
    assert.equal(await page.$eval('game-archive >>> .frame', (frame) => frame.scrollHeight - frame.clientHeight), 0);
  });

  it('for the hub, however many cards it has', async (t) => {
    const { 'with content': content, 'with bare text': text, ...settings } = SETTINGS;
    const withGames = Object.entries(settings).map(([name, [parent, own]], i) => [
      name,
      [parent, own, '<lane-frogger seed="daily"></lane-frogger>'.repeat(i + 1)],
    ]);
    const page = await open(t, inEverySetting('game-hub', 'storage="off"', Object.fromEntries(withGames)));
    const before = await sizesOn(page, viewports);
    await define(page, ['/dist/cdn/game-hub.js']);
    assertSameSizes(before, await sizesOn(page, viewports));
  });

  it('for the competition, before its game has come and after', async (t) => {
    const game = '<football-sim id="match" storage="off"></football-sim>';
    const page = await open(t, game + inEverySetting('football-competition', 'for="match"'));
    const before = await sizesOn(page, viewports);
    await define(page, ['/dist/cdn/football-competition.js', '/dist/cdn/football-sim.js']);
    await page.waitForSelector('football-competition >>> [part=bracket]');
    assertSameSizes(before, await sizesOn(page, viewports));
  });

  it('for the leaderboard, to the pixel, while it waits for its game', async (t) => {
    const page = await open(t, DAILY + inEverySetting('game-leaderboard', 'for="daily" src="/api" board="daily"'));
    const before = await sizesOn(page, viewports);
    await define(page, ['/dist/cdn/game-leaderboard.js']);
    assertSameSizes(before, await sizesOn(page, viewports), 0.5);
  });
});

describe('the layout shift', () => {
  const article = (games) => `<div style="display:grid;grid-template-columns:1fr 1fr">${games}</div><p>Read on</p>`;
  const tags = GAMES.map((tag) => `<div><${tag}><p slot="end">Well done</p></${tag}><p>Text</p></div>`).join('');
  const VIEWPORT = { width: 900, height: 1600 };

  it('is 0 when the games arrive, in one file or through the loader, and more without the placeholders', async (t) => {
    const page = await open(t, article(tags), VIEWPORT);
    assert.equal(await layoutShiftOf(page, () => define(page)), 0);
    await page.reload();
    const load = async () => {
      await page.addScriptTag({ url: '/dist/cdn/loader.js', type: 'module' });
      await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
    };
    assert.equal(await layoutShiftOf(page, load), 0);
    await page.reload();
    await page.$eval('link', (link) => link.remove());
    assert.ok((await layoutShiftOf(page, () => define(page))) > 0);
  });
});

describe('the skeleton', () => {
  it('hides slotted content, which the game shows later', async (t) => {
    const page = await open(t, '<vim-sudoku><p slot="start">Welcome</p></vim-sudoku>');
    const isShown = () => page.$eval('p', (text) => text.checkVisibility());
    assert.equal(await isShown(), false);
    await define(page);
    assert.equal(await isShown(), true);
  });

  for (const scheme of ['dark', 'light']) {
    it(`has the colours and corners of its game where ${scheme} is preferred`, async (t) => {
      const themed = ['', 'theme="light"', 'theme=" Light "', 'theme="auto"', 'theme="dark"'];
      const custom = '--arcade-background:#010203;--arcade-surface:#040506;--arcade-border:#070809;--arcade-radius:3px';
      const markup = themed.map((theme) => `<lane-frogger ${theme}></lane-frogger>`).join('');
      const page = await open(t, `${markup}<div style="${custom}"><lane-frogger></lane-frogger></div>`);
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      const before = await page.$$eval('lane-frogger', (games) =>
        games.map((game) => {
          const { backgroundImage, backgroundColor, borderColor, borderRadius } = getComputedStyle(game, '::after');
          return [backgroundImage.match(/rgb\(.*?\)/)[0], backgroundColor, borderColor, borderRadius];
        }),
      );
      await define(page);
      const later = await page.$$eval('lane-frogger', (games) =>
        games.map(({ shadowRoot }) => {
          const [frame, hud] = ['.frame', '.hud'].map((part) => shadowRoot.querySelector(part));
          const { borderColor, borderRadius } = getComputedStyle(frame, '::after');
          return [...[hud, frame].map((part) => getComputedStyle(part).backgroundColor), borderColor, borderRadius];
        }),
      );
      assert.deepEqual(before, later);
    });
  }
});
