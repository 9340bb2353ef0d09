// Real pages in a real browser, for tests, benchmarks and pictures that run from Node.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Frame } from 'puppeteer-core';

export { launch } from '../../scripts/test/browser.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const POLLING_MS = 50;

// Puppeteer's waits and locators look again only when a node or an attribute of the document changes. They miss
// whatever appears in a shadow root, and words that Lit changes in place, unless those come before the first look.
const { waitForSelector } = Frame.prototype;
Frame.prototype.waitForSelector = function (selector, options) {
  return waitForSelector.call(this, selector, { polling: POLLING_MS, ...options });
};

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves a folder, and `routes` (path to text, or to a handler) ahead of it, on loopback. */
export async function serve(folder = ROOT, routes = {}, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const file = path.endsWith('/') ? `${path}index.html` : path;
    const route = routes[path];
    if (typeof route === 'function') return route(request, response);
    const body = route ?? (await readFile(join(folder, normalize(file))).catch(() => null));
    const type = `${TYPES[extname(file)] ?? 'application/octet-stream'}; charset=utf-8`;
    response
      .writeHead(body ? 200 : path === '/favicon.ico' ? 204 : 404, { 'content-type': type, ...headers })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** Waits for something outside a page that fires no event, such as a download. */
export async function until(condition) {
  const patience = AbortSignal.timeout(60_000);
  while (!(await condition())) {
    if (patience.aborted) throw new Error(`Still waiting for ${condition}`);
    await setTimeout(50);
  }
}

export const pageHtml = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Test</title><body style="margin:0">${body}`;

/** A new tab that collects whatever goes wrong in `page.problems`. */
export async function openPage(browser, url, viewport = { width: 900, height: 700 }) {
  const page = await browser.newPage();
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(String(error)));
  page.on('console', (message) => /error|warn/.test(message.type()) && page.problems.push(message.text()));
  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}

/** Opens markup with one game bundled straight from the source. Closing the page stops its server. */
export async function openGame(browser, tag, markup, viewport) {
  const entryPoints = [join(ROOT, `src/games/${tag}/index.ts`)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: 'iife', target: 'es2022' });
  const routes = { '/': pageHtml(`<script src="/game.js"></script>${markup}`), '/game.js': outputFiles[0].text };
  const server = await serve(ROOT, routes);
  const page = await openPage(browser, server.url, viewport);
  page.once('close', server.close);
  browser.once('disconnected', server.close);
  return page;
}
