import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { launch, openPage, pageHtml, ROOT, serve } from '../support/pages.mjs';
import { gamesOf } from '../support/playable.js';

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 360, height: 640, isMobile: true, hasTouch: true };

export const declarations = gamesOf(JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8')));

/** Builds the static site, and serves it from a sub-path. Each test has its own storage and must leave a clean console. */
export function useSite() {
  const root = mkdtempSync(join(tmpdir(), 'arcade-site-'));
  const folder = join(root, 'some/path');
  let browser, server, context;
  let pages = [];

  before(async () => {
    execFileSync(process.execPath, [join(ROOT, 'demo/build.mjs'), folder]);
    [browser, server] = await Promise.all([launch(), serve(root)]);
  });
  afterEach(async () => {
    const problems = pages.flatMap((page) => page.problems);
    await context?.close();
    [context, pages] = [undefined, []];
    assert.deepEqual(problems, []);
  });
  after(async () => {
    await browser?.close();
    server?.close();
    rmSync(root, { recursive: true });
  });

  /** A page of the site by its file, or any other by its address. */
  async function open(file, viewport = DESKTOP, theme = 'dark') {
    context ??= await browser.createBrowserContext();
    const page = await openPage(context, 'about:blank', viewport);
    const base = `${server.url}/some/path/`;
    pages.push(page);
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
    if (!file.startsWith('file:')) {
      page.on('request', (request) => {
        // The browser itself asks for the icon.
        if (![base, 'data:', `${server.url}/favicon.ico`].some((start) => request.url().startsWith(start)))
          page.problems.push(`asked for ${request.url()}`);
      });
    }
    await page.goto(new URL(file, base).href);
    return page;
  }

  /** Pastes HTML into a page of its own, beside the built scripts. */
  function paste(html) {
    writeFileSync(join(folder, 'pasted.html'), pageHtml(`<link rel="icon" href="data:,">${html}`));
    return open('pasted.html');
  }

  return { open, paste, folder };
}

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
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
