// The hazards of loading, on the built one-file scripts.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { FIXTURES } from '../support/fixtures.js';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';
import { ARROWS, markupOf, tagsIn } from '../support/playable.js';

const TAGS = tagsIn(JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8')));
const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";

const script = (name, attributes = '') => `<script ${attributes} src="/dist/cdn/${name}.js"></script>`;
const LISTEN = `window.events = [];
  for (const type of ['game-status', 'game-over', 'game-error', 'securitypolicyviolation']) {
    document.addEventListener(type, (event) => events.push({ type, ...event.detail, replay: undefined }));
  }`;

/** Counts what is still scheduled or watched. */
const METER = `window.live = new Set();
  for (const [start, stop] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, ms) => {
      const id = begin((...args) => (start === 'setInterval' || live.delete(start + id), callback(...args)), ms);
      live.add(start + id);
      return id;
    };
    window[stop] = (id) => (live.delete(start + id), end(id));
  }
  for (const [name, stop] of [['IntersectionObserver', 'disconnect'], ['MutationObserver', 'disconnect'], ['ResizeObserver', 'disconnect'], ['AudioContext', 'close']]) {
    window[name] = class extends window[name] {
      token = name + Math.random();
      constructor(...args) { super(...args); if (name === 'AudioContext') live.add(this.token); }
      observe(...args) { live.add(this.token); super.observe(...args); }
      [stop]() { live.delete(this.token); return super[stop](); }
    };
  }
  window.listeners = 0;
  const listen = EventTarget.prototype.addEventListener;
  for (const [method, change] of [['addEventListener', 1], ['removeEventListener', -1]]) {
    const real = EventTarget.prototype[method];
    EventTarget.prototype[method] = function (...args) {
      if (!(this instanceof Element || this instanceof AbortSignal)) {
        listeners += change;
        // The browser removes a listener when its signal aborts.
        if (args[2]?.signal) listen.call(args[2].signal, 'abort', () => listeners--);
      }
      real.apply(this ?? window, args);
    };
  }`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function visit(body, check, { headers, routes, raw } = {}) {
  const html = raw ?? pageHtml(`<script src="/listen.js"></script>${body}`).replace(' style="margin:0"', '');
  const server = await serve(ROOT, { '/': html, '/listen.js': LISTEN, ...routes }, headers);
  const page = await openPage(browser, server.url);
  try {
    await check(page);
    assert.deepEqual(page.problems, []);
  } finally {
    await page.close();
    server.close();
  }
}

/** Starts the game, moves with real keys and quits. */
async function playsOn(page, tag, frame = page) {
  const el = await frame.$(tag);
  assert.equal(await el.evaluate((game) => (game.focus(), game.start())), true);
  for (const key of ARROWS) await page.keyboard.press(key, { delay: 40 });
  await frame.waitForFunction((game) => game.replay.actions.some((entry) => typeof entry !== 'number'), {}, el);
  await el.evaluate((game) => game.quit());
}

const eventsOf = (page, type) =>
  page.evaluate((wanted) => window.events.filter((event) => event.type === wanted), type);

for (const tag of TAGS) {
  describe(`dist/cdn/${tag}.js`, () => {
    it('defines its own tag alone, as a classic script or a module, with no further request', async () => {
      for (const attributes of ['', 'type="module"']) {
        await visit(script(tag, attributes) + markupOf(tag), async (page) => {
          await playsOn(page, tag);
          const facts = await page.evaluate(
            (tags) => [
              tags.filter((name) => customElements.get(name)),
              performance
                .getEntriesByType('resource')
                .map(({ name }) => new URL(name).pathname)
                .filter((path) => !/listen|favicon/.test(path)),
              typeof ArcadeElements.trackGames,
            ],
            TAGS,
          );
          assert.deepEqual(facts, [[tag], [`/dist/cdn/${tag}.js`], 'function']);
        });
      }
    });

    it('works from file://, in a page with another encoding', async () => {
      const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
      const source = pathToFileURL(join(ROOT, `dist/cdn/${tag}.js`));
      writeFileSync(
        join(folder, 'index.html'),
        `<meta charset="windows-1252"><script src="${source}"></script>${markupOf(tag, 'lang="vi"')}`,
      );
      const page = await openPage(browser, pathToFileURL(join(folder, 'index.html')).href);
      await playsOn(page, tag);
      assert.equal(await page.$eval(`${tag} >>> [part~=help-button]`, (button) => button.title), 'Trợ giúp');
      assert.deepEqual(page.problems, []);
      await page.close();
      rmSync(folder, { recursive: true });
    });

    it('can be loaded twice, and beside the script for all games', () =>
      visit(script(tag) + script('arcade-elements') + script(tag) + markupOf(tag), async (page) => {
        await playsOn(page, tag);
        assert.equal((await eventsOf(page, 'game-over')).length, 1);
        assert.equal(await page.evaluate((tags) => tags.every((name) => customElements.get(name)), TAGS), true);
      }));

    it('honours properties that were set before it loaded', () => {
      const early = `<script>Object.assign(document.querySelector('${tag}'), { seed: 77, player: 'An' })</script>`;
      return visit(
        `${markupOf(tag)}${early}${script(tag)}<script>document.querySelector('${tag}').start()</script>`,
        async (page) => {
          await page.waitForFunction(() => window.events.length);
          assert.equal((await eventsOf(page, 'game-status'))[0].seed, 77);
          assert.equal(await page.$eval(tag, (game) => game.player), 'An');
        },
      );
    });

    it('tells a listener further down the page of a bad input', () =>
      visit(
        '',
        async (page) =>
          assert.deepEqual(
            (await eventsOf(page, 'game-error')).map(({ field }) => field),
            ['theme'],
          ),
        {
          raw: pageHtml(`${script(tag)}${markupOf(tag, 'theme="pink"')}<script src="/listen.js"></script>`),
        },
      ));

    it('breaks no strict content security policy on any screen', () =>
      visit(
        script(tag) + script('arcade-elements') + markupOf(tag),
        async (page) => {
          await playsOn(page, tag);
          await page.keyboard.press('?');
          const { replay } = FIXTURES.find((fixture) => fixture.tag === tag);
          for (const method of ['load', 'watch']) {
            assert.equal(await page.$eval(tag, (game, name, text) => game[name](text), method, replay), true);
          }
          assert.deepEqual(await eventsOf(page, 'securitypolicyviolation'), []);
        },
        { headers: { 'content-security-policy': STRICT } },
      ));

    it('plays on with one game-error in a sandboxed iframe', () =>
      visit(
        '<iframe sandbox="allow-scripts" src="/inner.html" width="800" height="650"></iframe>',
        async (page) => {
          const frame = page.frames()[1];
          await playsOn(page, tag, frame);
          assert.deepEqual(
            (await eventsOf(frame, 'game-error')).map(({ field }) => field),
            ['storage'],
          );
        },
        { routes: { '/inner.html': pageHtml(`<script src="/listen.js"></script>${script(tag)}${markupOf(tag, '')}`) } },
      ));

    it('plays on with one game-error when storage is full', () => {
      const fill =
        "for (let size = 1 << 23, i = 0; size; i++) try { localStorage[i] = 'x'.repeat(size); } catch { size >>= 1; }";
      return visit(`<script>${fill}</script>${script(tag)}${markupOf(tag, '')}`, async (page) => {
        await playsOn(page, tag);
        await playsOn(page, tag);
        assert.deepEqual(
          (await eventsOf(page, 'game-error')).map(({ field }) => field),
          ['storage'],
        );
      });
    });

    it('continues after a reload, and sets garbage aside with one game-error', () =>
      visit(script(tag) + markupOf(tag, ''), async (page) => {
        await page.$eval(tag, (game) => game.start());
        const [{ run }] = await eventsOf(page, 'game-status');
        await page.reload();
        await (await page.waitForSelector(`${tag} >>> [part~=continue-button]`)).click();
        await page.waitForFunction(() => window.events.length);
        assert.equal((await eventsOf(page, 'game-status'))[0].run, run);

        await page.goto(`${page.url()}listen.js`);
        await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = '{garbage')));
        await page.goto(new URL('/', page.url()).href);
        await playsOn(page, tag);
        assert.deepEqual(
          (await eventsOf(page, 'game-error')).map(({ field }) => field),
          ['storage'],
        );
        assert.ok(
          await page.evaluate(() =>
            Object.entries(localStorage).some(([key, text]) => /unreadable:run/.test(key) && text === '{garbage'),
          ),
        );
      }));

    it('makes no AudioContext before a gesture', () => {
      // Whatever the driver evaluates counts as a gesture, so the page plays by itself and reports by its title.
      const play = `const game = document.querySelector('${tag}');
        game.start().then(() => {
          for (const key of ${JSON.stringify([...ARROWS, 'x'])}) game.dispatchEvent(new KeyboardEvent('keydown', { key, code: key }));
          const report = () => fetch('/report?' + [...live].filter((name) => /Audio/.test(name)).length);
          game.act({ kind: 'advance', ms: 400 });
          requestAnimationFrame(() => requestAnimationFrame(report));
        });`;
      let report;
      const reported = new Promise((resolve) => (report = resolve));
      return visit(
        `<script>${METER}</script>${script(tag)}${markupOf(tag, 'sound')}<script>${play}</script>`,
        async () => assert.equal(await reported, '/report?0'),
        { routes: { '/report': (request, response) => (report(request.url), response.end()) } },
      );
    });

    it('leaves nothing behind when it is mounted and removed 50 times', () =>
      visit(`<script>${METER}</script>${script(tag)}<main></main>`, async (page) => {
        const left = await page.evaluate(`(async () => {
          const frame = () => new Promise(requestAnimationFrame);
          const refs = [];
          const before = listeners;
          await (async () => {
            for (let i = 0; i < 50; i++) {
              document.querySelector('main').innerHTML = ${JSON.stringify(markupOf(tag, 'sound'))};
              const game = document.querySelector('${tag}');
              refs.push(new WeakRef(game));
              await game.updateComplete;
              if (i % 2) await game.start();
              for (const key of ['ArrowUp', 'x']) game.dispatchEvent(new KeyboardEvent('keydown', { key, code: key }));
              await frame();
              game.remove();
            }
          })();
          const scheduled = [...live];
          for (let i = 0; i < 20 && refs.some((ref) => ref.deref()); i++) {
            await frame();
            await gc({ type: 'major', execution: 'async' });
          }
          return { scheduled, listeners: listeners - before, elements: refs.filter((ref) => ref.deref()).length };
        })()`);
        assert.deepEqual(left, { scheduled: [], listeners: 0, elements: 0 });
      }));
  });
}
