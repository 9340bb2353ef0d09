// embed.html and embed-host.js, across real origins and under the strict policy.
/* global ArcadeEmbed, heard, messages */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { pageHtml, ROOT, serve } from '../support/pages.mjs';
import { untilShown, visit } from './play.js';
import { read, snippet, TAGS } from './support.js';

const POLICY = snippet('embedding.md', 'Content-Security-Policy')
  .trim()
  .replace(/^.*?: /, '');

const games = await serve(ROOT, {}, { 'content-security-policy': POLICY });
const CDN = `${games.url}/dist/cdn`;

const LISTEN = `
  window.heard = [];
  window.messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
  for (const name of ['status', 'over', 'stored', 'error'])
    document.addEventListener('game-' + name, ({ type, target, detail }) => heard.push({ type, at: target.localName, ...detail }));`;

const routes = { '/listen.js': LISTEN, '/frame.css': 'iframe { display: block; width: 100%; border: 0 }' };
const hostPolicy = { 'content-security-policy': `default-src 'self' ${games.url}; require-trusted-types-for 'script'` };
const [site, stranger, lax] = await Promise.all(
  [hostPolicy, hostPolicy, {}].map((policy) => serve(ROOT, routes, policy)),
);
after(() => [games, site, stranger, lax].forEach((server) => server.close()));

/** Another site than the games', where a port alone makes only another origin. */
const OTHER_SITE = site.url.replace('127.0.0.1', 'localhost');

const HOST_SCRIPT = `<script src="${CDN}/embed-host.js"></script>`;
const iframe = (query) => `<iframe src="${CDN}/embed.html?${query}"></iframe>`;
const setPage = (markup) =>
  (routes['/'] = `<!doctype html><link rel="stylesheet" href="/frame.css"><script src="/listen.js"></script>${markup}`);

async function embed(t, query, at = site.url) {
  setPage(HOST_SCRIPT + iframe(query));
  const page = await visit(t, at);
  return { page, frame: await frameOf(page) };
}

const frameOf = async (page) => (await page.$('iframe')).contentFrame();
const untilDrawn = (frame) => untilShown(frame, '.game >>> [part~=start-button], .game >>> [part=error]');
const statusIn = (frame) => frame.$eval('.game', (game) => game.status);
const call = (page, name, data) =>
  page.$eval('iframe', (frame, name, data) => ArcadeEmbed.connect(frame)[name](data), name, data);
const heardOn = (page, type) => page.evaluate((type) => heard.filter((event) => event.type === type), type);

/** Resolves once the frame has handled all that the page has posted to it, and the page what it posted back. */
async function flush(page, frame) {
  await frame.evaluate(() => {
    addEventListener('message', ({ data }) => data === 'flush' && setTimeout(() => parent.postMessage('flushed', '*')));
  });
  await page.$eval('iframe', ({ contentWindow }) => contentWindow.postMessage('flush', '*'));
  await page.waitForFunction(() => messages.includes('flushed'));
}

describe('game-before-start, through a frame', () => {
  it('is stopped, refused with a message, and held by the page around it', async (t) => {
    const { page, frame } = await embed(t, `game=vim-sudoku&seed=2027-01-04&origin=${OTHER_SITE}`, OTHER_SITE);
    await untilDrawn(frame);
    await page.evaluate(`
      const answers = [
        (event) => event.preventDefault(),
        (event) => event.waitUntil(Promise.reject(new Error('<b>Sign in</b>'))),
        (event) => event.waitUntil(new Promise((resolve) => (window.endAdvert = resolve))),
      ];
      document.addEventListener('game-before-start', (event) => {
        heard.push({ type: event.type, at: event.target.localName, ...event.detail });
        answers.shift()(event);
      });`);
    await flush(page, frame);
    const press = async (part) =>
      (await untilShown(frame, `.game >>> [part~=${part}]`)).evaluate((button) => button.click());

    await press('start-button');
    await page.waitForFunction(() => heard.some(({ cause }) => cause));
    await frame.waitForFunction(() => !document.querySelector('.game').controller.shell.launcher.busy);
    assert.equal(await statusIn(frame), 'waiting');

    await press('start-button');
    const message = await untilShown(frame, '.game >>> [part=gate-message]');
    assert.equal(await message.evaluate(({ textContent }) => textContent), '<b>Sign in</b>');
    await press('cancel-button');

    await press('start-button');
    await untilShown(frame, '.game >>> [part~=gate-screen] progress');
    assert.equal(await statusIn(frame), 'waiting');
    await page.evaluate('endAdvert()');
    await untilShown(frame, '.game >>> .started');
    const asked = (await heardOn(page, 'game-before-start')).map(({ at, cause, day }) => [at, cause, day]);
    assert.deepEqual(asked, Array(3).fill(['iframe', 'play', '2027-01-04']));
  });

  it('is not waited for from a page that has not undertaken to answer', async (t) => {
    setPage(iframe(`game=vim-sudoku&origin=${site.url}`));
    const page = await visit(t, site.url);
    const frame = await frameOf(page);
    await (await untilDrawn(frame)).click();
    await untilShown(frame, '.game >>> .started');
    await page.waitForFunction(() => messages.some(({ name }) => name === 'game-before-start'));
  });
});

