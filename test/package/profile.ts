// One person's browser: real tabs that share storage, real keys and fingers, and a clock that a test can move.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { build } from 'esbuild';
import { GAMES } from '../../scripts/games.mjs';
import { solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { installClock } from '../support/fakeClock.mjs';
import { fakeDate } from '../support/fakeDate.mjs';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1366, height: 657 };

/** Longer than any guard against hasty presses. */
const PAUSE_MS = 700;

let browser;
let script;
after(async () => (await browser)?.close());

/** The source of a call, for a page. tsx names the functions inside, which a page cannot. */
const callOf = (work, ...args) => `(${work})(...${JSON.stringify(args)})`.replace(/__name\(/g, '((f) => f)(');

async function bundle() {
  const contents = `export * from './src/index.ts';
    import { trackGames } from './src/analytics.ts';
    window.sent = [];
    trackGames((name) => sent.push(name));
    window.events = [];
    for (const type of ['game-status', 'game-over', 'game-moment', 'game-error'])
      document.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
  return outputFiles[0].text;
}

/** The test fails if any tab's console shows a problem. */
export async function openProfile(t, { timeZone = 'Europe/London', routes: ownRoutes = {}, tag = ANY_GAME } = {}) {
  const context = await (await (browser ??= launch())).createBrowserContext();
  const routes = { '/games.js': await (script ??= bundle()), ...ownRoutes };
  const server = await serve(ROOT, routes);
  const tabs = [];
  let clock = '';
  t.after(async () => {
    await context.close();
    server.close();
    assert.deepEqual(
      tabs.flatMap((tab) => tab.page.problems),
      [],
    );
  });

  function addressOf(markup) {
    const path = `/page-${Object.keys(routes).length}`;
    routes[path] = (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(pageHtml(`<script>${callOf(installClock)};${clock}</script><script src="/games.js"></script>${markup}`));
    return server.url + path;
  }

  return {
    context,
    addressOf,
    /** Pages that load from now on start at this local time. */
    setTime: (localTime) => (clock = callOf(fakeDate, localTime)),
    async open(markup, viewport = LAPTOP) {
      const page = await openPage(context, 'about:blank', viewport);
      page.setDefaultTimeout(30_000);
      await page.emulateTimezone(timeZone);
      const tab = new Tab(page, addressOf, tag);
      tabs.push(tab);
      return markup.startsWith('http') ? tab.go(markup) : tab.visit(markup);
    },
  };
}

const ANY_GAME = GAMES.join();
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** A tab, and the first game in it. */
class Tab {
  constructor(page, addressOf, tag) {
    this.tag = tag;
    this.page = page;
    this.visit = (markup) => this.go(addressOf(markup));
  }

  async go(url) {
    await this.page.goto(url);
    return this.settle();
  }

  async reload() {
    await this.page.bringToFront();
    await this.page.reload();
    return this.settle();
  }

  async settle() {
    await this.page.bringToFront();
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return this;
  }

  /** As a person does, so that `pagehide` runs. */
  async close() {
    await this.page.goto('about:blank');
    await this.page.close();
  }

  game(work, ...args) {
    return this.page.$eval(this.tag, work, ...args);
  }

  get(name) {
    return this.game((game, name) => game[name], name);
  }

  async untilStatus(status) {
    await this.page.waitForFunction(
      (games, status) => document.querySelector(games).status === status,
      {},
      this.tag,
      status,
    );
    return this.settle();
  }

  async part(name) {
    await this.settle();
    return this.page.waitForSelector(`>>> [part~="${name}"]`);
  }

  async has(name) {
    await this.settle();
    return !!(await this.page.$(`>>> [part~="${name}"]`));
  }

  async texts(selector) {
    await this.settle();
    return this.page.$$eval(`>>> ${selector}`, (nodes) =>
      nodes.map((node) => node.textContent.replace(/\s+/g, ' ').trim()),
    );
  }

  async text(name) {
    await this.part(name);
    return (await this.texts(`[part~="${name}"]`))[0];
  }

  /** The middle of a part, once its screen has come to rest. */
  async pointOf(name) {
    const node = await this.part(name);
    await this.game((game) =>
      game.shadowRoot
        .querySelector('.card')
        ?.getAnimations()
        .forEach((move) => move.finish()),
    );
    await node.evaluate((node) => node.scrollIntoView({ block: 'nearest' }));
    const { x, y, width, height } = await node.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** A tap on a phone, and otherwise a click. */
  pressAt(point) {
    return this.page.viewport().hasTouch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point);
  }

  /** Lets time pass at once: by default, a person's pause before a deliberate press. */
  async skip(ms = PAUSE_MS) {
    await this.settle();
    await this.page.evaluate((ms) => window.testClock?.skip(ms), ms);
  }

  /** From now on, presses are hasty ones unless the test skips. */
  async stopClock() {
    await this.page.evaluate(() => window.testClock.stop());
    return this;
  }

  /** A deliberate press, which is no part of a double one. */
  async click(name) {
    const point = await this.pointOf(name);
    await this.skip();
    await this.pressAt(point);
    return this.settle();
  }

  async keys(...keys) {
    await this.page.bringToFront();
    for (const key of keys) await this.page.keyboard.press(key);
    return this.settle();
  }

  async play(name = 'start-button') {
    await this.click(name);
    if (await this.has('story-screen')) await this.click('skip-button');
    return this.untilStatus('started');
  }

  events(type) {
    return this.page.evaluate((type) => window.events.filter((event) => event.type === type), type);
  }

  /** Types the right digit into sudoku's first `count` blanks. */
  async enterDigits(count) {
    const [{ solution }, { grid }] = [await this.get('definition'), await this.get('state')];
    const blanks = [...grid].flatMap((digit, cell) => (digit === '.' ? cell : [])).slice(0, count);
    for (const cell of blanks) {
      await this.page.keyboard.type(`${Math.floor(cell / 9) + 1}G${(cell % 9) + 1}|i${solution[cell]}`);
      if ((await this.get('status')) === 'started') await this.page.keyboard.press('Escape');
    }
    return this.settle();
  }

  digitsEntered() {
    return this.game(
      ({ state, definition }) => [...state.grid].filter((digit, i) => digit !== definition.puzzle[i]).length,
    );
  }

  /** The moves that win the ninja's level, as directions or `wait`. */
  async ninjaRoute() {
    const [{ levels, endless, level: first }, { level }] = [await this.get('definition'), await this.get('state')];
    return solveLevel(levels[level - (endless ? first : 1)]).map(({ direction }) => direction ?? 'wait');
  }

  async clearNinjaLevel() {
    return this.keys(...(await this.ninjaRoute()).map((move) => ARROWS[move] ?? 'Space'));
  }
}
