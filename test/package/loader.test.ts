// The loader and its chunks, in real pages.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { GAMES } from '../../scripts/games.mjs';
import { firstPlay, LOADER } from '../support/firstPlay.js';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';
import { finishRun, markupOf, QUICK_DAILY } from '../support/playable.js';
import { layoutShiftOf } from './layoutShift.js';

const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
const FAR_BELOW = '<div style="height:3000px"></div>';
const CHUNKS = readdirSync(join(ROOT, 'dist/cdn/chunks'));
const FEATURES = readdirSync(join(ROOT, 'src/shell/features')).filter((name) => !name.includes('.'));
const LISTEN = `window.errors = [];
  document.addEventListener('game-error', ({ detail }) => errors.push(detail));
  // tsx names the functions that tests hand to a page.
  window.__name = (value) => value;`;
const RELEASE_1 = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/release-1/storage.json'), 'utf8'));
const OLD_MATCH = readFileSync(join(ROOT, 'test/fixtures/football-sim/v1.save.json'), 'utf8');

/** Long timers wait until the test calls `fireTimers()`. */
const HOLD_TIMERS = `<script>
  const held = [];
  const wait = setTimeout;
  window.setTimeout = (call, ms, ...rest) => (ms >= 1000 ? held.push(() => call(...rest)) : wait(call, ms, ...rest));
  window.fireTimers = () => held.splice(0).forEach((call) => call());
</script>`;

/** Resolves once the loader has seen what is near, and the server has had any request that came of it. */
const untilObserved = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body));
    await fetch('/listen.js');
  });

const part = (tag, name) => `${tag} >>> [part~="${name}"]`;
const defined = (page, tag) => page.waitForFunction((tag) => !!customElements.get(tag), { polling: 50 }, tag);

/** Waits for a part with this text. `waitForSelector` watches for mutations, and a tag's upgrade is none. */
function shown(page, tag, name, text = '') {
  const find = (tag, name, text) => {
    const found = document.querySelector(tag)?.shadowRoot?.querySelector(`[part~="${name}"]`);
    return found?.textContent.includes(text) && found;
  };
  return page.waitForFunction(find, { polling: 50 }, tag, name, text);
}

const click = async (page, tag, name) => (await shown(page, tag, name)).evaluate((button) => button.click());
const errorsOf = (page) => page.evaluate(() => window.errors);
const nameOf = (url) => url.replace(/^.*\/|(-.{7})?\.js.*/g, '');

/** A page whose server answers 404 for each chunk or script that `site.isGone` picks. */
async function visit(t, browser, body, { headers, isGone = () => false } = {}) {
  const site = { isGone, asked: [] };
  const scripts = [...CHUNKS.map((name) => `chunks/${name}`), ...GAMES.map((tag) => `${tag}.js`), 'languages/de.js'];
  const routes = {
    '/': pageHtml(`<script src="/listen.js"></script>${body}`).replace(' style="margin:0"', ''),
    '/listen.js': LISTEN,
    '/cache/min.js': readFileSync(join(ROOT, 'dist/cdn/loader.js')),
  };
  for (const script of scripts) {
    routes[`/dist/cdn/${script}`] = (_, response) => {
      site.asked.push(script);
      if (site.isGone(script)) return response.writeHead(404).end();
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(join(ROOT, 'dist/cdn', script)));
    };
  }
  const server = await serve(ROOT, routes, headers);
  const context = await browser.createBrowserContext();
  t.after(() => context.close().finally(server.close));
  const page = await openPage(context, server.url);
  page.setDefaultTimeout(60_000);
  return { page, site };
}

