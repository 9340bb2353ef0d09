// A first visit, as far as the first moment of play.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../../scripts/games.mjs';
import { pageHtml, ROOT, serve } from './pages.mjs';
import { markupOf } from './playable.js';

export const LOADER = `<link rel="stylesheet" href="/dist/cdn/placeholders.css">
  <script type="module" src="/dist/cdn/loader.js"></script>`;

const TYPES = { js: 'text/javascript', css: 'text/css' };
const gzipped = new Map();

/** Starts the game as soon as it is defined, or presses the button that its `data-press` names, and notes what had been asked for by then. */
const startScript = (tag) => `<script type="module">
  await customElements.whenDefined('${tag}');
  const game = document.querySelector('${tag}');
  await game.updateComplete;
  if (game.dataset.press) {
    const findButton = () => game.shadowRoot.querySelector('[part~=' + game.dataset.press + ']');
    while (!findButton()) await new Promise(requestAnimationFrame);
    const started = new Promise((resolve) => game.addEventListener('game-status', resolve));
    findButton().click();
    await started;
  } else await game.start();
  await new Promise(requestAnimationFrame);
  window.playedAt = game.status === 'started' && performance.now();
</script>`;

/** Gives the files of dist/cdn/ that were fetched, and the milliseconds from navigation to play. */
export async function firstPlay(browser, tag, scripts = LOADER, network = undefined, markup = markupOf(tag, '')) {
  const files = [];
  const sendGzipped = (request, response) => {
    const path = request.url;
    files.push(path.replace('/dist/cdn/', ''));
    if (!gzipped.has(path)) gzipped.set(path, gzipSync(readFileSync(join(ROOT, path)), { level: 9 }));
    response.writeHead(200, { 'content-type': TYPES[path.split('.').at(-1)], 'content-encoding': 'gzip' });
    response.end(gzipped.get(path));
  };
  const html = pageHtml(scripts + markup + startScript(tag));
  const routes = new Proxy(
    { '/': html },
    { get: (own, path) => (path.startsWith('/dist/') ? sendGzipped : own[path]) },
  );
  const server = await serve(ROOT, routes);
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    if (network) await page.emulateNetworkConditions(network);
    await page.goto(server.url);
    const ms = await (await page.waitForFunction(() => window.playedAt)).jsonValue();
    const early = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ startTime }) => startTime < window.playedAt)
        .map(({ name }) => name),
    );
    return { ms, files: files.filter((file) => early.some((url) => url.endsWith(file))) };
  } finally {
    await context.close();
    server.close();
  }
}

/** Gives the files of dist/cdn/ that are fetched for a hub of every game to show its cards. */
export async function firstCards(browser) {
  const games = GAMES.map((tag) => `<${tag} seed="daily"></${tag}><game-archive></game-archive>`).join('');
  const server = await serve(ROOT, { '/': pageHtml(`${LOADER}<game-hub>${games}</game-hub>`) });
  const page = await browser.newPage();
  const files = [];
  page.on('request', (request) => files.push(...request.url().split('/dist/cdn/').slice(1)));
  try {
    await page.goto(server.url);
    await page.waitForSelector('game-hub >>> [part~=card]', { visible: true });
    return files;
  } finally {
    await page.close();
    server.close();
  }
}