describe('embed.html', () => {
  it('takes inputs from the query however they are spelt, and nothing else', async (t) => {
    const query = 'game=+Vim-Sudoku&seed=daily&timeLimit=300&DIFFICULTY=Hard&lang=vi&theme=light&player=%3Cb%3E';
    const { page, frame } = await embed(t, `${query}&onclick=alert(1)&style=display:none&hidden&utm_source=x`);
    await (await untilDrawn(frame)).click();
    await untilShown(frame, '.game >>> .light.started[lang=vi]');
    const game = await frame.$eval('.game', (game) => ({
      ...game.definition,
      player: game.player,
      html: game.outerHTML,
    }));
    assert.match(game.seed, /^\d{4}-\d\d-\d\d$/);
    assert.deepEqual([game.timeLimit, game.difficulty, game.player], [300, 'hard', '<b>']);
    assert.doesNotMatch(game.html, /onclick|style|hidden|utm/);
    await flush(page, frame);
    assert.deepEqual(await page.evaluate(() => messages), ['flushed']);
  });

  it('shows and reports a bad input', async (t) => {
    const { page, frame } = await embed(t, `game=vim-sudoku&time-limit=ten&origin=${site.url}`);
    assert.equal(await call(page, 'start'), false);
    assert.match(await (await untilDrawn(frame)).evaluate((error) => error.textContent), /^time-limit: "ten"/);
    assert.equal((await heardOn(page, 'game-error'))[0].field, 'time-limit');
  });

  it('names a game that it does not have, and refuses commands for it', async (t) => {
    const { page, frame } = await embed(t, `game=<img>&origin=${site.url}`);
    const problem = /game: "<img>" is not a game; use .*vim-sudoku/;
    await assert.rejects(call(page, 'start'), problem);
    assert.match(await frame.$eval('[role=alert]', (alert) => alert.innerText), problem);
    assert.equal((await heardOn(page, 'game-error'))[0].field, 'game');
  });

  it('reports a game that fails to arrive, and starts it once a retry has worked', async (t) => {
    const gone = (_, response) => response.writeHead(404).end();
    const chunks = readdirSync(join(ROOT, 'dist/cdn/chunks')).map((name) => [`/dist/cdn/chunks/${name}`, gone]);
    const redeployed = await serve(ROOT, Object.fromEntries(chunks));
    t.after(redeployed.close);
    setPage(HOST_SCRIPT + iframe(`game=vim-sudoku&seed=7&origin=${lax.url}`).replace(games.url, redeployed.url));
    const page = await visit(t, lax.url);
    assert.equal(await call(page, 'start'), true);
    assert.equal((await heardOn(page, 'game-status'))[0].seed, 7);
    assert.deepEqual(
      (await heardOn(page, 'game-error')).map(({ field }) => field),
      ['script'],
    );
    page.problems = page.problems.filter((problem) => !problem.includes('404'));
  });

  it('refuses * as an origin', async (t) => {
    const { frame } = await embed(t, 'game=vim-sudoku&origin=*');
    assert.match(await frame.$eval('[role=alert]', (alert) => alert.innerText), /^origin: "\*" is not an origin/);
  });

  it('neither tells nor obeys a parent that is not the named origin', async (t) => {
    const { page, frame } = await embed(t, `game=vim-sudoku&origin=${site.url}`, stranger.url);
    await (await untilDrawn(frame)).click();
    await untilShown(frame, '.game >>> .started');
    await page.$eval('iframe', ({ contentWindow }) => {
      for (const type of ['hello', 'exportData', 'quit'])
        contentWindow.postMessage({ protocol: 'arcade-elements', type }, '*');
    });
    await flush(page, frame);
    assert.equal(await statusIn(frame), 'started');
    assert.deepEqual(await page.evaluate(() => messages), ['flushed']);
    // The browser logs each message that it withholds.
    page.problems = page.problems.filter((problem) => !problem.includes('does not match the recipient'));
  });

  it('obeys no other window of the named origin, and calls nothing but its commands', async (t) => {
    routes['/other.html'] = '<!doctype html>';
    setPage(`${iframe(`game=vim-sudoku&origin=${site.url}`)}<iframe src="/other.html"></iframe>`);
    const page = await visit(t, site.url);
    const frame = await frameOf(page);
    await untilDrawn(frame);
    const other = page.frames().find((each) => each.url().endsWith('other.html'));
    await other.evaluate(() => parent[0].postMessage({ protocol: 'arcade-elements', type: 'start', id: 1 }, '*'));
    await page.evaluate(() => window[0].postMessage({ protocol: 'arcade-elements', type: 'remove', id: 2 }, '*'));
    await flush(page, frame);
    const replies = await page.evaluate(() => messages.filter(({ type }) => type === 'reply'));
    assert.deepEqual(
      replies.map(({ id }) => id),
      [2],
    );
    assert.match(replies[0].error, /"remove" is not a command/);
    assert.equal(await statusIn(frame), 'waiting');
  });

  it("keeps each origin's data from the others", async (t) => {
    const { page, frame } = await embed(t, `game=vim-sudoku&origin=${site.url}`);
    await call(page, 'start');
    await frame.$eval('.game', (game) => game.act({ kind: 'key', key: 'j' }));
    await call(page, 'pause');
    const savedRunsAt = async (url, query = '') => {
      setPage(HOST_SCRIPT + iframe(`game=vim-sudoku&origin=${url}${query}`));
      await page.goto(url);
      const { records } = JSON.parse(await call(page, 'exportData'));
      return Object.keys(records).filter((name) => name.startsWith('run:')).length;
    };
    assert.equal(await savedRunsAt(site.url), 1);
    assert.equal(await savedRunsAt(stranger.url), 0);
    assert.equal(await savedRunsAt(stranger.url, `&storage=${site.url}`), 0);
  });
});

