import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach } from 'node:test';
import { promisify } from 'node:util';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';
import { gamesOf } from '../support/playable.js';

export const DESKTOP = { width: 1280, height: 900 };
export const LAPTOP = { width: 1366, height: 657 };
export const PHONE = { width: 360, height: 640, isMobile: true, hasTouch: true };

export const declarations = gamesOf(JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8')));

/**
 * Builds the static site, and serves it from a sub-path. Each test must leave a clean console. It gets storage of its
 * own from a port of its own, which costs far less than a browser context.
 */
export function useSite() {
  const root = mkdtempSync(join(tmpdir(), 'arcade-site-'));
  const folder = join(root, 'some/path');
  const servers = [];
  const pages = [];
  let browser, server;

  /** The pasted page as an old site serves it: with no word of UTF-8. */
  function latinPage(request, response) {
    const html = readFileSync(join(folder, 'pasted.html'), 'utf8').replace('<meta charset="utf-8">', '');
    response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  }

  async function newVisitor() {
    server = await serve(root, { '/some/path/latin.html': latinPage });
    servers.push(server);
  }

  before(async () => {
    [browser] = await Promise.all([
      launch(),
      promisify(execFile)(process.execPath, [join(ROOT, 'demo/build.mjs'), folder]),
    ]);
  });
  beforeEach(newVisitor);
  afterEach(async () => {
    const problems = pages.flatMap((page) => page.problems);
    await Promise.all(pages.splice(0).map((page) => page.isClosed() || page.close()));
    assert.deepEqual(problems, []);
  });
  after(async () => {
    await browser?.close();
    for (const each of servers) each.close();
    rmSync(root, { recursive: true });
  });

  /** A page of the site by its file, or any other by its address. */
  async function open(file, viewport = DESKTOP, theme = 'dark') {
    const page = await openPage(browser, 'about:blank', viewport);
    const { url } = server;
    const base = `${url}/some/path/`;
    pages.push(page);
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
    if (!file.startsWith('file:')) {
      page.on('request', (request) => {
        // The browser itself asks for the icon.
        if (![base, 'data:', `${url}/favicon.ico`].some((start) => request.url().startsWith(start)))
          page.problems.push(`asked for ${request.url()}`);
      });
    }
    await page.goto(new URL(file.replace(/^http:\/\/[^/]+/, url), base).href);
    return page;
  }

  /** From here on, pages are opened by somebody else, who has storage of their own. */
  async function openElsewhere(address) {
    await newVisitor();
    return open(address);
  }

  /** Pastes HTML into a page of its own, beside the built scripts, that does not declare its encoding. */
  function paste(html) {
    writeFileSync(join(folder, 'pasted.html'), pageHtml(`<link rel="icon" href="data:,">${html}`));
    return open('latin.html');
  }

  const addressOf = (file) => `${server.url}/some/path/${file}`;

  return { open, openElsewhere, addressOf, paste, folder };
}

/** Waits until the loader has brought a game, or a companion, and it has drawn itself. */
export const loaded = (page, selector) =>
  page.waitForFunction((wanted) => document.querySelector(wanted)?.hasUpdated, {}, selector);

/** Runs a function on a game once it is there. */
export async function withGame(page, tag, action, ...values) {
  await loaded(page, tag);
  return page.$eval(tag, action, ...values);
}

export const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);

/** Whether all of an element is on the screen, with nothing over it. It runs in the page. */
export function isInSight(element) {
  const { top, bottom, left, width, height } = element.getBoundingClientRect();
  const root = element.getRootNode();
  return height > 0 && [top + 2, bottom - 2].every((y) => element.contains(root.elementFromPoint(left + width / 2, y)));
}

export const focusIsInSight = async (page) =>
  (await page.evaluateHandle(() => document.activeElement)).evaluate(isInSight);

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent.replace(/\s+/g, ' ').trim());

export const press = (page, label) => page.locator(`button::-p-text(${label})`).click();

/** Replaces a field's text, as pasting over it does. */
export async function fill(page, selector, text) {
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
}

export async function snippetOf(page, framework = 'HTML') {
  await page.$$eval(
    'embed-snippet .segments button',
    (tabs, name) => tabs.find((tab) => tab.textContent.trim() === name).click(),
    framework,
  );
  return page.$eval('embed-snippet pre', (pre) => pre.textContent);
}

/** Waits for an editor's verdict of this kind, and returns its words. */
export async function verdict(page, kind) {
  await page.waitForSelector('.verdict:not(.searching)');
  const words = await textOf(page, '.verdict p');
  assert.ok(await page.$(`.verdict.${kind}`), `The verdict is not ${kind}: ${words}`);
  return words;
}

export const designOf = async (page) => JSON.parse(await page.$eval('#json', (field) => field.value));

export async function violationsOf(page) {
  await page.evaluate(readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  // A screen that is still fading in has too little contrast.
  await page.evaluate(() => {
    const roots = [document, ...[...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? [])];
    const animations = roots.flatMap((root) => root.getAnimations());
    for (const each of animations) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  });
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Starts the page's sudoku and solves it. Resolves to its result. */
export const solveSudoku = (page) =>
  withGame(page, 'vim-sudoku', async (game) => {
    await game.start();
    [...game.definition.solution].forEach((digit, i) =>
      game.act({ kind: 'tap', row: Math.floor(i / 9), col: i % 9, digit: +digit }),
    );
    return game.results[0];
  });

export const allowClipboard = (page) =>
  page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, ['clipboard-read', 'clipboard-sanitized-write']);

/** The link that Share gives for the sudoku that has just been solved. */
export async function challengeLink(page) {
  await allowClipboard(page);
  await page.evaluate(() => document.addEventListener('game-moment', ({ detail }) => (window.shared ||= detail.link)));
  await page.locator('vim-sudoku >>> [part~=share-button]').click();
  await page.waitForFunction(() => window.shared);
  return /http\S+/.exec(await page.evaluate(() => navigator.clipboard.readText()))[0];
}

/** Waits for something to show inside an element's shadow root. `waitForSelector` would miss the tag's upgrade. */
export const inside = (page, host, selector) =>
  page.waitForFunction(
    (outer, inner) => {
      const found = document.querySelector(outer)?.shadowRoot?.querySelector(inner);
      return found?.checkVisibility() && found;
    },
    {},
    host,
    selector,
  );