describe('the loader', () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  it('fetches nothing for games that are far away, and then only the one that comes near', async (t) => {
    const body = HOLD_TIMERS + LOADER + GAMES.map((tag) => FAR_BELOW + markupOf(tag)).join('');
    const { page, site } = await visit(t, browser, body);
    await untilObserved(page);
    assert.deepEqual(site.asked, []);

    await page.$eval('night-ninja', (game) => scrollTo(0, game.offsetTop - innerHeight - 400));
    await untilObserved(page);
    assert.deepEqual(site.asked, []);
    await page.$eval('night-ninja', (game) => scrollTo(0, game.offsetTop - innerHeight - 200));
    await defined(page, 'night-ninja');
    assert.equal(await page.$$eval(`:is(${GAMES}):defined`, (games) => games.length), 1);

    site.asked.length = 0;
    await page.$eval('vim-sudoku', (game) => game.scrollIntoView());
    await defined(page, 'vim-sudoku');
    const names = site.asked.map((file) => nameOf(file));
    assert.deepEqual(
      names.filter((name) => ['shell', ...GAMES].includes(name)),
      ['vim-sudoku'],
    );
    assert.deepEqual(page.problems, []);
  });

  it('keeps its margin inside a box that scrolls', async (t) => {
    const box = `<div id="box" style="height:400px;overflow:auto">${FAR_BELOW}<lane-frogger></lane-frogger></div>`;
    const { page, site } = await visit(t, browser, LOADER + box);
    await page.$eval('#box', (box) => box.scrollTo(0, 3000 - box.clientHeight - 400));
    await untilObserved(page);
    assert.deepEqual(site.asked, []);
    await page.$eval('#box', (box) => box.scrollBy(0, 200));
    await defined(page, 'lane-frogger');
  });

  it('has a sudoku below the fold ready for the printer, and until then prints what to do', async (t) => {
    const games = '<vim-sudoku seed="1"></vim-sudoku><p lang="vi"><vim-sudoku></vim-sudoku><night-ninja></night-ninja>';
    const { page } = await visit(t, browser, HOLD_TIMERS + LOADER + FAR_BELOW + games);
    await page.emulateMediaType('print');
    const lines = await page.$$eval('vim-sudoku', (games) =>
      games.map((game) => getComputedStyle(game, '::after').content),
    );
    assert.deepEqual(lines, ['"Not loaded yet. Print again."', '"Chưa tải xong. Hãy in lại."']);
    await page.emulateMediaType('screen');

    await page.evaluate(() => window.fireTimers());
    await defined(page, 'vim-sudoku');
    await page.emulateMediaType('print');
    const printout = await shown(page, 'vim-sudoku', 'printout');
    assert.equal(await printout.$$eval('td', (cells) => cells.filter((cell) => cell.checkVisibility()).length), 81);
    assert.equal(await page.$('night-ninja:defined'), null);
  });

  it('names the remedy when it is served from another folder, and works once the page names its own', async (t) => {
    const moved = '<script type="module" src="/cache/min.js"></script><lane-frogger lang="de"></lane-frogger>';
    const lost = await visit(t, browser, moved);
    await lost.page.waitForFunction(() => window.errors.length);
    assert.match((await errorsOf(lost.page))[0].message, /name their folder in <meta name="arcade-base"/);
    for (const folder of ['/dist/cdn/', ' dist/cdn ']) {
      const { page } = await visit(t, browser, `${moved}<meta name="arcade-base" content="${folder}">`);
      await shown(page, 'lane-frogger', 'start-button', 'Spielen');
      assert.deepEqual(page.problems, []);
    }
  });

  it('finds a tag that is added later, deep in other markup', async (t) => {
    const { page } = await visit(t, browser, LOADER);
    await page.evaluate(() => (document.body.innerHTML = '<main><p><lane-frogger></lane-frogger></p></main>'));
    await shown(page, 'lane-frogger', 'start-button');
  });

  it('loads a companion with its game, and a game with its companion', async (t) => {
    const game = '<vim-sudoku id="a" seed="daily"></vim-sudoku>';
    const archive = '<game-archive for="a"></game-archive>';
    for (const body of [game + FAR_BELOW + archive, archive + FAR_BELOW + game]) {
      const { page } = await visit(t, browser, LOADER + body);
      await shown(page, 'game-archive', 'day');
      await defined(page, 'vim-sudoku');
    }
  });

  it('loads at once for a script, in a shadow root too, and names the tags when asked for another', async (t) => {
    const { page } = await visit(t, browser, `${LOADER}<div></div>`);
    const [status, refusal] = await page.evaluate(async () => {
      const { loadGame } = await import('/dist/cdn/loader.js');
      const root = document.querySelector('div').attachShadow({ mode: 'open' });
      root.innerHTML = '<vim-sudoku></vim-sudoku>';
      await Promise.all([loadGame('vim-sudoku'), loadGame(' Vim-Sudoku ')]);
      await root.firstChild.start();
      return [root.firstChild.status, await loadGame('chess').catch(({ message }) => message)];
    });
    assert.equal(status, 'started');
    assert.match(refusal, /"chess" is not known; use .*vim-sudoku/);
  });

  it('works from another origin', async (t) => {
    const cdn = await serve(ROOT, {}, { 'access-control-allow-origin': '*' });
    t.after(cdn.close);
    const body = LOADER.replaceAll('/dist', `${cdn.url}/dist`) + '<lane-frogger lang="de"></lane-frogger>';
    const { page, site } = await visit(t, browser, body);
    await shown(page, 'lane-frogger', 'start-button', 'Spielen');
    await click(page, 'lane-frogger', 'stats-button');
    await shown(page, 'lane-frogger', 'stats-screen');
    assert.deepEqual([site.asked, page.problems], [[], []]);
  });

  it('leaves alone a tag that a one-file script has defined, and fetches its language', async (t) => {
    const games = '<div lang="de"><vim-sudoku></vim-sudoku><night-ninja></night-ninja></div>';
    const { page, site } = await visit(t, browser, `<script src="/dist/cdn/vim-sudoku.js"></script>${LOADER}${games}`);
    for (const tag of ['vim-sudoku', 'night-ninja']) {
      await shown(page, tag, 'start-button', 'Spielen');
    }
    assert.ok(!site.asked.some((file) => file.startsWith('chunks/vim-sudoku')));
    assert.deepEqual(page.problems, []);
  });

  for (const tag of GAMES) {
    it(`starts ${tag} without late code or a language`, async () => {
      const { files } = await firstPlay(browser, tag);
      assert.ok(files.some((file) => file.startsWith(`chunks/${tag}-`)));
      assert.deepEqual(
        files.filter((file) => [...FEATURES, 'firstRules'].includes(nameOf(file)) || file.includes('languages')),
        [],
      );
    });

    it(`shifts nothing while ${tag} loads and starts by itself`, async (t) => {
      const { page } = await visit(t, browser, `${LOADER}<main></main>`);
      const load = async () => {
        await page.$eval(
          'main',
          (main, markup) => (main.innerHTML = `${markup}<p>Below</p>`),
          markupOf(tag, 'autostart'),
        );
        await page.waitForFunction((tag) => document.querySelector(tag).status === 'started', {}, tag);
      };
      assert.equal(await layoutShiftOf(page, load), 0);
    });

    it(`plays, watches and counts a game of ${tag} under the strict policy`, async (t) => {
      const headers = { 'content-security-policy': STRICT };
      const { page } = await visit(t, browser, `${LOADER}<${tag} ${QUICK_DAILY[tag]}></${tag}>`, { headers });
      await defined(page, tag);
      await page.$eval(tag, finishRun);
      await page.$eval(tag, (game) => game.watch(game.replay));
      await shown(page, tag, 'viewer');
      await page.$eval(tag, (game) => game.quit());
      await click(page, tag, 'stats-button');
      await shown(page, tag, 'totals');
      assert.equal(await page.$eval(tag, (game) => game.importData(game.exportData())), true);
      assert.deepEqual([await errorsOf(page), page.problems], [[], []]);
    });
  }

  it('fetches late code soon after play begins, and rules 1 only for a match that needs them', async (t) => {
    const { page, site } = await visit(t, browser, LOADER + markupOf('football-sim'));
    const extras = ['viewer', 'history', 'challenges'].map((name) =>
      page.waitForResponse((response) => nameOf(response.url()) === name),
    );
    await click(page, 'football-sim', 'start-button');
    await Promise.all(extras);
    assert.ok(!site.asked.some((file) => file.includes('firstRules')));
    assert.equal(await page.$eval('football-sim', (game, save) => game.load(save), OLD_MATCH), true);
    assert.equal(await page.$eval('football-sim', (game) => game.replay.rules), 1);
  });
});