describe('embed-host.js', () => {
  for (const tag of TAGS) {
    it(`commands ${tag} from another site, fires its events, and gives it its natural height`, async (t) => {
      const { page, frame } = await embed(t, `game=${tag}&seed=7&origin=${OTHER_SITE}/a/page`, OTHER_SITE);
      assert.equal(await call(page, 'start'), true);
      for (const name of ['pause', 'resume', 'quit']) await call(page, name);
      const statuses = (await heardOn(page, 'game-status')).map(({ status }) => status);
      assert.deepEqual(statuses, ['started', 'paused', 'started', 'waiting']);
      const [{ at, game, seed, outcome }] = await heardOn(page, 'game-over');
      assert.deepEqual([at, game, seed, outcome], ['iframe', tag, 7, 'abandoned']);

      // A placeholder has the size that the game would have on the page itself.
      await page.addStyleTag({ url: `${CDN}/placeholders.css` });
      await page.evaluate((tag) => document.body.append(document.createElement(tag)), tag);
      for (const [width, height] of [
        [1300, 900],
        [330, 900],
        [640, 360],
      ]) {
        await page.setViewport({ width, height });
        const natural = await page.$eval(tag, (placeholder) => placeholder.offsetHeight);
        await frame.waitForFunction((height) => document.querySelector('.game').offsetHeight === height, {}, natural);
      }
    });
  }

  it('catches up when it comes late, and fires each event once when it comes twice', async (t) => {
    setPage(iframe(`game=vim-sudoku&origin=${lax.url}`));
    const page = await visit(t, lax.url);
    await untilDrawn(await frameOf(page));
    for (let copy = 0; copy < 2; copy++) await page.addScriptTag({ url: `${CDN}/embed-host.js` });
    await page.waitForFunction(() => document.querySelector('iframe').offsetHeight > 500);
    await call(page, 'start');
    assert.equal((await heardOn(page, 'game-status')).length, 1);
  });

  it('hears only the frames that the page has linked, at the origin that it gave them', async (t) => {
    routes['/other.html'] = '<!doctype html>';
    setPage(`${HOST_SCRIPT}<iframe src="/other.html"></iframe>${iframe(`game=vim-sudoku&origin=${site.url}`)}`);
    const page = await visit(t, site.url);
    const [, unlinked, linked] = page.frames();
    await linked.goto(`${site.url}/other.html`);
    const message = { protocol: 'arcade-elements', type: 'event', name: 'game-over', detail: {} };
    for (const frame of [unlinked, linked]) await frame.evaluate((data) => parent.postMessage(data, '*'), message);
    await page.waitForFunction(() => messages.filter(({ name }) => name === 'game-over').length === 2);
    assert.deepEqual(await heardOn(page, 'game-over'), []);
    await assert.rejects(call(page, 'start'), /needs an iframe whose src has game= and origin=/);
  });

  const redirectTo = (target) => (request, response) =>
    response.writeHead(301, { location: target + request.url.replace('/moved', '/dist/cdn') }).end();

  it('follows a bare domain to its www', async (t) => {
    const bare = lax.url.replace('127.0.0.1', 'games.localhost');
    routes['/moved/embed.html'] = redirectTo(bare.replace('//', '//www.'));
    setPage(`${HOST_SCRIPT}<iframe src="${bare}/moved/embed.html?game=vim-sudoku&origin=${lax.url}"></iframe>`);
    const page = await visit(t, lax.url);
    assert.equal(await call(page, 'start'), true);
    assert.equal((await heardOn(page, 'game-status')).length, 1);
    await page.waitForFunction(() => document.querySelector('iframe').offsetHeight > 500);
  });

  it('sizes a frame that redirects elsewhere, refuses its commands, and says what to change', async (t) => {
    routes['/moved/embed.html'] = redirectTo(games.url);
    setPage(`${HOST_SCRIPT}<iframe src="/moved/embed.html?game=vim-sudoku&origin=${lax.url}"></iframe>`);
    const page = await visit(t, lax.url);
    const problem = `src: it redirects to ${games.url}; use that origin in the frame's src`;
    for (const name of ['start', 'exportData']) await assert.rejects(call(page, name), new RegExp(problem));
    await page.waitForFunction(() => document.querySelector('iframe').offsetHeight > 500);
    assert.deepEqual(
      (await heardOn(page, 'game-error')).map(({ field, message }) => [field, message]),
      [['src', problem]],
    );
    assert.deepEqual(page.problems.splice(0), [problem]);
  });

  it('refuses the commands of a frame that never answers, as after a redirect that drops the query', async (t) => {
    routes['/moved/embed.html'] = (_, response) => response.writeHead(301, { location: `${CDN}/embed.html` }).end();
    setPage(`${HOST_SCRIPT}<iframe src="/moved/embed.html?game=vim-sudoku&origin=${lax.url}"></iframe>`);
    const page = await visit(t, lax.url);
    await assert.rejects(call(page, 'start'), /does not answer; it must lead to embed.html with origin=http/);
    assert.equal((await heardOn(page, 'game-error')).length, 1);
    assert.equal(page.problems.splice(0).length, 1);
  });

  it('gives the game the keys when the frame is focused', async (t) => {
    const { page, frame } = await embed(t, `game=vim-sudoku&origin=${site.url}`);
    await call(page, 'start');
    await page.$eval('iframe', (element) => element.focus());
    await untilShown(frame, '.game:focus-within');
    await page.keyboard.press('p');
    await page.waitForFunction(() => heard.some(({ status }) => status === 'paused'));
  });

  it('weighs at most 1.5 kB', () => assert.ok(gzipSync(read(ROOT, 'dist/cdn/embed-host.js')).length <= 1500));
});

