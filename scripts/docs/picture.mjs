// Retakes docs/games.png from the demo site's front page, where the games play themselves. Run it after a build.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { siteFiles } from '../../demo/siteFiles.mjs';
import { launch, openPage, ROOT, serve } from '../../test/support/pages.mjs';

const MOST_BYTES = 250_000;

/** Stops each game at a moment that shows what it is about. It runs in the page. */
async function pose() {
  const moments = {
    'lane-frogger': ({ homes, frog }) => homes.filter(Boolean).length >= 2 && frog.row >= 6,
    'night-ninja': ({ moves }) => moves >= 10,
    'football-sim': ({ phase, ball }) => phase === 'play' && Math.abs(ball.x - 52.5) > 36 && Math.abs(ball.y - 34) < 14,
    'vim-sudoku': ({ cursor, mode }) => cursor.row >= 3 && cursor.col >= 4 && mode !== 'normal',
  };
  const reach = async (tag) => {
    await customElements.whenDefined(tag);
    const game = document.querySelector(tag);
    while (!game.state || !moments[tag](game.state)) {
      if (performance.now() > 60_000) throw new Error(`The moment for ${tag} did not come`);
      // Only the match is live, and its first attack may be minutes away.
      game.act({ kind: 'advance', ms: 100 });
      await new Promise(requestAnimationFrame);
    }
    return game;
  };
  await Promise.all(['lane-frogger', 'night-ninja', 'vim-sudoku'].map(async (tag) => (await reach(tag)).pause()));
  await reach('football-sim');
  // A narrow match hides its teams' names in a pause, so its frames are stopped instead.
  window.requestAnimationFrame = () => 0;
}

const files = await siteFiles();
const server = await serve(ROOT, Object.fromEntries([...files].map(([name, content]) => [`/${name}`, content])));
const browser = await launch();
try {
  const page = await openPage(browser, 'about:blank', { width: 1440, height: 900 });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await page.goto(`${server.url}/index.html`);
  await page.addStyleTag({
    content: `html { background: none } .showcase { gap: 12px }
      .show h2, .show p:not(.cue), .cue b { display: none }
      .show .cue { justify-content: center; padding: 10px } .cue code { font-size: 19px; font-weight: 700 }
      :root { color-scheme: normal }`,
  });
  await page.evaluate(pose);
  // Pieces that were on the move come to rest.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const picture = await (await page.$('.showcase')).screenshot({ omitBackground: true });
  if (picture.length > MOST_BYTES)
    throw new Error(`The picture is ${picture.length} bytes; the limit is ${MOST_BYTES}`);
  writeFileSync(join(ROOT, 'docs/games.png'), picture);
  console.log(`docs/games.png: ${Math.round(picture.length / 1000)} kB`);
} finally {
  await browser.close();
  server.close();
}