// Firefox remembers a failed import, and Chromium does not.
for (const name of ['chromium', 'firefox']) {
  describe(`a chunk that fails to arrive, in ${name}`, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    it("is reported on the tag, which then loads from a later deployment's one-file script", async (t) => {
      const isGone = (file) => file.startsWith('chunks/');
      const { page } = await visit(t, browser, LOADER + markupOf('vim-sudoku'), { isGone });
      await shown(page, 'vim-sudoku', 'start-button');
      const [{ message, ...error }, ...others] = await errorsOf(page);
      assert.deepEqual([error, others], [{ game: 'vim-sudoku', run: null, seed: null, field: 'script' }, []]);
      assert.match(message, /^script: <vim-sudoku> could not be fetched/);
    });

    it('is reported on a tag that is far from view, if the page has asked for it', async (t) => {
      const isGone = (file) => file.startsWith('chunks/');
      const { page } = await visit(t, browser, LOADER + FAR_BELOW + markupOf('lane-frogger'), { isGone });
      await page.evaluate(
        `import('/dist/cdn/loader.js').then(({ loadGame }) => loadGame('lane-frogger')).catch(() => {})`,
      );
      await shown(page, 'lane-frogger', 'start-button');
      assert.deepEqual(
        (await errorsOf(page)).map(({ field }) => field),
        ['script'],
      );
    });

    it('is fetched again once the network is back', async (t) => {
      const { page, site } = await visit(t, browser, LOADER + markupOf('vim-sudoku'), { isGone: () => true });
      await page.waitForResponse((response) => response.url().includes('vim-sudoku.js'));
      site.isGone = () => false;
      await shown(page, 'vim-sudoku', 'start-button');
      assert.equal((await errorsOf(page)).length, 1);
    });

    it('costs no run, and comes with Retry', async (t) => {
      const tag = 'lane-frogger';
      const isGone = (file) => ['viewer', 'history', 'help'].includes(nameOf(file));
      const { page, site } = await visit(t, browser, `${LOADER}<${tag} ${QUICK_DAILY[tag]}></${tag}>`, { isGone });
      await defined(page, tag);
      await page.$eval(tag, (game) => game.start());
      await page.waitForFunction(() => window.errors.length);
      assert.equal((await errorsOf(page))[0].field, 'script');
      assert.equal(await page.$eval(tag, (game) => game.watch(game.replay)), false);
      await page.$eval(tag, (game) => game.act({ kind: 'advance', ms: 3_600_000 }));
      assert.deepEqual(await page.$eval(tag, (game) => [game.status, game.results.length]), ['game-over', 1]);

      await page.$eval(tag, (game) => game.quit());
      await click(page, tag, 'help-button');
      await shown(page, tag, 'loading-screen');
      site.isGone = () => false;
      await click(page, tag, 'retry-button');
      await shown(page, tag, 'help-screen');
      assert.equal(await page.$(part(tag, 'not-loaded')), null);
    });

    it('keeps a stored rules-1 match, to be continued when its rules come', async (t) => {
      const tag = 'football-sim';
      const { markup } = RELEASE_1.games.find(({ markup }) => markup.startsWith(`<${tag}`));
      const { page, site } = await visit(t, browser, LOADER, { isGone: (file) => file.includes('firstRules') });
      await page.evaluate((storage) => void Object.assign(localStorage, storage), RELEASE_1.storage);
      await page.evaluate((markup) => void (document.body.innerHTML = markup), markup);
      const goOn = () => click(page, tag, 'continue-button');
      await goOn();
      await shown(page, tag, 'not-loaded');
      assert.deepEqual(
        (await errorsOf(page)).map(({ field }) => field),
        ['script'],
      );

      site.isGone = () => false;
      await click(page, tag, 'retry-button');
      await goOn();
      await page.waitForFunction((tag) => document.querySelector(tag).status === 'started', {}, tag);
      assert.equal(await page.$eval(tag, (game) => game.replay.rules), 1);
    });
  });
}