describe("the manual's iframes", () => {
  it('the plain one plays', async (t) => {
    routes['/'] = pageHtml(snippet('embedding.md', 'embed.html?game=vim-sudoku&seed'));
    const page = await visit(t, lax.url);
    const frame = await frameOf(page);
    await (await untilDrawn(frame)).click();
    await untilShown(frame, '.game >>> .started');
    // Chromium has no share sheet on Linux.
    page.problems = page.problems.filter((problem) => problem !== "Unrecognized feature: 'web-share'.");
  });

  it('the linked one is tracked, and keeps a run through a reload although the frame has no storage', async (t) => {
    const markup = snippet('embedding.md', 'embed-host.js').replaceAll('https://games.example.com', CDN);
    routes['/'] = pageHtml(markup.replace('https://example.com', lax.url));
    const page = await visit(t, 'about:blank');
    const logged = [];
    page.on('console', (message) => logged.push(message.text()));
    await page.evaluateOnNewDocument(`if (window !== parent) Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('Access is denied', 'SecurityError'); },
    });`);
    await page.goto(lax.url);
    const frame = await frameOf(page);
    await (await untilDrawn(frame)).click();
    await untilShown(frame, '.game >>> .started');
    await page.keyboard.type('jjp');
    const puzzle = await frame.$eval('.game', (game) => game.definition.puzzle);
    await page.waitForFunction((puzzle) => localStorage.sudoku?.includes(puzzle), {}, puzzle);
    assert.deepEqual(logged, ['level_start vim-sudoku']);

    await page.reload();
    const again = await frameOf(page);
    await (await untilShown(again, '.game >>> [part~=continue-button]')).click();
    await again.waitForFunction((puzzle) => document.querySelector('.game').definition?.puzzle === puzzle, {}, puzzle);
  });
});
